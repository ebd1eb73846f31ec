package solve

import (
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// triggerKind is how a rule comes to be run.
type triggerKind uint8

// From byGoing on they are automatic: such a rule runs in the course of what the player does for other reasons.
const (
	byAction triggerKind = iota
	byAsking
	byAnswer
	byScore
	byBareVerb
	byStarting
	byGoing
	byEntering
	byLeaving
	byAnything
	byTimer
	byAnyMove
)

// trigger is what a rule's cause asks of the player.
type trigger struct {
	kind   triggerKind
	room   house.RoomID // NoRoom for any
	things story.Things // if it namesThings
	tools  []house.ItemID
	verb   house.Verb // a built-in's main name, whichever the author wrote
	words  string     // what is asked or answered, or the way that is gone
	timer  story.Timer
}

func triggerOf(cause story.Cause) trigger {
	switch c := cause.(type) {
	case story.Action:
		return trigger{kind: byAction, room: c.Room, things: c.Things, tools: c.With, verb: canonicalVerb(c.Verb)}
	case story.Asking:
		return trigger{kind: byAsking, room: house.NoRoom, things: story.Things{Items: c.People}, words: string(story.PhraseOf(c.Topic))}
	case story.Answer:
		return trigger{kind: byAnswer, room: house.NoRoom, things: c.Things, words: string(c.Words)}
	case story.Score:
		return trigger{kind: byScore, room: house.NoRoom, things: story.Things{Items: c.Items}}
	case story.Bare:
		return trigger{kind: byBareVerb, room: c.Room, verb: canonicalVerb(c.Verb)}
	case story.Going:
		return trigger{kind: byGoing, room: c.Room}
	case story.Anything:
		return trigger{kind: byAnything, room: c.Room}
	case story.Timer:
		return trigger{kind: byTimer, room: house.NoRoom, timer: c}
	case story.Occasion:
		kinds := [...]triggerKind{story.Starting: byStarting, story.Entering: byEntering, story.Leaving: byLeaving}
		return trigger{kind: kinds[c.Kind], room: c.Room}
	}
	return trigger{kind: byAnyMove, room: house.NoRoom}
}

// canonicalVerb returns a built-in verb's main name for any of its synonyms, and another word as it is.
func canonicalVerb(word house.Verb) house.Verb {
	if verb := world.BuiltIn(word); verb != nil {
		return verb.Name
	}
	return word
}

func (t *trigger) isAutomatic() bool { return t.kind >= byGoing }

func (t *trigger) namesThings() bool { return t.kind <= byScore }

// hasPhase reports whether it matters which turn it is.
func (t *trigger) hasPhase() bool {
	return t.kind == byTimer && t.timer != story.Timer{Turn: 1, Repeats: true}
}

// way returns the direction of a rule for going.
func (r *rule) way() house.Direction {
	going, _ := r.Cause.(story.Going)
	return going.Dir
}

// exitsOf returns the doors that a rule for going is about.
func (m *model) exitsOf(r *rule) []house.Exit { return m.house.ExitsToward(r.room, r.way()) }
