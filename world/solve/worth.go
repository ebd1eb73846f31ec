package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
)

// gains reports whether a trigger would open, reveal, win or tell anything new.
func (p *position) gains(t *house.Trigger) bool {
	return p.search.tellsCode[t] && !p.Heard(t) || slices.ContainsFunc(t.Effects, p.furthers)
}

func (p *position) furthers(e house.Effect) bool {
	tighterThan := func(state house.State) bool {
		if len(e.Items) == 0 {
			return p.DoorState(e.Exit.Door) > state
		}
		return slices.ContainsFunc(e.Items, func(item house.ItemID) bool { return p.State(world.Item(item)) > state })
	}
	switch e.Kind {
	case house.OpenEffect:
		return tighterThan(house.Open)
	case house.UnlockEffect:
		return tighterThan(house.Closed)
	case house.LightEffect:
		return len(e.Items) == 0 && p.Dark(e.Room) || slices.ContainsFunc(e.Items, func(item house.ItemID) bool { return !p.Burning(item) })
	case house.RevealEffect:
		return slices.ContainsFunc(e.Items, func(item house.ItemID) bool { return p.Hidden(item) && !p.IsGone(item) })
	default:
		return e.Kind == house.WinEffect && p.search.roaming == nil
	}
}

// helps reports whether a built-in verb gains something by its own rule.
func (p *position) helps(c world.Command) bool {
	item, declared := c.Object.Item, &p.House.Items[c.Object.Item]
	switch c.Verb {
	case world.Take:
		return !declared.Fixed && !p.Holds(item)
	case world.Open:
		return p.State(c.Object) == house.Closed && !p.OwnsVerb(item, c.Verb)
	case house.Unlock:
		return p.State(c.Object) == house.Locked
	case house.Eat, house.Drink:
		return declared.Action == c.Verb && p.hungry()
	default:
		return p.search.isClue[item] && !p.Noticed(item) && c.Verb == studyVerb(declared) && !p.OwnsVerb(item, c.Verb)
	}
}

// studyVerb returns the verb that shows an item's text.
func studyVerb(item *house.Item) house.Verb {
	if item.Action == house.Peruse {
		return house.Peruse
	}
	return world.Examine
}

func (p *position) hungry() bool { return p.search.heavy && !p.Energetic() }

// risky reports whether a command could lose the game, or something that matters.
func (p *position) risky(room house.RoomID, c world.Command) bool {
	if c.Object.Kind != world.AnItem {
		return false
	}
	triggers := p.SetsOff(room, c)
	// What only these triggers want has served its turn once they have run.
	missed := func(item house.ItemID) bool {
		return !p.IsGone(item) && (p.search.precious[item] ||
			slices.ContainsFunc(p.search.mentions[item], func(t *house.Trigger) bool { return !slices.Contains(triggers, t) }))
	}
	if item := &p.House.Items[c.Object.Item]; isMeal(item) && item.Action == c.Verb && !item.Fixed && missed(c.Object.Item) {
		return true
	}
	return slices.ContainsFunc(triggers, func(t *house.Trigger) bool {
		return p.search.harms(t, func(item house.ItemID) bool {
			return missed(item) || isMeal(&p.House.Items[item]) && p.hungry() && !p.IsGone(item)
		})
	})
}

// harms reports whether a trigger loses the game, or removes an item that would be missed.
func (s *search) harms(t *house.Trigger, missed func(house.ItemID) bool) bool {
	return !s.charmed && slices.ContainsFunc(t.Effects, func(e house.Effect) bool {
		return e.Kind == house.LoseEffect || e.Kind == house.RemoveEffect && slices.ContainsFunc(e.Items, missed)
	})
}
