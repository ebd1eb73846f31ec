package prose

import (
	"strconv"
	"strings"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/solve"
)

// Depth is how much a hint gives away.
type Depth int

// A hint asked for again goes one deeper.
const (
	Nudge Depth = iota
	Place
	Answer
)

// Hint puts advice into words.
func Hint(g *world.Game, a solve.Advice, depth Depth) Line {
	t := teller{g}
	switch {
	case a.Done:
		return Say(Plain, "You have done all that there is to do here.")
	case a.AmongBlocks && a.Verdict.Winnable():
		return t.puzzleHint(a, depth)
	case a.Jammed && a.Verdict.Winnable() && a.Step.Command.Verb == world.Go:
		return Compose(Plain, "This room cannot be cleared as the pieces now lie. Leaving puts them back: {}.", typed(t.spellAll(a.Commands)))
	case a.Jammed && a.Verdict == solve.GaveUp && a.Undos > 0:
		return Compose(Refusal, "There is no way through as the pieces now lie. There was {} ago: type {} to go back there.",
			verbatim(Count(a.Undos, "move")), typed("undo "+strconv.Itoa(a.Undos)))
	case a.Verdict == solve.GaveUp:
		return t.noWaySeen(a)
	case a.Verdict == solve.Impossible && a.Undos > 0:
		return Compose(Refusal, "This game can no longer be won. It still could {} ago: type {} to go back there.",
			verbatim(Count(a.Undos, "move")), typed("undo "+strconv.Itoa(a.Undos)))
	case a.Verdict == solve.Impossible && a.Jammed:
		return Compose(Refusal, "No order of pushes clears this room from here. You can {}, or {} an earlier game.", typed(world.Restart), typed(world.Load))
	case a.Verdict == solve.Impossible:
		return Compose(Refusal, "This game cannot be won from here. You can {}, or {} an earlier game.", typed(world.Restart), typed(world.Load))
	case a.Step.Command.Scored && depth > Nudge:
		return t.scoreHint(a)
	case depth == Nudge && a.Unread.Kind != world.Nothing:
		return Compose(Plain, "{} It may help to read {} first. Ask for another {} to learn where.", verbatim(t.nudge(a)), t.the(a.Unread), typed(world.Hint))
	case depth == Nudge:
		return Compose(Plain, "{} Ask for another {} to learn where.", verbatim(t.nudge(a)), typed(world.Hint))
	case depth == Place:
		return Compose(Plain, "{} One more {} gives the command.", t.place(a), typed(world.Hint))
	}
	return Compose(Plain, "Type: {}", typed(t.spellAll(a.Commands)))
}

// spellAll spells each command for the game as it will be, since what tells an item from its namesakes depends on the room.
func (t teller) spellAll(commands []world.Command) string {
	lines, game := make([]string, len(commands)), t.Clone()
	for i, c := range commands {
		lines[i] = parse.Spell(game, c)
		game.Do(c)
	}
	return strings.Join(lines, " then ")
}

// StillThinking is said when a hint takes long. If play waits for hints, the next one will be waited for.
func StillThinking(g *world.Game, mustAskAgain bool) Line {
	about := "I am still thinking."
	if g.BlockRooms().Unsolved(g.Player().Room) {
		about = "These blocks are hard, and I am still thinking about them."
	}
	if mustAskAgain {
		return Compose(Plain, "{} Play on, or ask for another {} to wait for the answer.", verbatim(about), typed(world.Hint))
	}
	return Say(Plain, about+" Wait a little for the answer, or play on.")
}

func (t teller) noWaySeen(a solve.Advice) Line {
	switch a.Reason {
	case solve.HardBlocks, solve.NeverEnds:
		return Compose(Plain, "I cannot see a way through these blocks. Keep them out of corners, and {} a push that jams one.", typed(world.Undo))
	case solve.Creatures:
		return Compose(Plain, "I cannot see a way past the creatures from here. Get away and let them settle, or {} to before you met.", typed(world.Undo))
	}
	return Say(Plain, "I cannot see the way from here. Examine everything, and try each door again.")
}

func (t teller) nudge(a solve.Advice) string {
	c := a.Step.Command
	switch c.Verb {
	case world.Talk, world.Ask:
		return "Someone has more to tell you."
	case world.Give, world.ShowTo:
		return "Someone would be glad of something that you hold."
	case world.Answer:
		return "Something is waiting for the right words."
	case world.Wait:
		return "Some things only take time."
	case world.Go:
		return t.nudgeToGo(c.Object)
	case world.ChooseClass:
		return "You will get further with a calling of your own."
	case world.Sneak:
		return "How you walk matters here."
	case world.Watch:
		return "Sleep goes round from light to deep, and deep is safer."
	case world.Attack, house.Shoot, world.Charge, world.Quickshot:
		return "Something here will not let you by."
	case house.Wear, house.Wield:
		return "Something that you hold is no use until you put it to use."
	case world.Take:
		return t.nudgeToTake(c.Object.Item)
	case world.Open:
		return "Something that is shut would open if you tried."
	case house.Unlock:
		return "Something that you hold fits a lock that you have seen."
	case world.Keycode:
		if a.Step.Guessed {
			return "A keypad stands in your way, and no clue that I can find spells its code out."
		}
		return "You have already come across the code for a keypad."
	case house.Read, world.Examine:
		return "Something here in the house deserves a closer look."
	case house.Light:
		return "You will need to see in the dark."
	case house.Eat, house.Drink:
		return "You would do better on a full stomach."
	case world.Release, world.Put:
		return "Something that you hold belongs somewhere else."
	default:
		return "Something that you have seen can do more than sit there."
	}
}

func (t teller) nudgeToGo(way world.Target) string {
	if way.Kind == world.ARoom {
		return "You have what you need. It only remains to be in the right place."
	}
	if way.Kind != world.ADoor {
		return "Not every way on is a door."
	}
	switch beyond := t.House.End(way.Exit.Back()).Room; {
	case !t.Seen(beyond):
		return "An open door leads somewhere that you have not been."
	case t.BlockRooms().Unsolved(beyond):
		return "A room of blocks is still waiting to be cleared."
	}
	return "A door is worth trying again."
}

func (t teller) nudgeToTake(item house.ItemID) string {
	switch {
	case t.InReach(item):
		return "Something within reach is worth taking."
	case t.House.Items[item].Hidden:
		return "Something has come to light that you will need."
	}
	return "You have walked past something that you will need."
}

func (t teller) place(a solve.Advice) []Span {
	c, room := a.Step.Command, t.the(world.Room(a.Step.Room))
	say := func(pattern string, parts ...[]Span) []Span { return Compose(Plain, pattern, parts...).Spans }
	switch {
	case c.Verb == world.Keycode && a.Clue.Target.Kind != world.Nothing:
		return say("The keypad is in {}, and {} gives its code.", room, t.the(a.Clue.Target))
	case c.Verb == world.Keycode && a.Clue.Source().Kind != world.Nothing:
		return say("The keypad is in {}, and {} gave you its code.", room, t.the(a.Clue.Source()))
	case c.Object.Kind == world.ADoor:
		return say("Look to the doors of {}.", room)
	case c.Object.Kind == world.ARoom:
		return say("Go back to {}.", t.the(c.Object))
	case c.Object.Kind == world.Nothing:
		return say("It is something to do in {}, with no thing at all.", room)
	case c.Object.Kind == world.ACreature:
		return say("Look to {}.", t.the(c.Object))
	case c.Object.Kind != world.AnItem:
		return say("Look in {}.", room)
	case a.Anywhere:
		return say("It is something that you hold, and any room will do.")
	case t.Holds(c.Object.Item):
		return say("It is something that you hold, and {} is the place for it.", room)
	}
	return say("Look in {}.", room)
}
