package prose_test

import (
	"strings"
	"testing"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

func TestHintsFitWhatThePlayerHasDone(t *testing.T) {
	const rooms = "room Hall\nroom Pantry\nroom Yard\ndoor W-E Hall Pantry\ngoal reach Yard\nstart Hall\n"
	const (
		meal  = "door N-S closed Hall Yard needs=energy\nitem bun Pantry USE eat"
		rug   = "door N-S locked Hall Yard\nitem rug Hall STATIONARY\nitem key Hall USE unlock hidden=yes\non lift rug: reveal key"
		lever = "door N-S locked Hall Yard key=none\nitem lever Hall STATIONARY\nitem sign Pantry STATIONARY action=read Pull it.\n" +
			"on pull lever: open Hall N\non kick lever: lose"
	)
	for _, test := range []struct {
		house, played string
		depth         prose.Depth
		want          string
	}{
		{meal, "w. take bun. e", prose.Place, "any room will do"},
		{meal, "w. take bun. e", prose.Answer, "Type: eat bun"},
		{meal, "w. e", prose.Nudge, "walked past"},
		{rug, "lift rug", prose.Nudge, "within reach"},
		{rug, "lift rug. w", prose.Nudge, "come to light"},
		{lever, "w. e", prose.Nudge, "read the sign first"},
		{lever, "w. read sign. e", prose.Nudge, "sit there. Ask"},
		{strings.Replace(lever, "Pull it.", "Eggs, flour.", 1), "w. e", prose.Nudge, "sit there. Ask"},
	} {
		g := worldtest.Start(t, rooms+test.house)
		for line := range strings.SplitSeq(test.played, ". ") {
			c, _, _ := new(parse.Parser).Next(g, line)
			g.Do(c)
		}
		advice := solve.Solver{Budget: solve.DefaultBudget}.Advise(t.Context(), g.Clone(), nil)
		if got := prose.Hint(g, advice, test.depth).String(); !strings.Contains(got, test.want) {
			t.Errorf("after %q the hint is %q, want %q in it", test.played, got, test.want)
		}
	}
}
