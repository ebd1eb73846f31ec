package houses_test

import (
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/worldtest"
)

// raider plays Next Door plainly. It follows a route, and fights whatever comes at it, with its skill whenever that is ready.
type raider struct {
	*world.Game
	parser parse.Parser
}

// In a route, "rob" waits for a sleeper to be deep asleep, and "fell" fights whoever is in the room.
const (
	toTheGarden = "go N, go W, take lantern, light lantern, take jerkin, wear jerkin, go E"
	toTheHall   = "open N, go N"
	toTheBear   = "open U, go U, fell, open N, go N, unlock N, open N, go N, fell, take bear, go S, go S, go D, go S, go S"
)

func raidOf(class world.Class) []string {
	const forTheKey = "open N, go N, fell, take iron key"
	legs := map[world.Class][]string{
		world.Warrior: {toTheHall, "open W, go W, rob, take mace, wield mace, take breastplate, wear breastplate, go E", forTheKey},
		world.Ranger:  {"open E, go E, rob, take bow, go W, close E", toTheHall, forTheKey},
		world.Thief:   {"go W, take scissors, wield scissors, go E", toTheHall, "open N, go N, open W, go W, rob, take knife, wield knife, go E, fell, take iron key"},
	}[class]
	return strings.Split(strings.Join(slices.Concat([]string{"class " + string(class), toTheGarden}, legs, []string{"go S", toTheBear}), ", "), ", ")
}

// raid plays a class's route. A careless raider neither sneaks nor waits.
func (r *raider) raid(class world.Class, careful bool) {
	for _, step := range raidOf(class) {
		r.fight(r.Night().Hostile)
		if careful && !r.Night().Status().Sneaking {
			r.Do(world.Command{Verb: world.Sneak})
		}
		switch {
		case step == "fell":
			r.fight(func(id house.CreatureID) bool { return r.Night().Creature(id).Mood < world.Fleeing })
		case step != "rob":
			r.insist(step)
		case careful:
			r.waitForDeepSleep()
		}
	}
}

// insist gives a command again for as long as a creature interrupts it.
func (r *raider) insist(line string) {
	const tries = 8
	for range tries {
		c, problem, _ := r.parser.Next(r.Game, line)
		if problem != nil || !world.Failed(r.Do(c)) {
			return
		}
		r.fight(r.Night().Hostile)
	}
}

func (r *raider) fight(isFoe func(house.CreatureID) bool) {
	const longest = 60
	for range longest {
		here := r.Night().CreaturesHere()
		at := slices.IndexFunc(here, func(t world.Target) bool { return isFoe(t.Creature) && !r.House.Creatures[t.Creature].Peaceful })
		if at < 0 || r.IsOver() {
			return
		}
		for _, verb := range []house.Verb{r.Night().Status().Skill, house.Shoot, world.Attack, world.Wait} {
			c, moves := world.Command{Verb: verb, Object: here[at]}, r.Moves()
			if verb == world.Wait {
				c.Object = world.Target{}
			}
			r.Do(c)
			if r.Moves() != moves {
				break
			}
		}
	}
}

func (r *raider) waitForDeepSleep() {
	for _, sleeper := range r.Night().CreaturesHere() {
		for range 3 {
			if stage, _ := r.Night().Sleep(sleeper.Creature); stage != physics.Awake && stage != physics.N3 {
				r.Do(world.Command{Verb: world.Watch, Object: sleeper})
			}
		}
	}
}

// raids returns the percentage of raids that win, and the health that a raid ends with, on average.
func raids(t *testing.T, class world.Class, careful bool) (won, health int) {
	const games = 100
	night, _ := houses.Named("night")
	start := worldtest.Start(t, night.Text())
	for seed := range uint64(games) {
		r := raider{Game: start.Clone()}
		r.Night().Seed(seed)
		r.raid(class, careful)
		if r.Ending().Outcome == world.Won {
			won++
		} else if !r.IsOver() {
			t.Errorf("seed %d: the %s is stuck in the %s", seed, class, r.House.Rooms[r.Player().Room].Name)
		}
		health += r.Night().Status().Health
	}
	return 100 * won / games, health / games
}

// Care is worth most to a thief, so each class is judged by its careful and its careless raids together.
func TestTheClassesAreAboutEquallyHard(t *testing.T) {
	const widestInWins, widestInHealth = 15, world.FullHealth / 6
	var wins, healths []int
	for _, class := range world.Classes() {
		won, health := raids(t, class, true)
		wonCarelessly, healthCarelessly := raids(t, class, false)
		t.Logf("%s: with care wins %d%% with %d health; without, %d%% with %d", class, won, health, wonCarelessly, healthCarelessly)
		wins, healths = append(wins, (won+wonCarelessly)/2), append(healths, (health+healthCarelessly)/2)
	}
	if slices.Max(wins)-slices.Min(wins) > widestInWins || slices.Max(healths)-slices.Min(healths) > widestInHealth {
		t.Errorf("%v win %v%%, and end with %v health", world.Classes(), wins, healths)
	}
}
