package scene

import (
	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
	"latchkey/world"
	"latchkey/world/plaintext"
)

// nightButtons are the verbs of a house with creatures that have nothing to click on.
func (p *play) nightButtons() []ui.Button {
	sneak := p.verbButton("Sneak", world.Sneak)
	sneak.Primary = p.game().Night().Status().Sneaking
	return []ui.Button{sneak, p.verbButton("Listen", world.Listen), p.verbButton("Wait", world.Wait)}
}

// askForClass offers the classes once, as a game begins among creatures that mean harm.
func (p *play) askForClass() {
	g := p.game()
	if p.classAsked || !g.House.HasFoe() || g.Night().Status().Class != "" {
		return
	}
	p.classAsked = true
	d := &dialog{firm: true, width: 500, fill: func(c *ui.Column) {
		c.Say(p.session.House.Title(), ui.Heading(), ui.Left)
		c.Say(g.House.Intro, ui.Body().In(assets.Sand), ui.Left)
		c.Say("You are not alone here. Choose what you are.", ui.Body(), ui.Left)
		for _, class := range world.Classes() {
			c.Button(c.Row(44), ui.Button{
				Label: plaintext.Capitalised(string(class)), Icon: assets.Standard().Named("class_" + string(class)),
				Press: p.app.closing(func() { p.issue(world.Command{Verb: world.ChooseClass, Text: string(class)}) }),
			})
			c.Say(prose.ClassHelp(class), ui.Small(), ui.Left)
		}
		c.Buttons(ui.Button{Label: "None of these", Press: p.app.pop})
	}}
	// Someone who would rather type it can.
	d.handle = func(f input.Frame) {
		if f.Text != "" {
			p.app.pop()
			p.handle(f)
		}
	}
	p.app.push(d)
}
