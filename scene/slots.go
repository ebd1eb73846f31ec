package scene

import (
	"maps"
	"slices"

	"latchkey/render/ui"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plaintext"
)

// slotsDialog offers the numbered slots, and any saves that were named by typing.
func (p *play) slotsDialog(verb house.Verb) *dialog {
	a, kept := p.app, p.savedSlots()
	slots := store.NumberedSlots()
	for _, slot := range slices.Sorted(maps.Keys(kept)) {
		if !slices.Contains(slots, slot) {
			slots = append(slots, slot)
		}
	}
	return &dialog{width: 400, fill: func(c *ui.Column) {
		c.Say(plaintext.Capitalised(string(verb)), ui.Heading(), ui.Left)
		for _, slot := range slots {
			game, filled := kept[slot]
			b := ui.Button{Label: slotLabel(slot), Detail: "empty"}
			if filled {
				b.Detail = describeSlot(game)
			}
			if verb == world.Save {
				b.Press = func() { p.saveIn(slot) }
			} else if filled {
				b.Press = p.slotCommand(world.Load, slot)
			}
			c.Buttons(b)
		}
		last := []ui.Button{{Label: "Back", Press: a.pop}}
		if verb == world.Load {
			last = append(last, a.opener(earlierGamesLabel, p.earlierGamesDialog))
		}
		c.Buttons(last...)
	}}
}

func (p *play) savedSlots() map[store.Slot]store.Summary {
	kept := map[store.Slot]store.Summary{}
	for _, game := range p.app.Store.Slots(p.session.House.ID) {
		kept[game.Slot] = game
	}
	return kept
}

func slotLabel(slot store.Slot) string {
	if slices.Contains(store.NumberedSlots(), slot) {
		return "Slot " + slot.String()
	}
	return plaintext.Printable(slot.String())
}

func describeSlot(game store.Summary) string {
	if game.Room == "" {
		return "cannot be read"
	}
	return session.Place(game)
}

func (p *play) slotCommand(verb house.Verb, slot store.Slot) func() {
	return p.app.closing(func() { p.issue(world.Command{Verb: verb, Text: slot.String()}) })
}

// saveIn looks at the slot again, since another sitting may have filled it while the menu was open.
func (p *play) saveIn(slot store.Slot) {
	a, save := p.app, p.slotCommand(world.Save, slot)
	game := p.savedSlots()[slot]
	if game.Room == "" {
		save()
		return
	}
	a.confirm("Save over "+slotLabel(slot)+"?", session.Place(game)+". It will move to your earlier games.", save)
}
