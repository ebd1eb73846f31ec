package scene

import (
	"image"
	"slices"
	"strings"
	"unicode"

	"latchkey/assets"
	"latchkey/input/parse"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
)

// pick finds what is at a point of the stage. A label stands for what it names.
func (p *play) pick(at image.Point) picture.Pick {
	pick := p.stage.Pick(at)
	for _, tag := range p.labels {
		if box, found := p.stage.Locate(tag.Target); at.In(tag.Box) && found && pick.Target.Kind&(world.ADoor|world.AnItem) == 0 {
			return picture.Pick{Room: p.game().Player().Room, Target: tag.Target, Box: box}
		}
	}
	return pick
}

func (p *play) canReach(t world.Target) bool {
	return t.Kind&(world.ADoor|world.AnItem) != 0 && slices.Contains(p.game().Targets(), t)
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
		p.session.Do(world.Command{Verb: world.Go, Object: pick.Target})
	} else if p.game().Ending().Outcome == world.Playing {
		p.use(pick.Target)
	}
}

// use does the obvious thing with a door or an item. Where a fixed thing has
// verbs of its own, or a container has things in it, the menu follows.
func (p *play) use(t world.Target) {
	if !p.canReach(t) {
		return
	}
	g := p.game()
	chain := g.Obvious(t)
	if chain[0].Verb == world.Keycode {
		p.issue(chain...)
		return
	}
	anchor := p.boxOf(t)
	if !p.session.Issue(chain...) || t.Kind != world.AnItem || !p.canReach(t) || g.Holds(t.Item) || g.Ending().Outcome != world.Playing {
		return
	}
	if slices.ContainsFunc(p.offers(t), func(c world.Command) bool { return c.Object != t || world.BuiltIn(c.Verb) == nil || c.With.Kind != 0 }) {
		p.offer(t, anchor)
	}
}

// offers returns a target's verbs, after the obvious ones for whatever shows inside it.
func (p *play) offers(t world.Target) (offers []world.Command) {
	g := p.game()
	if t.Kind == world.AnItem {
		for item := range g.ItemsAt(world.Within(t.Item)) {
			if g.InReach(item) {
				offers = append(offers, g.Obvious(world.Item(item))[0])
			}
		}
	}
	return append(offers, g.Offers(t)...)
}

// boxOf returns where something is on the screen, or else where the player is.
func (p *play) boxOf(t world.Target) image.Rectangle {
	if box, found := p.stage.Locate(t); found {
		return box
	}
	if t.Kind == world.AnItem && p.game().InReach(t.Item) {
		if outer, _ := p.game().Outermost(t.Item); !p.game().Holds(outer) && outer != t.Item {
			return p.boxOf(world.Item(outer))
		}
		return p.panel.Pocket(t.Item)
	}
	return p.stage.PlayerBox()
}

// offer opens the menu of a door's or an item's verbs.
func (p *play) offer(t world.Target, anchor image.Rectangle) {
	g := p.game()
	var buttons []ui.Button
	for _, c := range p.offers(t) {
		b := ui.Button{Label: parse.Spell(g, c), Listed: true, Press: p.app.closing(func() { p.choose(c) })}
		if c.Object != t {
			b.Icon, b.Primary = picture.Icon(g, c.Object.Item), true
		}
		buttons = append(buttons, b)
	}
	p.menu(describe(g, t), anchor, buttons)
}

// choose gives a command from a menu. A container that it opens or takes from is offered again.
func (p *play) choose(c world.Command) {
	g := p.game()
	container := c.Object
	if c.Verb == world.Take && g.Location(c.Object.Item).Where == world.InContainer {
		container = world.Item(g.Location(c.Object.Item).Container)
	} else if c.Verb != world.Open && c.Verb != world.Examine {
		container = world.Target{}
	}
	p.issue(c)
	if p.canReach(container) && g.Ending().Outcome == world.Playing && p.offers(container)[0].Object != container {
		p.offer(container, p.boxOf(container))
	}
}

func (p *play) menu(heading string, anchor image.Rectangle, buttons []ui.Button) {
	p.app.push(&dialog{name: "menu", width: 250, anchor: anchor, fill: func(c *ui.Column) {
		c.Text(heading, c.Row(22).Inset(c.Px(2)), ui.Small().In(assets.Gold), ui.Left)
		for _, b := range buttons {
			c.Button(c.Row(36), b)
		}
	}})
}

// offerNearby opens the menu of what is ahead, or else a list of all that is in the room.
func (p *play) offerNearby() {
	g := p.game()
	if ahead := g.Ahead(); ahead.Kind != 0 {
		p.offer(ahead, p.boxOf(ahead))
		return
	}
	p.list("Here", slices.DeleteFunc(g.Targets(), p.isCarried))
}

func (p *play) offerHeld() {
	p.list("Holding", slices.DeleteFunc(p.game().Targets(), func(t world.Target) bool { return !p.isCarried(t) }))
}

func (p *play) isCarried(t world.Target) bool {
	if t.Kind != world.AnItem {
		return false
	}
	outer, _ := p.game().Outermost(t.Item)
	return p.game().Holds(outer)
}

func (p *play) list(heading string, targets []world.Target) {
	g, anchor := p.game(), p.stage.PlayerBox()
	var buttons []ui.Button
	for _, t := range targets {
		b := ui.Button{Label: parse.Spell(g, world.Command{Object: t}), Listed: true, Press: func() { p.offer(t, anchor) }}
		if t.Kind == world.AnItem {
			b.Icon = picture.Icon(g, t.Item)
		}
		buttons = append(buttons, b)
	}
	if len(buttons) == 0 {
		buttons = append(buttons, ui.Button{Label: "nothing", Listed: true, Press: p.app.pop})
	}
	p.menu(heading, anchor, buttons)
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
	switch c := g.Obvious(t)[0]; {
	case c.Verb == house.Unlock:
		return "unlock with " + parse.Name(g, g.KeyFor(t))
	case c.Verb == world.Keycode:
		return "type the code"
	case (c.Verb == world.Go || c.Verb == world.Open) && g.State(t) == house.Locked:
		return "try it"
	default:
		return string(c.Verb)
	}
}

func capitalised(text string) string {
	letters := []rune(strings.TrimSpace(text))
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}
