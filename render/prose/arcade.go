package prose

import (
	"slices"
	"strconv"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve"
)

// NeedsWindow is what a cabinet says in text mode.
func NeedsWindow() Line {
	return Say(Aside, "Its game needs the window, and cannot be played in text mode. Save, and load that game in the window to play it.")
}

func (t teller) arcadeStarted(e world.ArcadeStarted) []Line {
	cabinet := t.the(world.Item(e.Cabinet))
	if e.Coin.Kind == world.Nothing {
		return plain("You press the button, and {} lights up.", cabinet)
	}
	return plain("You insert {}, and {} lights up. It rattles through, and you take it back.", t.the(e.Coin), cabinet)
}

func (t teller) arcadeFinished(e world.ArcadeFinished) []Line {
	return plain("You score {} on {}.", verbatim(Count(e.Score, "point")), t.the(world.Item(e.Cabinet)))
}

// scoreHint is the hint for a step that no command can take.
func (t teller) scoreHint(a solve.Advice) Line {
	score := a.Step.Command
	play := append(slices.Clone(a.Commands[:len(a.Commands)-1]), world.Command{Verb: house.Play, Object: score.Object})
	return Compose(Plain, "The way on is to score {} on the {}, which needs the window. Type: {}",
		verbatim(strconv.Itoa(score.Points)), verbatim(parse.Name(t.Game, score.Object)), typed(t.spellAll(play)))
}
