package world

import (
	"slices"

	"latchkey/world/house"
)

func lockVerbs() []*Verb {
	inState := func(state house.State) func(*Game, Target) bool {
		return func(g *Game, t Target) bool { return g.hasLid(t) && g.State(t) == state }
	}
	hasLid := func(g *Game, c Command) bool { return g.hasLid(c.Object) }
	return []*Verb{{
		Name: Open, Object: ADoor | AnItem, Usage: "open DIR, open ITEM", Help: "open a door or a container",
		rule: (*Game).open, suits: inState(house.Closed), native: hasLid, wanted: anyOf(hasDoors, hasLids),
	}, {
		Name: Close, Synonyms: words{"shut"}, Object: ADoor | AnItem, Usage: "close DIR, close ITEM", Help: "close it again",
		rule: (*Game).close, suits: inState(house.Open), native: hasLid, wanted: anyOf(hasDoors, hasLids),
	}, {
		Name: house.Unlock, Object: ADoor | AnItem, Usage: "unlock DIR", Help: "unlock it with a key that you hold",
		rule: (*Game).unlock, suits: inState(house.Locked), native: hasLid, wanted: hasKeys,
	}, {
		Name: Lock, Object: ADoor | AnItem, Usage: "lock DIR", Help: "lock a closed door with that key",
		rule: (*Game).lock, native: hasLid, wanted: hasKeys,
		suits: func(g *Game, t Target) bool { return inState(house.Closed)(g, t) && g.hasKeyFor(t) },
	}, {
		Name: Keycode, Synonyms: words{"code", "type", "enter code"}, Object: ADoor | AnItem, TakesText: true, Usage: "keycode DIR CODE", Help: "type a code on a keypad",
		rule:   (*Game).keycode,
		suits:  func(g *Game, t Target) bool { return g.State(t) == house.Locked && g.LockOf(t).Code != "" },
		wanted: hasCodes, native: func(g *Game, c Command) bool { return g.LockOf(c.Object).Code != "" },
	}}
}

func (g *Game) hasLid(t Target) bool {
	return t.Kind == ADoor || t.Kind == AnItem && g.House.Items[t.Item].HasLid()
}

func (g *Game) stateOf(t Target) *house.State {
	if t.Kind == ADoor {
		return &g.doors[t.Exit.Door]
	}
	return &g.items[t.Item].lid
}

// State returns how a door or a container stands.
func (g *Game) State(t Target) house.State { return *g.stateOf(t) }

// LockOf returns the lock of a door or a container.
func (g *Game) LockOf(t Target) house.Lock {
	if t.Kind == ADoor {
		return g.House.Doors[t.Exit.Door].Lock
	}
	return g.House.Items[t.Item].Lock
}

// KeyFor returns a held key that fits a door or a container, or the zero Target.
func (g *Game) KeyFor(t Target) Target {
	lock := g.LockOf(t)
	keys := slices.Values(lock.Keys)
	if lock.TakesAnyKey() {
		keys = g.all(Hands())
	}
	for key := range keys {
		if g.Holds(key) && !g.Hidden(key) && g.House.Fits(key, lock) {
			return Item(key)
		}
	}
	return Target{}
}

func (g *Game) hasKeyFor(t Target) bool { return g.KeyFor(t).Kind != Nothing }

func (g *Game) setState(t Target, to house.State, key Target) Reason {
	g.emit(StateChanged{Target: t, From: g.State(t), To: to, Key: key})
	change(g, g.stateOf(t), to)
	return succeeded
}

func (g *Game) open(c Command) Reason {
	if !g.hasLid(c.Object) {
		return HasNoLid
	}
	if g.State(c.Object) == house.Open {
		return AlreadyOpen
	}
	g.walker().approach(c.Object)
	if g.State(c.Object) == house.Locked {
		if c.With.Kind == Nothing {
			return IsLocked
		}
		why := g.perform(Command{Verb: house.Unlock, Object: c.Object, With: c.With})
		if why != succeeded || !g.canGoOn(c.Object) {
			return why
		}
	}
	if c.Object.Kind == ADoor && g.House.Doors[c.Object.Exit.Door].Heavy && !g.energetic {
		return TooHeavy
	}
	return g.setState(c.Object, house.Open, Target{})
}

// canGoOn reports whether the effects of unlocking have left anything to open.
func (g *Game) canGoOn(t Target) bool {
	return !g.IsOver() && g.atHand(t) && g.State(t) == house.Closed
}

func (g *Game) close(c Command) Reason {
	if !g.hasLid(c.Object) {
		return HasNoLid
	}
	if g.State(c.Object) != house.Open {
		return AlreadyClosed
	}
	g.walker().approach(c.Object)
	return g.setState(c.Object, house.Closed, Target{})
}

// unlock turns a held key. The door stays closed.
func (g *Game) unlock(c Command) Reason {
	if !g.hasLid(c.Object) {
		if g.House.Items[c.Object.Item].Action == house.Unlock {
			return g.useKey(c)
		}
		return HasNoLid
	}
	if g.State(c.Object) != house.Locked {
		return NotLocked
	}
	return g.turnKey(c, house.Closed)
}

func (g *Game) lock(c Command) Reason {
	if !g.hasLid(c.Object) {
		return HasNoLid
	}
	switch g.State(c.Object) {
	case house.Locked:
		return AlreadyLocked
	case house.Open:
		return IsOpen
	default:
		return g.turnKey(c, house.Locked)
	}
}

func (g *Game) turnKey(c Command, to house.State) Reason {
	g.walker().approach(c.Object)
	lock, key := g.LockOf(c.Object), c.With
	if key.Kind == Nothing {
		key = g.KeyFor(c.Object)
	}
	hasKeyhole := lock.TakesAnyKey() || len(lock.Keys) > 0
	switch {
	case !hasKeyhole && lock.Code != "" && to == house.Closed:
		return NeedsCode
	case !hasKeyhole:
		return NoKeyhole
	case key.Kind != AnItem:
		return NoKey
	case !g.Holds(key.Item):
		return ToolNotHeld
	case !g.House.Fits(key.Item, lock):
		return WrongKey
	}
	return g.setState(c.Object, to, key)
}

func (g *Game) keycode(c Command) Reason {
	code := g.LockOf(c.Object).Code
	if code == "" {
		return NoKeypad
	}
	if g.State(c.Object) != house.Locked {
		return NotLocked
	}
	g.walker().approach(c.Object)
	if house.Name(c.Text).Key() != house.Name(code).Key() {
		return WrongCode
	}
	return g.setState(c.Object, house.Closed, Target{})
}
