package scene

import (
	"image"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/input/parse"
	"latchkey/render/picture"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/house"
)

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
	offers = append(offers, g.Offers(t)...)
	if t.Kind != world.Oneself {
		return offers
	}
	for item := range g.ItemsAt(world.Floor(g.Player().Room)) {
		if !g.Plan.Theme.IsDrawn(&g.House.Items[item]) { // so there is nothing else to point at
			offers = append(offers, world.Command{Verb: world.Examine, Object: world.Item(item)})
		}
	}
	return offers
}

// hasOwnMenu reports whether a click on the player has anything to offer.
func (p *play) hasOwnMenu() bool { return len(p.offers(world.Self())) > 0 }

// boxOf returns where something is on the screen, or else where the player is.
func (p *play) boxOf(t world.Target) image.Rectangle {
	if box, found := p.stage.Locate(t); found {
		return box
	}
	if t.Kind == world.AnItem && p.game().InReach(t.Item) {
		if outer, _ := p.game().Outermost(t.Item); !p.game().Holds(outer) && outer != t.Item {
			return p.boxOf(world.Item(outer))
		}
		if p.isCarried(t) {
			return p.panel.Pocket(t.Item)
		}
	}
	return p.stage.PlayerBox()
}

// offer opens the menu of a door's or an item's verbs. A verb with many uses, such as giving each held thing, is one line that leads to them.
func (p *play) offer(t world.Target, anchor image.Rectangle) {
	const mostListed = 3
	heading, offers := describe(p.game(), t), p.offers(t)
	usesOf := map[house.Verb][]ui.Button{}
	for _, c := range offers {
		if c.With.Kind != world.Nothing {
			usesOf[c.Verb] = append(usesOf[c.Verb], p.offerButton(t, c, anchor))
		}
	}
	var buttons []ui.Button
	isListed := map[house.Verb]bool{}
	for _, c := range offers {
		switch uses := usesOf[c.Verb]; {
		case c.With.Kind == world.Nothing || len(uses) <= mostListed:
			buttons = append(buttons, p.offerButton(t, c, anchor))
		case !isListed[c.Verb]:
			isListed[c.Verb] = true
			buttons = append(buttons, ui.Button{Label: submenuLabel(c.Verb), Listed: true, Press: func() { p.menu(heading, anchor, uses) }})
		}
	}
	p.menu(heading, anchor, buttons)
}

func submenuLabel(verb house.Verb) string { return strings.TrimSuffix(string(verb), " to") + "…" }

// offerButton returns a command's line in the menu of a target. What is inside the target stands out, and has a menu of its own.
func (p *play) offerButton(t world.Target, c world.Command, anchor image.Rectangle) ui.Button {
	g := p.game()
	b := ui.Button{Label: parse.Spell(g, c), Listed: true, Press: p.app.closing(func() { p.choose(c) })}
	if c.Object == t || c.Object.Kind != world.AnItem {
		return b
	}
	if t.Kind == world.Oneself {
		b.Press = p.app.closing(func() { p.use(c.Object) })
		return b
	}
	b.Icon = picture.Icon(g, c.Object.Item)
	if c.With != t {
		more := "more for " + parse.Name(g, c.Object)
		b.Primary = true
		b.More = &ui.Button{Label: "···", ID: more, Spoken: more, Press: func() { p.offer(c.Object, anchor) }}
	}
	return b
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
	if container.Kind == world.AnItem && p.canReach(container) && !g.IsOver() && p.offers(container)[0].Object != container {
		p.offer(container, p.boxOf(container))
	}
}

func (p *play) menuWidth(buttons []ui.Button, least, most float64) float64 {
	sheet, width := p.app.view(), least
	for _, b := range buttons {
		width = max(width, min(sheet.MenuWidth(b), most))
	}
	return width
}

func (p *play) menu(heading string, anchor image.Rectangle, buttons []ui.Button) {
	p.app.push(&dialog{width: p.menuWidth(buttons, 250, 440), anchor: anchor, fill: func(c *ui.Column) {
		c.Text(heading, c.Row(22).Inset(c.Px(2)), ui.Small().In(assets.Gold), ui.Left)
		for _, b := range buttons {
			c.Button(c.Row(36), b)
		}
	}})
}

// offerNearby opens the menu of what is ahead, or else a list of all that is in the room.
func (p *play) offerNearby() {
	g := p.game()
	if ahead := g.Ahead(); ahead.Kind != world.Nothing {
		p.offer(ahead, p.boxOf(ahead))
		return
	}
	here := slices.DeleteFunc(p.things(), p.isCarried)
	if p.hasOwnMenu() {
		here = append(here, world.Self())
	}
	p.list("Here", here)
}

func (p *play) offerHeld() {
	p.list("Holding", slices.DeleteFunc(p.game().Targets(), func(t world.Target) bool { return !p.isCarried(t) }))
}

func (p *play) isCarried(t world.Target) bool {
	return t.Kind == world.AnItem && p.game().Carries(t.Item)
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
