package edit

import (
	"strings"
	"testing"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

func read(t interface{ Fatal(...any) }, text string) *Source {
	s, err := Read(text)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func must(c Change, err error) Change {
	if err != nil {
		return Change{Text: "refused: " + err.Error()}
	}
	return c
}

// Each case has its lines joined by |, and begins with these.
const base = "room Hall|room Den|start Hall|"

func TestEachOperationWritesWhatAnAuthorWould(t *testing.T) {
	rename := func(kind house.Mentioned, from house.Key, to string) func(*Source) Change {
		return func(s *Source) Change { return must(s.Rename(kind, from, to)) }
	}
	option := func(key, value string) func(*Source) Change {
		return func(s *Source) Change { return s.SetOption(4, key, value) }
	}
	describe := func(text string) func(*Source) Change { return func(s *Source) Change { return s.SetText(4, text) } }
	lock := func(s *Source) Change { return s.SetDoorState(0, house.Locked) }
	remove := func(line int) func(*Source) Change { return func(s *Source) Change { return must(s.Delete(line)) } }
	for _, c := range []struct {
		before string
		do     func(*Source) Change
		want   string
	}{
		{"door N-S Hall Den", lock, base + "door N-S locked Hall Den"},
		{"door N-S Hall Den|words Den S gate", rename(house.ARoom, "den", "Lair"), "room Hall|room Lair|start Hall|door N-S Hall Lair|words Lair S gate"},
		{"door N-S Hall Den|words Den S gate|words Den lair", remove(4), base + "words Den lair"},
		{"door north  south SHUT Hall Den # stiff", lock, base + "door north  south locked Hall Den # stiff"},
		{"door N-S Hall Den An oak door.", option("key", "iron key"), base + "door N-S Hall Den key=iron_key An oak door."},
		{"door N-S Hall Den key=a code=1: Oak.", option("key", ""), base + "door N-S Hall Den code=1: Oak."},
		{"item note Hall USE read Boo!", option("hidden", "yes"), base + "item note Hall USE hidden=yes read Boo!"},
		{"item cup player MOVE", option("icon", "mug"), base + "item cup player MOVE icon=mug"},
		{"item tin cup Hall MOVE", describe("Dented."), base + "item tin cup Hall MOVE: Dented."},
		{"person cook Den look=chef She stirs. # mine", describe("Room #1\nis hers"), base + "# mine|person cook Den look=chef: Room #1 is hers"},
		{"room Loft: Dusty.", describe(""), base + "room Loft"},
		{"item pie Den USE eat hidden=yes Still warm.", func(s *Source) Change { return s.SetUse(0, Use{house.Use, house.Read}) }, base + "item pie Den USE hidden=yes read: Still warm."},
		{"item pie Den MOVE", func(s *Source) Change { return must(s.Move(0, house.InRoom(0))) }, base + "item pie Hall MOVE"},
		{"item box Den MOVE container=open", func(s *Source) Change { return must(s.Move(0, house.Inside(0))) }, "refused: a thing cannot be inside itself"},
		{"door E-W Hall Den", func(s *Source) Change { return s.AddRoom(0, house.East) }, "room Hall|room Den|room New_room|start Hall|door E-W Hall Den|door E2-W open Hall New_room"},
		{"goal reach Hall", func(s *Source) Change { return s.SetGoal("reach Den", true) }, base + "goal reach Den"},
		{"intro One.|intro Two.", func(s *Source) Change { return s.SetStatement(syntax.Intro, "Go to # 3") }, base + "intro: Go to # 3|"},
		{
			"door N-S den Hall|on enter DEN if not seen Den: say The Den!; light Den; open Den N|describe Den: The Den.|words Den lair", rename(house.ARoom, "den", "Snug room"),
			"room Hall|room Snug_room|start Hall|door N-S Snug_room Hall|on enter Snug_room if not seen Snug_room: say The Den!; light Snug_room; open Snug_room N|describe Snug_room: The Den.|words Snug_room lair",
		},
		{
			"item key Den MOVE|door N-S locked Hall Den key=key|person Al Den|on ask Al about key:|  give key", rename(house.AnItem, "key", "Xyzzy"),
			base + "item Xyzzy Den MOVE icon=key|door N-S locked Hall Den key=Xyzzy|person Al Den|on ask Al about Xyzzy:|  give Xyzzy",
		},
		{"on turn if n > 1: say {n} of {m}; add n", rename(house.AFlag, "n", "turns"), base + "on turn if turns > 1: say {turns} of {m}; add turns"},
		{"", rename(house.ARoom, "den", "hall"), `refused: something else is called "hall"`},
		{"door N-S Hall Den|item tin Hall MOVE container=open|item pea tin MOVE|on eat pea:|  # why|  say No.|goal reach Den", remove(1), "room Den|start Den|  # why|goal reach Den"},
		{"item tin Den MOVE container=open|item pea tin MOVE|door N-S locked Hall Den key=tin", remove(4), base + "item pea Den MOVE|door N-S locked Hall Den"},
	} {
		got := strings.ReplaceAll(c.do(read(t, strings.ReplaceAll(base+c.before, "|", "\n"))).Text, "\n", "|")
		if got != c.want {
			t.Errorf("of %s\n got %s\nwant %s", c.before, got, c.want)
		}
	}
}
