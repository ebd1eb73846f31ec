package prose

import (
	"slices"
	"strconv"

	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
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
	case a.Step.Way != "":
		return t.puzzleHint(a, depth)
	case a.Jammed && a.Verdict.Winnable():
		return Compose(Plain, "This room cannot be cleared as the pieces now lie. Leaving puts them back: {}.", typed(spellStep(g, a.Step)))
	case a.Jammed && a.Verdict == solve.GaveUp && a.Undos > 0:
		return Compose(Refusal, "There is no way through as the pieces now lie. There was {} ago: type {} to go back there.",
			verbatim(Count(a.Undos, "move")), typed("undo "+strconv.Itoa(a.Undos)))
	case a.Verdict == solve.GaveUp:
		return Say(Plain, "I cannot see the way from here. Examine everything, and try each door again.")
	case a.Verdict == solve.Impossible && a.Undos > 0:
		return Compose(Refusal, "This game can no longer be won. It still could {} ago: type {} to go back there.",
			verbatim(Count(a.Undos, "move")), typed("undo "+strconv.Itoa(a.Undos)))
	case a.Verdict == solve.Impossible:
		return Compose(Refusal, "This game cannot be won from here. You can {}, or {} an earlier game.", typed(world.Restart), typed(world.Load))
	case a.Step.NeedsScore() && depth > Nudge:
		return t.scoreHint(a.Step)
	case depth == Nudge && a.Unread.Kind != world.Nothing:
		return Compose(Plain, "{} It may help to read {} first. Ask for another {} to learn where.", verbatim(t.nudge(a)), t.the(a.Unread), typed(world.Hint))
	case depth == Nudge:
		return Compose(Plain, "{} Ask for another {} to learn where.", verbatim(t.nudge(a)), typed(world.Hint))
	case depth == Place:
		return Compose(Plain, "{} {}One more {} gives the command.", t.place(a), t.caution(a.Step), typed(world.Hint))
	}
	return Compose(Plain, "{}Type: {}", t.caution(a.Step), typed(spellStep(g, a.Step)))
}

// caution warns of any creature here, or where a step is taken or leads, since the solver leaves them out.
func (t teller) caution(step solve.Step) []Span {
	for _, foe := range t.Night().CreaturesHere() {
		if t.Night().Hostile(foe.Creature) {
			attack := parse.Spell(t.Game, world.Command{Verb: world.Attack, Object: foe})
			return Compose(Plain, "First deal with {}: {}, get away, or {} to before you met. ", t.the(foe), typed(attack), typed(world.Undo)).Spans
		}
	}
	room := step.Room
	if c := step.Command; c.Verb == world.Go && c.Object.Kind == world.ADoor {
		room = t.House.End(c.Object.Exit.Back()).Room
	}
	var advice Line
	for i, declared := range t.House.Creatures {
		switch id := house.CreatureID(i); {
		case t.Night().Creature(id).Room != room || declared.Peaceful:
		case t.Night().Hostile(id):
			return verbatim("Something is up and about there: fight it, or throw a thing to lure it off. ")
		case t.Night().Creature(id).Mood != world.Asleep:
		case !t.Night().Status().Sneaking:
			advice = Compose(Plain, "Something sleeps there, so {} first. ", typed(world.Sneak))
		case t.Night().Disturbs(id, physics.Handling) && slices.Contains(t.Night().CreaturesHere(), world.CreatureTarget(id)):
			watch := world.Command{Verb: world.Watch, Object: world.CreatureTarget(id)}
			advice = Compose(Plain, "{} sleeps lightly for now: {} until the sleep is deep, before you touch anything close by. ", capital(t.the(watch.Object)), typed(parse.Spell(t.Game, watch)))
		}
	}
	return advice.Spans
}

func spellStep(g *world.Game, step solve.Step) string {
	if step.Room == g.Player().Room {
		return parse.Spell(g, step.Command)
	}
	// What tells an item from its namesakes depends on the room.
	there := g.Simulate()
	there.Jump(step.Room)
	return parse.Spell(g, world.Command{Verb: world.Go, Object: world.Room(step.Room)}) + " then " + parse.Spell(there.Game, step.Command)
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
		if a.MoreFollows && (c.Object.Kind != world.ADoor || t.Seen(t.House.End(c.Object.Exit.Back()).Room)) {
			return "What comes next is not in this room."
		}
		if c.Object.Kind == world.ADoor && !t.Seen(t.House.End(c.Object.Exit.Back()).Room) {
			return "An open door leads somewhere that you have not been."
		}
		if c.Object.Kind == world.ADoor && t.BlockRooms().Unsolved(t.House.End(c.Object.Exit.Back()).Room) {
			return "A room of blocks is still waiting to be cleared."
		}
		return "You have what you need. It only remains to be in the right place."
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
	case a.Anywhere:
		return say("It is something that you hold, and any room will do.")
	case t.Holds(c.Object.Item):
		return say("It is something that you hold, and {} is the place for it.", room)
	}
	return say("Look in {}.", room)
}
