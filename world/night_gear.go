package world

import (
	"latchkey/world/house"
	"latchkey/world/physics"
)

func gearVerbs() []*Verb {
	return []*Verb{{
		Name: house.Wield, Synonyms: words{"equip"}, Object: AnItem, Usage: "wield ITEM", Help: "ready a weapon",
		rule: (*Game).equip, suits: isSpare(house.Wield), native: isFor(house.Wield, house.Shoot), wanted: anyAction(house.Wield),
	}}
}

// Layer returns a piece of armour as it is now.
func (n *Night) Layer(item house.ItemID) physics.Layer {
	return physics.Layer{Armour: n.House.Items[item].Gear.Armour, Wear: n.items[item].wear}
}
