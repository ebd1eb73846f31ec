package prose

import (
	"fmt"
	"slices"
	"strconv"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
)

// tellNight puts the events of sound and creatures into words.
func (t teller) tellNight(event world.NightEvent, all []world.Event) []Line {
	switch e := event.(type) {
	case world.Sounded, world.CreatureMoved: // only seen
	case world.CreatureChanged:
		// A room is described as it stands after the turn, with whoever has come into it.
		if e.What != world.Came || !slices.ContainsFunc(all, describesRoom) {
			return t.creatureChanged(e)
		}
	case world.Attacked:
		return attacked(e.Verb)
	case world.Struck:
		return t.struck(e)
	case world.Bypassed:
		return plain("You slip past {}, and are behind it.", t.the(e.Past))
	case world.Thrown:
		if e.Lands.Room != t.Player().Room {
			return plain("You throw {} through {}. It lands with a clatter.", t.the(world.Item(e.Item)), t.the(e.Toward))
		}
		return plain("You throw {}. It lands across the room with a clatter.", t.the(world.Item(e.Item)))
	case world.Listened:
		return t.listened(e)
	case world.SneakToggled:
		if e.On {
			return plain("You go on tiptoe: slowly, and quietly.")
		}
		return plain("You stop sneaking.")
	case world.ClassPicked:
		return plain("You are a {}. {}", verbatim(e.Class), verbatim(ClassHelp(e.Class)))
	case world.PowerBegan:
		return []Line{Say(Triumph, powerOf(e.Class))}
	case world.Healed:
		return plain("That gives you back {} health.", verbatim(strconv.Itoa(e.Points)))
	case world.StatusShown:
		return t.status()
	}
	return nil
}

func creatureState(g *world.Game, id house.CreatureID) string {
	if stage, _ := g.Night().Sleep(id); stage != physics.Awake {
		return sleepStates[stage]
	}
	return moods[g.Night().Creature(id).Mood]
}

var moods = [...]string{
	world.Asleep: "waking", world.Idling: "awake", world.Searching: "searching", world.Chasing: "after you", world.Fleeing: "fleeing", world.Down: "knocked out",
}

// A list of who is here gives these and not the stages' names, since N1 and N2 are also names of doors.
var sleepStates = [...]string{physics.N1: "only dozing", physics.N2: "sleeping lightly", physics.N3: "sleeping deeply", physics.REM: "deep in a dream"}

func (t teller) creature(target world.Target) []Line {
	id := target.Creature
	c, kind := t.Night().Creature(id), &t.House.Creatures[id]
	state, health := creatureState(t.Game, id), fmt.Sprintf("%d of %d", c.Health, kind.Health)
	stage, left := t.Night().Sleep(id)
	if stage == physics.Awake && c.Mood != world.Down {
		state += " and facing " + c.Facing.String()
	}
	lines := append(authored(kind.Text), plain("{} is {}, with {} health.", capital(t.the(target)), verbatim(state), verbatim(health))...)
	if stage == physics.Awake {
		return lines
	}
	sleep := Compose(Plain, "That is sleep stage {}: {}. It lasts {}, and steps take turns too.", verbatim(stage.String()), verbatim(t.riskBeside(id)), verbatim(Count(left, "more turn")))
	if stage < physics.N3 {
		sleep.Spans = append(sleep.Spans, t.youCould(world.Command{Verb: world.Watch, Object: target})...)
	}
	return append(lines, sleep)
}

func (t teller) riskBeside(sleeper house.CreatureID) string {
	switch {
	case t.Night().Disturbs(sleeper, physics.Sneaking) && t.Night().Status().Class != world.Thief:
		return "even a tiptoe close by would end it"
	case t.Night().Disturbs(sleeper, physics.Handling):
		return "taking something from close by would end it"
	}
	return "a careful hand could take something from close by"
}

func (t teller) creatureChanged(e world.CreatureChanged) []Line {
	who := verbatim("Something")
	if e.Seen {
		who = capital(t.the(world.CreatureTarget(e.Creature)))
	}
	switch {
	case e.What == world.Woke && !e.Here:
		return []Line{Say(Refusal, farOff+"something wakes.")}
	case e.What == world.Noticed && (e.Here || e.Seen):
		return []Line{Compose(Refusal, "{} has seen you.", who)}
	case !e.Here:
		return nil
	case e.What == world.Woke:
		return []Line{Compose(Refusal, "{} wakes.", who)}
	case e.What == world.GaveUp && (!e.Seen || !t.Night().Hostile(e.Creature)):
		return nil
	}
	return plain(map[world.CreatureChange]string{
		world.GaveUp: "{} loses interest.", world.Fled: "{} has had enough, and flees.", world.Fell: "{} is knocked out.", world.Came: "{} comes in.", world.Left: "{} goes out.",
	}[e.What], who)
}

func describesRoom(event world.Event) bool {
	entered, walked := event.(world.Entered)
	transported, moved := event.(world.Transported)
	return walked && !entered.Passing || moved && !transported.Passing
}

func (t teller) listened(e world.Listened) (lines []Line) {
	const nearby = 2 * physics.Unit
	for _, b := range e.Breaths {
		how, where := "faintly", verbatim("in this room")
		if b.Loudness >= nearby {
			how = "close by"
		}
		if b.Through.Kind != world.Nothing {
			where = append(verbatim("beyond "), t.the(b.Through)...)
		}
		species := string(t.House.Creatures[b.Creature].Species)
		lines = append(lines, plain("You hear {} {}, {}, {}.", verbatim(oneOf(species)), verbatim(t.soundOf(b.Creature)), verbatim(how), where)...)
	}
	if lines == nil {
		return plain("You hear only the house.")
	}
	return lines
}

func (t teller) soundOf(id house.CreatureID) string {
	const bigEnoughToSnore = 20 // in health
	switch stage, _ := t.Night().Sleep(id); {
	case stage == physics.Awake:
		return "moving about"
	case stage < physics.N3:
		return "stirring in its sleep"
	case t.House.Creatures[id].Health < bigEnoughToSnore:
		return "fast asleep"
	}
	return "snoring"
}
