package houses_test

import (
	"os"
	"slices"
	"testing"

	"latchkey/houses"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

// winNight replays a walkthrough of the night house, which must win, and returns all that happened.
func winNight(t *testing.T, file string, seed uint64) (*world.Game, []world.Event) {
	t.Helper()
	walkthrough, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	night, _ := houses.Named("night")
	g := worldtest.Start(t, night.Text())
	g.Night().Seed(seed)
	events := replay(t, g, string(walkthrough))
	if outcome := g.Ending().Outcome; outcome != world.Won {
		t.Fatalf("seed %d: it ends %v", seed, outcome)
	}
	return g, events
}

func happened[E world.Event](events []world.Event, matches func(E) bool) bool {
	return slices.ContainsFunc(events, func(event world.Event) bool {
		e, is := event.(E)
		return is && matches(e)
	})
}

// The window picks a new seed for each game, so the quiet way must owe nothing to luck.
func TestTheNightHouseCanBeWonWithoutWakingAnyone(t *testing.T) {
	for seed := range worldtest.Seeds(20) {
		winUnnoticed(t, "night.walkthrough", seed)
	}
}

func TestAThrownBallClearsTheFrontStairs(t *testing.T) {
	winUnnoticed(t, "night.decoy.walkthrough", 0)
}

func winUnnoticed(t *testing.T, file string, seed uint64) {
	t.Helper()
	g, events := winNight(t, file, seed)
	for id, declared := range g.House.Creatures {
		if mood := g.Night().Creature(house.CreatureID(id)).Mood; declared.Asleep && mood != world.Asleep {
			t.Errorf("seed %d: the %s is %s", seed, declared.Name, mood)
		}
	}
	if happened(events, func(e world.CreatureChanged) bool { return e.What == world.Noticed }) {
		t.Errorf("seed %d: the player was seen", seed)
	}
	if happened(events, func(world.Struck) bool { return true }) {
		t.Errorf("seed %d: a blow was struck", seed)
	}
}

func TestEachClassWinsTheNightHouseInItsOwnWay(t *testing.T) {
	attacked := func(events []world.Event, verb house.Verb) bool {
		return happened(events, func(e world.Attacked) bool { return e.Verb == verb })
	}
	for _, class := range world.Classes() {
		t.Run(string(class), func(t *testing.T) {
			g, events := winNight(t, "night."+string(class)+".walkthrough", 0)
			if got := g.Night().Status().Class; got != class {
				t.Fatalf("the class is %q", got)
			}
			skills := map[world.Class]map[string]bool{
				world.Warrior: {
					"charge": attacked(events, world.Charge),
					"armour": happened(events, func(e world.Struck) bool { return len(e.Armour) > 0 }),
				},
				world.Ranger: {
					"quickshot": attacked(events, world.Quickshot),
					"shoot":     attacked(events, house.Shoot),
				},
				world.Thief: {
					"bypass":                       happened(events, func(world.Bypassed) bool { return true }),
					"backstab":                     happened(events, func(e world.Struck) bool { return e.Backstab }),
					"a backstab after each bypass": backstabFollowsBypass(events),
				},
			}
			for skill, used := range skills[class] {
				if !used {
					t.Errorf("%s is never used", skill)
				}
			}
		})
	}
}

func backstabFollowsBypass(events []world.Event) bool {
	slipped := false
	for _, event := range events {
		switch e := event.(type) {
		case world.Bypassed:
			slipped = true
		case world.Struck:
			if slipped && !e.Backstab {
				return false
			}
			slipped = false
		default:
		}
	}
	return true
}
