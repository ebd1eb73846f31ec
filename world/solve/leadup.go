package solve

import (
	"latchkey/world"
	"latchkey/world/house"
)

// leadUp reports whether a command can be made to work, and returns what must
// come before it: a held item is put down to be taken, and an open chest closed
// to be opened.
func (p *position) leadUp(c world.Command) (before []world.Command, possible bool) {
	item, declared := c.Object.Item, &p.House.Items[c.Object.Item]
	owned := p.OwnsVerb(item, c.Verb)
	switch {
	case c.Verb == world.Put && !owned && c.With.Kind != world.Nothing && p.House.Items[c.With.Item].Container:
		return nil, p.Holds(item) && p.State(c.With) == house.Open && !p.Encloses(item, c.With.Item)
	case c.With.Kind != world.Nothing && !p.usable(c.With.Item):
		return nil, false
	case c.Verb == world.Take && p.Holds(item):
		return []world.Command{{Verb: world.Release, Object: c.Object}}, c.With != c.Object
	case c.Verb == world.Take:
		return nil, true
	case c.Verb == world.Release:
		return nil, p.Holds(item)
	case declared.Container && !owned && turnsLid(c.Verb):
		return p.leadUpToLid(c)
	}
	return nil, declared.Action != c.Verb || p.usable(item)
}

// usable reports whether an item could serve as a tool, or for its action.
func (p *position) usable(item house.ItemID) bool {
	return p.Holds(item) || p.House.Items[item].Fixed
}

func turnsLid(verb house.Verb) bool {
	return verb == world.Open || verb == world.Close || verb == world.Lock || verb == house.Unlock
}

// leadUpToLid shuts a container as far as a command needs. Opening it is left to the sweep.
func (p *position) leadUpToLid(c world.Command) (before []world.Command, possible bool) {
	needs := map[house.Verb]house.State{world.Close: house.Open, world.Open: house.Closed, world.Lock: house.Closed, house.Unlock: house.Locked}[c.Verb]
	key := c.With
	if key.Kind == world.Nothing {
		key = p.KeyFor(c.Object)
	}
	hasKey := key.Kind != world.Nothing && p.Holds(key.Item) && p.House.Fits(key.Item, p.LockOf(c.Object))
	if p.State(c.Object) > needs || !hasKey && (c.Verb == world.Lock || c.Verb == house.Unlock) {
		return nil, false
	}
	shutting := []house.Verb{house.Open: world.Close, house.Closed: world.Lock}
	for _, verb := range shutting[p.State(c.Object):needs] {
		if p.OwnsVerb(c.Object.Item, verb) {
			return nil, false
		}
		before = append(before, world.Command{Verb: verb, Object: c.Object})
	}
	return before, true
}
