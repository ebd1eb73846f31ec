package parse_test

import (
	"strings"
	"testing"

	"latchkey/input/parse"
	"latchkey/world/worldtest"
)

func TestWordsThatAreNotExactNeverLoseTheGameUnasked(t *testing.T) {
	const mine = `room Mine
		item cask Mine STATIONARY
		item pick player MOVE
		item match player MOVE
		person miner Mine
		on kick cask: lose
		on dig cask with pick: lose
		on whistle at cask: lose
		on wave: lose
		on ask miner about "Shall I light the fuse?": lose
		on show match to miner: lose
		on give match to miner: lose`
	for line := range strings.SplitSeq(`give the cask a kick;try kicking the cask;kick the keg;dig with pick;use pick to dig cask;whistle a tune;wave at the cask;`+
		`miner, shall i light the fuse;where is the fuse;ask miner why a fuse is red;ask miner about the match;lend the match to the miner`, ";") {
		g := worldtest.Start(t, mine)
		if c, problem, _ := new(parse.Parser).Next(g, line); problem == nil {
			t.Errorf("%q is taken for %q", line, parse.Spell(g, c))
		} else if problem.Trouble == parse.UnknownVerb || problem.Trouble == parse.NoSuchThing {
			t.Errorf("%q is not understood", line)
		}
	}
}
