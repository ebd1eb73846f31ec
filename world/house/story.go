package house

import (
	"cmp"
	"slices"
)

// Trigger is an "on" statement: effects that follow a verb done to an item.
type Trigger struct {
	Verb     Verb
	Items    []ItemID // every item of the name given
	With     []ItemID // one of these must be held, if there are any
	Room     RoomID   // where it works, or NoRoom for anywhere
	Score    int      // for a prize, which has no verb: the least that wins it on a cabinet
	Effects  []Effect
	Phrasing Phrasing
	Line     int
	Index    int // among the house's Triggers
}

// Phrasing is the small words of a trigger, as in "knock on door" and "give apple to teacher".
type Phrasing struct {
	BeforeItem, BeforeTool string
}

// PhrasingOf returns the small words that the author put with a verb and an item.
func (h *House) PhrasingOf(verb Verb, item ItemID) (p Phrasing) {
	for _, t := range h.TriggersOn(item) {
		if t.Verb == verb {
			p = Phrasing{cmp.Or(p.BeforeItem, t.Phrasing.BeforeItem), cmp.Or(p.BeforeTool, t.Phrasing.BeforeTool)}
		}
	}
	return p
}

// EffectKind is what an Effect does.
type EffectKind uint8

// The kinds of effect.
const (
	SayEffect EffectKind = iota
	OpenEffect
	UnlockEffect
	RevealEffect
	RemoveEffect
	WinEffect
	LoseEffect
	LightEffect
)

// Effect is one step of a Trigger. Opening and unlocking act on Items, or on
// Exit when there are none, and lighting on Items or else Room.
type Effect struct {
	Kind  EffectKind
	Text  string
	Items []ItemID
	Exit  Exit
	Room  RoomID
}

// GoalKind is what a Goal asks for.
type GoalKind uint8

// The kinds of goal.
const (
	ReachGoal GoalKind = iota
	HoldGoal
	PutGoal
)

// Goal is a condition of winning. Any one of Items meets it.
type Goal struct {
	Kind  GoalKind
	Items []ItemID
	Place Place
	Line  int
}

// TriggersOn returns the triggers that act on an item, in the file's order. Prizes are not among them.
func (h *House) TriggersOn(item ItemID) []*Trigger {
	return h.triggers[item]
}

// Verbs returns each action and trigger verb of the house once, sorted.
func (h *House) Verbs() []Verb {
	return h.verbs
}

// Has reports whether a trigger has an effect of some kind.
func (t *Trigger) Has(kind EffectKind) bool {
	return slices.ContainsFunc(t.Effects, func(e Effect) bool { return e.Kind == kind })
}

// Endless reports whether nothing wins the house, so that its aim is to see every room.
func (h *House) Endless() bool {
	return len(h.Goals) == 0 && !h.tilesEnd && !slices.ContainsFunc(h.Triggers, func(t Trigger) bool { return t.Has(WinEffect) })
}
