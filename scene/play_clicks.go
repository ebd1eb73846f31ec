package scene

import (
	"cmp"
	"image"
	"slices"

	"latchkey/input/parse"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/house"
)

// pick finds what is at a point of the stage. A label stands for what it names.
func (p *play) pick(at image.Point) picture.Pick {
	pick := p.stage.Pick(at)
	if box := p.stage.PlayerBox(); at.In(box) && pick.Target.Kind&world.Things == 0 && p.hasOwnMenu() {
		return picture.Pick{Room: p.game().Player().Room, Target: world.Self(), Box: box}
	}
	for _, tag := range p.labels {
		if box, found := p.stage.Locate(tag.Target); at.In(tag.Box) && found && pick.Target.Kind&world.Things == 0 {
			return picture.Pick{Room: p.game().Player().Room, Target: tag.Target, Box: box}
		}
	}
	return pick
}

func (p *play) canReach(t world.Target) bool {
	return t.Kind == world.Oneself || t.Kind&world.Things != 0 && slices.Contains(p.things(), t)
}

// things returns the creatures in sight, the doors, and the items in reach.
func (p *play) things() []world.Target {
	return append(p.game().Night().CreaturesHere(), p.game().Targets()...)
}

// click goes to the room picked, and there does the obvious thing.
func (p *play) click(pick picture.Pick) {
	if pick.Room == house.NoRoom {
		return
	}
	p.stage.Hurry()
	if pick.Room != p.game().Player().Room && !p.session.Issue(world.Command{Verb: world.Go, Object: world.Room(pick.Room)}) {
		return
	}
	if pick.Target.Kind == world.ATile {
		p.walkTo(pick)
	} else if !p.game().IsOver() {
		p.use(pick.Target)
	}
}

// walkTo also examines any furniture that was picked. A rug is for walking on, and is examined once the player stands there.
func (p *play) walkTo(pick picture.Pick) {
	g := p.game()
	wasThere := g.Player().Tile == pick.Target.Tile
	p.session.Do(world.Command{Verb: world.Go, Object: pick.Target})
	if p.canSee(pick.Piece) && (!g.PieceOf(pick.Piece).Flat || wasThere) {
		p.session.Issue(world.Command{Verb: world.Examine, Object: pick.Piece})
	}
}

func (p *play) canSee(piece world.Target) bool {
	return !p.game().IsOver() && slices.Contains(p.game().Furniture(), piece)
}

// use does the obvious thing with a door, an item or a creature. If there is more to do with it, its menu follows.
func (p *play) use(t world.Target) {
	if !p.canReach(t) {
		return
	}
	if t.Kind == world.Oneself {
		p.offer(t, p.stage.PlayerBox())
		return
	}
	chain := p.game().Obvious(t)
	if chain[0].Verb == world.Keycode {
		p.issue(chain...)
		return
	}
	anchor := p.boxOf(t)
	if p.session.Issue(chain...) && p.hasMoreToOffer(t, chain[0].Verb) {
		p.offer(t, anchor)
	}
}

// hasMoreToOffer reports whether a click leaves something that a player would
// otherwise miss: a container's contents, a fixed thing's own verbs, or watching a sleeper.
func (p *play) hasMoreToOffer(t world.Target, done house.Verb) bool {
	g := p.game()
	switch {
	case p.visit != nil || g.IsOver() || !p.canReach(t):
		return false
	case t.Kind == world.ACreature:
		return done == world.Examine && world.BuiltIn(world.Watch).Suits(g, t)
	case t.Kind != world.AnItem || g.Holds(t.Item) || g.IsPerson(t):
		return false
	}
	return slices.ContainsFunc(p.offers(t), func(c world.Command) bool {
		involvesAnother := c.Object != t || c.With.Kind != world.Nothing
		isAuthors := world.VerbIn(g, c.Verb) == nil
		isSpecial := c.Verb == house.Light || c.Verb == world.Answer || c.Verb == house.Read && done != house.Read
		return involvesAnother || isAuthors || isSpecial
	})
}

// follow acts on a name or a command that was clicked in the console.
func (p *play) follow(span prose.Span, box image.Rectangle) {
	switch t := span.Target; {
	case span.Command != "":
		p.submit(span.Command)
	case t.Kind == world.ARoom:
		p.issue(world.Command{Verb: world.Go, Object: t})
	case t.Kind == world.AnItem && p.game().Holds(t.Item):
		p.offer(t, box)
	default:
		p.stage.Hurry()
		p.use(t)
	}
}

// describe names a door or an item, with its state.
func describe(g *world.Game, t world.Target) string {
	if t.Kind == world.Oneself {
		return cmp.Or(g.House.Player.Name, "You").Shown()
	}
	name := parse.Name(g, t)
	if t.Kind == world.ADoor {
		if beyond := g.House.End(t.Exit.Back()).Room; g.Seen(beyond) {
			name += ", to " + parse.Name(g, world.Room(beyond))
		}
	}
	if state := prose.State(g, t); state != "" {
		name += " · " + state
	}
	return name
}

// outcome says in a few words what the obvious thing to do with a target is.
func outcome(g *world.Game, t world.Target) string {
	if t.Kind == world.Oneself {
		return "choose what to do"
	}
	switch c := g.Obvious(t)[0]; {
	case c.Verb == house.Unlock:
		return "unlock with " + parse.Name(g, g.KeyFor(t))
	case c.Verb == world.Keycode:
		return "type the code"
	case (c.Verb == world.Go || c.Verb == world.Open) && g.State(t) == house.Locked, t.Kind == world.ADoor && !g.House.LeadsOut(t.Exit):
		return "try it"
	default:
		return string(c.Verb)
	}
}
