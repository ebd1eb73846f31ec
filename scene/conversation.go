package scene

import (
	"image"
	"slices"
	"strconv"

	"latchkey/assets"
	"latchkey/assets/figure"
	"latchkey/input/parse"
	"latchkey/render/picture"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/plaintext"
)

// exchange is what a person has just said, and what can be asked next.
type exchange struct {
	person world.Target
	speech []prose.Line
	sequel []string // what the story said next, which a player who is reading the card would miss
	topics []world.Topic
	// presented is set if something was given or shown, after which no topics are offered.
	presented bool
}

// exchangeIn returns the exchange that a command has led to, or nil if it was none.
func exchangeIn(g *world.Game, c world.Command, events []world.Event) *exchange {
	x := &exchange{person: c.Object}
	switch c.Verb {
	case world.Talk, world.Ask, world.Answer:
	case world.Give, world.ShowTo:
		x.person, x.presented = c.With, true
	default:
		return nil
	}
	if !g.IsPerson(x.person) || g.IsOver() {
		return nil
	}
	x.speech = prose.Speech(g, events)
	x.sequel = saidIn(events[len(g.Reply(events)):])
	for _, event := range events {
		if offered, is := event.(world.TopicsOffered); is {
			x.topics = offered.Topics
		}
	}
	if len(x.speech)+len(x.topics) == 0 {
		return nil
	}
	return x
}

// conversationDialog shows an exchange beside whoever speaks. Typing closes it, as it does a menu.
func (p *play) conversationDialog(x *exchange) *dialog {
	g, buttons := p.game(), p.questionButtons(x)
	speakers := func() image.Rectangle { return p.boxOf(x.person).Union(p.stage.PlayerBox()) }
	anchor := speakers()
	if p.canReach(x.person) && len(p.offers(x.person)) > 2 { // beyond talking and examining
		buttons = append(buttons, ui.Button{Label: "Something else…", ID: "something else", Listed: true, Press: p.app.closing(func() { p.offer(x.person, anchor) })})
	}
	buttons = append(buttons, ui.Button{Label: "Goodbye", Listed: true, Press: p.app.pop})
	next := "Goodbye"
	if fresh := slices.IndexFunc(x.topics, func(topic world.Topic) bool { return !topic.Heard }); fresh >= 0 {
		next = buttons[fresh].ID
	}
	return &dialog{width: p.menuWidth(buttons, 380, 620), anchor: anchor, keepTo: &p.panel.Stage, spares: speakers, prefer: next, fill: func(c *ui.Column) {
		const portrait = 2 * figure.PortraitSize
		heading := c.Row(portrait)
		c.Sprite(picture.Portrait(g, x.person.Item), ui.CutLeft(&heading, c.Px(portrait), c.Px(12)))
		name := plaintext.Capitalised(parse.Name(g, x.person))
		c.Text(name, heading, c.Shrunk(name, heading.Dx(), ui.Heading(), ui.Body().Size), ui.Left)
		for _, line := range x.speech {
			c.Say(line.String(), ui.Body().In(assets.Cream), ui.Left)
		}
		for _, words := range x.sequel {
			c.Say(words, ui.Body(), ui.Left)
		}
		for _, b := range buttons {
			c.Button(c.Row(36), b)
		}
	}}
}

// questionButtons returns a button for each topic, or after a gift, one that leads to the topics.
func (p *play) questionButtons(x *exchange) (buttons []ui.Button) {
	if x.presented && p.canReach(x.person) {
		talk := world.Command{Verb: world.Talk, Object: x.person}
		return []ui.Button{{Label: "Talk", Listed: true, Press: p.app.closing(func() { p.issue(talk) })}}
	}
	for i, topic := range x.topics {
		b := ui.Button{
			Label: strconv.Itoa(i+1) + ". " + topic.Text, ID: parse.Spell(p.game(), topic.Ask), Listed: true, Dim: topic.Heard,
			Press: p.app.closing(func() { p.issue(topic.Ask) }),
		}
		if topic.Heard {
			b.Detail = "asked"
		}
		buttons = append(buttons, b)
	}
	return buttons
}
