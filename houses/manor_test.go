package houses_test

import (
	"testing"

	"latchkey/houses"
	"latchkey/world"
	"latchkey/world/worldtest"
)

func TestEveryWayToLoseTheManorGivesAWarningFirst(t *testing.T) {
	type way struct{ before, setUp, first, warning, second string }
	const toTheBelfry, toTheFamily = "go S. take clapper. go N", "strike gong. go to Morning room"
	ways := []way{
		{"examine owlets", toTheBelfry, "hang clapper", "Do it again", "put clapper in bell"},
		{"examine owlets", toTheBelfry, "put clapper in bell", "Do it again", "hang clapper"},
	}
	innocent := []string{"accuse Colonel", "accuse Perpetua", "accuse Rollo"}
	for _, first := range innocent {
		for _, second := range innocent {
			ways = append(ways, way{"strike gong", toTheFamily, first, "One more mistake", second})
		}
	}
	for _, w := range ways {
		t.Run(w.first+" then "+w.second, func(t *testing.T) {
			g := playUpTo(t, "manor", w.before)
			replay(t, g, w.setUp)
			mustReply(t, g, w.first, w.warning)
			if g.IsOver() {
				t.Fatal("the warning ends the game")
			}
			mustReply(t, g, w.second, "You lose")
		})
	}
}

func TestASuspectsStoryGivesWayToTheEvidence(t *testing.T) {
	for _, s := range []struct{ name, before, fib, challenge, pursuit, truth string }{
		{"Colonel", "show campaign diary to Colonel", "In bed by ten", "ask Colonel about foxtrot", "", "with Grice"},
		{"Perpetua", "talk to Perpetua", "In the long wood", "ask Perpetua about billiards", "go to Games room", "at the table"},
		{"Rollo", "show summons to Rollo", "Stealing the clapper", "ask Rollo about summons", "go to Dining room", "Cell two"},
		{"Rollo", "show summons to Rollo", "Stealing the clapper", "show summons to Rollo", "go to Dining room", "Cell two"},
	} {
		t.Run(s.challenge, func(t *testing.T) {
			g, question := playUpTo(t, "manor", s.before), "ask "+s.name+" about Tuesday"
			mustReply(t, g, question, s.fib)
			replay(t, g, s.challenge+"\n"+s.pursuit)
			mustReply(t, g, question, s.truth)
		})
	}
}

func TestAnAccusationMadeTooSoonSaysWhatItLacksAndCanStillBeWon(t *testing.T) {
	g := worldtest.Start(t, houses.House{Name: "manor"}.Text())
	mustReply(t, g, "strike gong", "nothing to tell them")
	replay(t, g, `go N. go E. keycode E 118. open E. go E. take cue. go W. go N. poke chandelier with cue. take brass key
		go to Stair hall. go U. go S. open W. go W. unlock trunk. open trunk. take spade
		go to Stair hall. open W. go W. go N. dig lemon tree with spade. take clapper
		go to Landing. go W. put clapper in bucket. open hoist. take iron key. unlock N. open N. go N. take notebook. go to Hall`)
	mustReply(t, g, "strike gong", "have not read the notebook")
	replay(t, g, "read notebook. strike gong. go to Morning room. accuse Rollo. accuse Grandmother")
	for _, errand := range [][2]string{
		{"diary in his trunk", "go to Dressing room. take campaign diary. read campaign diary"},
		{"games room", "go to Games room. read scoreboard"},
		{"suitcase", "go to Landing. open E. go E. pull chain. go to Gallery. open E. go E. open suitcase. take summons. read summons"},
	} {
		mustReply(t, g, "ask Grandmother about alibis", errand[0])
		replay(t, g, errand[1]+". go to Morning room")
	}
	mustReply(t, g, "ask Rollo about summons", "in the cells")
	mustReply(t, g, "ask Perpetua about billiards", "With Cook")
	replay(t, g, "ask Grandmother about alibis. ask Grandmother about drainpipe. ask Grandmother about hoist")
	mustReply(t, g, "ask Grandmother about Tuppence", "nursery wall")
	replay(t, g, "go to Landing. go N. read height marks. go to Morning room. ask Grandmother about 1878")
	mustReply(t, g, "ask Grandmother about owls", "You now have the pardon")
	for _, c := range solver.Solve(t.Context(), g.Clone()).Commands {
		g.Do(c)
	}
	if outcome := g.Ending().Outcome; outcome != world.Won {
		t.Errorf("it ends %v", outcome)
	}
}
