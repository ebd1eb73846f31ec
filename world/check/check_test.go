package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"latchkey/world/check"
	"latchkey/world/house"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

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
		"lamp too far": {locked + "room Cellar light=dark\ndoor D-U Hall Cellar\nitem key Cellar USE unlock\nitem lamp Vault USE light", solve.GaveUp,
			[]string{`2: no lamp can be brought to this dark room, so "key" may never be seen`}},
		"fixed key": {"door N-S locked Hall Vault key=anvil\nitem anvil Hall STATIONARY", solve.Impossible, []string{`1: this stays locked: its key "anvil" is STATIONARY`}},
		"hidden key": {locked + "item key Hall USE hidden=yes unlock", solve.Impossible,
			[]string{`1: this stays locked: its key "key" cannot be had`, `2: "key" is needed, but stays hidden`}},
		"key in its chest": {"item chest Hall STATIONARY container=locked key=key\nitem key chest MOVE\ngoal hold key", solve.Impossible,
			[]string{`1: this stays locked: its key "key" lies inside it`}},
		"no meal":      {"door N-S closed Hall Vault needs=energy\nitem cake Vault USE eat", solve.Impossible, []string{"1: this door stays shut: it needs energy"}},
		"no door":      {"goal reach Vault", solve.Impossible, []string{`1: this needs "Vault", which no door joins`}},
		"fixed prize":  {"item anvil Hall STATIONARY\ngoal hold anvil", solve.Impossible, []string{`2: this goal cannot be met: "anvil" is STATIONARY`}},
		"clashing":     {"door N-S Hall Vault\ngoal reach Hall\ngoal reach Vault", solve.Impossible, []string{"2: the house cannot be won: no order"}},
		"no clue":      {keypad, solve.Solved, []string{`1: no text mentions the code "1871"`}},
		"clue too far": {keypad + "item note Vault USE read 1871", solve.Solved, []string{`1: no text that mentions the code "1871" can be found before`}},
		"spaced clue":  {keypad + "item note Hall USE read It is 1-8-7-1.", solve.Solved, nil},
		"burnt key":    {locked + "item key Hall USE unlock\non burn key: remove key", solve.Solved, []string{`3: "burn key" can make the house impossible to win`}},
		"eaten key": {"door N-S locked Hall Vault key=carrot\nitem carrot Hall USE eat", solve.Solved,
			[]string{`2: "eat carrot" can make the house impossible to win`}},
		"wasted coin": {locked + "item coin Hall MOVE\nitem slot Hall STATIONARY\nitem well Hall STATIONARY\n" +
			"on put coin in well: remove coin\non put coin in slot: remove coin; open Hall N", solve.Solved,
			[]string{`5: "put coin" can make the house impossible to win`}},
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
	if report := check.House(t.Context(), loaded); report.Verdict != solve.Solved || !slices.Equal(report.Unreachable, []house.RoomID{2, 3}) {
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
	return check.House(t.Context(), loaded)
}
