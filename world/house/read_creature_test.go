package house_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"latchkey/world/house"
	"latchkey/world/physics"
)

// kitchenGoods follows twoRooms, so that item 0 is the chest and item 2 the bone.
const kitchenGoods = `item chest Kitchen STATIONARY container=closed
item crown chest MOVE
item bone Kitchen MOVE
`

func readCreature(t *testing.T, line string) (house.Creature, []house.Diagnostic) {
	t.Helper()
	h, diagnostics := read(t, line+twoRooms+kitchenGoods)
	if len(h.Creatures) != 1 {
		t.Fatalf("got %d creatures, and %v", len(h.Creatures), diagnostics)
	}
	return h.Creatures[0], diagnostics
}

func TestACreaturesKindComesFromItsNameOrItsOption(t *testing.T) {
	for _, test := range []struct {
		line string
		want house.Species
		says string
	}{
		{"creature old_troll Kitchen", "ogre", ""},
		{"creature Mouse2 Kitchen", "rat", ""},
		{"creature Rex Kitchen kind=dog", "hound", ""},
		{"creature Rex Kitchen kind=dog state=asleep", "hound", ""},
		{"creature rat Kitchen speed=50 kind=Guard health=9", "guard", ""},
		{"creature Rex Kitchen", "goblin", `1 warning: "Rex" is taken as a goblin`},
		{"creature rat Kitchen kind=dragon", "goblin", `1 warning: "dragon" is taken as a goblin`},
	} {
		t.Run(test.line, func(t *testing.T) {
			got, diagnostics := readCreature(t, test.line)
			checkDiagnostics(t, diagnostics, test.says)
			if got.Species != test.want {
				t.Errorf("got a %s, want a %s", got.Species, test.want)
			}
		})
	}
}

func TestEachOptionOfACreatureChangesWhatItNamesAndNoMore(t *testing.T) {
	unchanged := func(*house.Creature) {}
	for _, test := range []struct {
		option string
		change func(*house.Creature)
		says   string
	}{
		{"state=asleep", func(c *house.Creature) { c.Asleep = true }, ""},
		{"state=awake", unchanged, ""},
		{"cycles=2", func(c *house.Creature) { c.Cycles = 2 }, ""},
		{"health=7", func(c *house.Creature) { c.Health = 7 }, ""},
		{"speed=200", func(c *house.Creature) { c.Speed = 200 }, ""},
		{"hearing=0", func(c *house.Creature) { c.Hearing = 0 }, ""},
		{"sight=1", func(c *house.Creature) { c.Sight = 1 }, ""},
		{"night_sight=9", func(c *house.Creature) { c.NightSight = 9 }, ""},
		{"patience=1", func(c *house.Creature) { c.Patience = 1 }, ""},
		{"mass=1 velocity=2 area=3", func(c *house.Creature) { c.Blow = physics.Blow{Mass: 1, Velocity: 2, Area: 3} }, ""},
		{"hide=4", func(c *house.Creature) { c.Hide.Thickness = 4 }, ""},
		{"doors=yes", func(c *house.Creature) { c.OpensDoors = true }, ""},
		{"peaceful=no", func(c *house.Creature) { c.Peaceful = false }, ""},
		{"homebound=yes", func(c *house.Creature) { c.Homebound = true }, ""},
		{"hunts=imp", func(c *house.Creature) { c.Hunts = "goblin" }, ""},
		{"hunts=none", func(c *house.Creature) { c.Hunts = "" }, ""},
		{"guards=bone", func(c *house.Creature) { c.Guards = 2 }, ""},
		{"guards=crown", func(c *house.Creature) { c.Guards = 0 }, ""},
		{"guards=moon", unchanged, `1 warning: no item "moon" to guard`},
		{"health=0", unchanged, "1 warning: from 1 to 10000"},
		{"speed=fast", unchanged, "1 warning: from 1 to 500"},
		{"doors=maybe", unchanged, "1 warning: yes|no"},
		{"colour=black", unchanged, "1 warning: colour"},
	} {
		t.Run(test.option, func(t *testing.T) {
			want, _ := readCreature(t, "creature cat Kitchen")
			test.change(&want)
			got, diagnostics := readCreature(t, "creature cat Kitchen "+test.option)
			if diff := cmp.Diff(want, got, cmpopts.IgnoreFields(want, "Source")); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			checkDiagnostics(t, diagnostics, test.says)
		})
	}
}

func TestACreatureWithNowhereToBeIsLeftOut(t *testing.T) {
	for text, says := range map[string]string{
		"creature rat":        "1 error: needs a name and a room",
		"creature rat Kitchn": `1 error: "Kitchen"`,
		"creature rat Kitchen\ntiles Kitchen\n@$.\nend": "1 error: no creature goes into a block room",
	} {
		h, diagnostics := read(t, text+twoRooms)
		checkDiagnostics(t, diagnostics, says)
		if len(h.Creatures) > 0 {
			t.Errorf("%q gave %v", text, h.Creatures)
		}
	}
}

func TestGearTakesItsFiguresFromItsNameAndItsOptions(t *testing.T) {
	gearOf := func(item string) house.Gear {
		h, diagnostics := read(t, "item "+item+twoRooms)
		checkDiagnostics(t, diagnostics, "")
		return *h.Items[0].Gear
	}
	const armour = "elasticity=1 thickness=2 area=3 breaking=4 plastic=5 toughness=6 hardness=7 durability=8"
	for item, want := range map[string]house.Gear{
		"rusty_knife Hall USE wield":                  gearOf("dagger Hall USE wield"),
		"umbrella Hall USE wield":                     gearOf("club Hall USE wield"),
		"leather_armour Hall USE wear":                gearOf("jerkin Hall USE wear"),
		"mail_coat Hall USE wear":                     gearOf("hauberk Hall USE wear"),
		"pin Hall USE wield mass=1 velocity=2 area=3": {Blow: physics.Blow{Mass: 1, Velocity: 2, Area: 3}},
		"bow Hall USE mass=1 shoot velocity=2 area=3": {Blow: physics.Blow{Mass: 1, Velocity: 2, Area: 3}},
		"apron Hall USE wear " + armour:               {Armour: physics.Armour{Elasticity: 1, Thickness: 2, Area: 3, Breaking: 4, Plastic: 5, Toughness: 6, Hardness: 7, Durability: 8}},
	} {
		if got := gearOf(item); got != want {
			t.Errorf("%s: got %+v, want %+v", item, got, want)
		}
	}
	if gearOf("dagger Hall USE wield") == gearOf("club Hall USE wield") {
		t.Error("a dagger is no different from a club")
	}
}

func TestAFigureOfTheWrongKindOfGearIsIgnored(t *testing.T) {
	for _, item := range []string{"item pin Hall USE wield thickness=2", "item coat Hall USE wear mass=2", "item stone Hall MOVE mass=2"} {
		_, diagnostics := read(t, item+twoRooms)
		checkDiagnostics(t, diagnostics, "1 warning: is ignored")
	}
}
