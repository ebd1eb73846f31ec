package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse" //nolint:depguard // a walkthrough has to win as it is typed
	"latchkey/world/check"
	"latchkey/world/house"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

var solver = solve.Solver{Budget: solve.DefaultBudget / 100, Retype: parse.Retype}

// twoRooms ends each house below, so that a case's own lines count from 1.
const twoRooms = "\nroom Hall\nroom Vault\nstart Hall"

func TestCheckNamesTheCauseAtItsLine(t *testing.T) {
	const locked, keypad = "door N-S locked Hall Vault\n", "door N-S locked Hall Vault code=1871\n"
	for name, test := range map[string]struct {
		text    string
		verdict solve.Verdict
		want    []string // the start of each LINE: MESSAGE
	}{
		"sound house":     {locked + "item key Hall USE unlock", solve.Solved, nil},
		"key behind door": {locked + "item key Vault USE unlock", solve.Impossible, []string{`1: this door stays locked: its key "key" lies behind it, in "Vault"`}},
		"no key":          {locked, solve.Impossible, []string{"1: this stays locked: the house has no key"}},
		"lamp too far": {locked + "room Cellar light=dark\ndoor D-U Hall Cellar\nitem key Cellar USE unlock\nitem lamp Vault USE light", solve.Impossible,
			[]string{`1: this stays locked: its key "key" cannot be had`, `2: no lamp can be brought to this dark room, so "key" can never be seen`}},
		"fixed key": {"door N-S locked Hall Vault key=anvil\nitem anvil Hall STATIONARY", solve.Impossible, []string{`1: this stays locked: its key "anvil" is STATIONARY`}},
		"hidden key": {locked + "item key Hall USE hidden=yes unlock", solve.Impossible,
			[]string{`1: this stays locked: its key "key" cannot be had`, `2: "key" is needed, but stays hidden`}},
		"key in its chest": {"item chest Hall STATIONARY container=locked key=key\nitem key chest MOVE\ngoal hold key", solve.Impossible,
			[]string{`1: this stays locked: its key "key" lies inside it`}},
		"no meal":      {"door N-S closed Hall Vault needs=energy\nitem cake Vault USE eat", solve.Impossible, []string{"1: this door stays shut: it needs energy"}},
		"no door":      {"goal reach Vault", solve.Impossible, []string{`1: this needs "Vault", which no door joins`}},
		"fixed prize":  {"item anvil Hall STATIONARY\ngoal hold anvil", solve.Impossible, []string{`2: this cannot be met: "anvil" is STATIONARY`}},
		"clashing":     {"door N-S Hall Vault\ngoal reach Hall\ngoal reach Vault", solve.Impossible, []string{"2: the house cannot be won: no order"}},
		"no clue":      {keypad, solve.Solved, []string{`1: no text mentions the code "1871"`}},
		"clue too far": {keypad + "item note Vault USE read 1871", solve.Solved, []string{`1: no text that mentions the code "1871" can be found before`}},
		"spaced clue":  {keypad + "item note Hall USE read It is 1-8-7-1.", solve.Solved, nil},
		"burnt key":    {locked + "item key Hall USE unlock\non burn key: remove key", solve.Solved, []string{`3: "burn key" can make the house impossible to win`}},
		"eaten key": {"door N-S locked Hall Vault key=carrot\nitem carrot Hall USE eat", solve.Solved,
			[]string{`2: "eat carrot" can make the house impossible to win`}},
		"wasted coin": {locked + "item coin Hall MOVE\nitem slot Hall STATIONARY\nitem well Hall STATIONARY\n" +
			"on put coin in well: remove coin\non put coin in slot: remove coin; open Hall N", solve.Solved,
			[]string{`5: "put coin in well" can make the house impossible to win`}},
		"chute":       {"door D-U Hall Vault oneway=yes\nitem key Hall MOVE\ngoal put key Vault", solve.Solved, []string{`1: "go D" can make the house impossible to win`}},
		"slow start":  {"door N-S Hall Vault\non turn 3: lock Hall N\ngoal reach Vault", solve.Solved, []string{"2: "}},
		"wrong way":   {"door N-S Vault Hall oneway=yes\ngoal reach Vault", solve.Impossible, []string{`1: this door is needed from "Hall", but leads only the other way`}},
		"secret door": {"door N-S Hall Vault hidden=yes\ngoal reach Vault", solve.Impossible, []string{"1: this door is needed, but stays hidden"}},
		"guard": {"door N-S Hall Vault\nperson cook Vault\non go Hall N if not fed: stop No.\non talk to cook: set fed\ngoal reach Vault", solve.Impossible,
			[]string{"3: this rule always bars a way that is needed"}},
		"death trap": {"room Pit\ndoor N-S Hall Pit\ndoor N-S Pit Vault\non enter Pit: lose\ngoal reach Vault", solve.Impossible,
			[]string{"4: this rule always bars a way that is needed"}},
		"two flags that wait for each other": {"on sing if a: set b\non hum if b: set a\non jump if a: win", solve.Impossible,
			[]string{"1: this rule is needed, but its condition can never hold"}},
		"kept": {"person cook Hall\nitem pie cook MOVE\ngoal hold pie", solve.Impossible, []string{`2: "pie" is needed, but "cook" never parts with it`}},
		"too little time": {"door N-S closed Hall Vault\non turn 1: lose\ngoal reach Vault", solve.Impossible,
			[]string{"2: the house cannot be won, and could be but for the harm that this rule does"}},
		"stuck crate":       {"door N-S Hall Vault\ntiles Vault\n#####\n#.  #\n#  $#\n#####\nend", solve.Impossible, []string{"2: this room cannot be cleared"}},
		"rule out of reach": {"item gong Vault STATIONARY\non hit gong: say Boom.", solve.Solved, []string{"2: this rule never runs in any game"}},
		"topic for two states at once": {"person cook Hall\non sing: set a; clear b\non hum: set b; clear a\non ask cook about soup if a and b: say Hot.", solve.Solved,
			[]string{`4: the topic "soup" never gets this reply`}},
		"a code on an open door": {"door N-S Hall Vault code=1871\nitem note Hall USE read 1871", solve.Solved, []string{"1: this has a key or a code, but is not locked"}},
		"a key to a closed box":  {"item box Hall MOVE container=closed key=pin\nitem pin Hall MOVE", solve.Solved, []string{"1: this has a key or a code, but is not locked"}},
		"locked later":           {"door N-S Hall Vault key=pin\nitem pin player MOVE\non start: lock Hall N", solve.Solved, nil},
		"riddle":                 {"door N-S locked Hall Vault key=none\non answer echo to Hall N: open Hall N", solve.Solved, nil},
	} {
		report := checked(t, test.text+twoRooms)
		var got []string
		for _, d := range house.ByLine(report.Diagnostics) {
			got = append(got, fmt.Sprintf("%d: %s", d.Line, d.Message))
		}
		if report.Verdict != test.verdict || !slices.EqualFunc(got, test.want, strings.HasPrefix) {
			t.Errorf("%s: got %s, %q; want %s, %q", name, report.Verdict, got, test.verdict, test.want)
		}
	}
}

func TestCheckListsUnreachableRoomsInAHouseThatCanBeWon(t *testing.T) {
	loaded := worldtest.Load(t, `room Hall
room Garden
room Vault
room Moon
room Shed
door N-S Hall Garden
door E-W locked Hall Vault
door N-S Garden Shed
goal reach Garden
start Hall`)
	if report := check.House(t.Context(), solver, loaded); report.Verdict != solve.Solved || !slices.Equal(report.Unreachable, []house.RoomID{2, 3}) {
		t.Errorf("got %+v, want it solved with the Vault and the Moon unreachable", report)
	}
}

func TestCheckAlwaysExplainsAnImpossibleHouse(t *testing.T) {
	t.Parallel()
	for seed := range worldtest.Seeds(200) {
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 6, Items: 8, Rules: 14})
		if report := checked(t, text); report.Verdict == solve.Impossible && len(report.Diagnostics) == 0 {
			t.Errorf("seed %d: no cause is given in\n%s", seed, text)
		}
	}
}

// checked leaves out what the reader has to say.
func checked(t *testing.T, text string) check.Report {
	t.Helper()
	loaded := worldtest.Load(t, text)
	loaded.Diagnostics = nil
	return check.House(t.Context(), solver, loaded)
}

func TestAHouseThatCannotBeWonIsAnErrorOnlyIfItHasAGoal(t *testing.T) {
	for goal, want := range map[string]house.Severity{"goal reach Vault": house.Error, "": house.Warning} {
		report := checked(t, "door N-S locked Hall Vault\n"+goal+twoRooms)
		if len(report.Findings) != 1 || report.Findings[0].Severity != want {
			t.Errorf("with %q: got %v, want one %s", goal, report.Findings, want)
		}
	}
}
