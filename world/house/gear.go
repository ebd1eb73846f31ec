package house

import (
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/physics"
)

// Gear is an item's figures as a weapon or as armour.
type Gear struct {
	Blow   physics.Blow
	Armour physics.Armour
}

// armoury gives gear its figures by its name. The first entry of each action is its default.
var armoury = []struct {
	action Verb
	words  string
	Gear
}{
	{Wield, "club stick cudgel poker pan broom bat", Gear{Blow: blow(1500, 10, 900)}},
	{Wield, "dagger knife scissors", Gear{Blow: blow(500, 13, 12)}},
	{Wield, "sword sabre cutlass rapier blade", Gear{Blow: blow(1200, 12, 50)}},
	{Wield, "axe hatchet cleaver", Gear{Blow: blow(1800, 11, 90)}},
	{Wield, "hammer mace mallet", Gear{Blow: blow(2600, 10, 700)}},
	{Wield, "spear pike pitchfork", Gear{Blow: blow(1400, 11, 10)}},
	{Shoot, "bow", Gear{Blow: blow(35, 55, 3)}},
	{Shoot, "crossbow", Gear{Blow: blow(50, 60, 4)}},
	{Shoot, "catapult sling slingshot", Gear{Blow: blow(60, 32, 120)}},
	{Wear, "leather jerkin coat", Gear{Armour: leather}},
	{Wear, "mail chainmail hauberk", Gear{Armour: mail}},
	{Wear, "plate breastplate helmet armour armor shield", Gear{Armour: plate}},
}

func gearFor(item *Item) Gear {
	suits := func(i int) string {
		if armoury[i].action != item.Action {
			return ""
		}
		return armoury[i].words
	}
	// "Leather armour" is leather: the material counts before the last word.
	name := item.Name
	if key := string(name.Key()); strings.Contains(key, "leather") || strings.Contains(key, "mail") {
		name = Name(strings.NewReplacer("armour", "", "armor", "", "helmet", "", "coat", "").Replace(key))
	}
	at := lastKnown(name, len(armoury), suits)
	for i := 0; at < 0 && i < len(armoury); i++ {
		if suits(i) != "" {
			at = i
		}
	}
	if at < 0 {
		return Gear{}
	}
	return armoury[at].Gear
}

func armourFigures(a *physics.Armour) map[string]figure {
	return map[string]figure{
		"elasticity": {&a.Elasticity, 0, 100}, "thickness": {&a.Thickness, 1, 1000}, "area": {&a.Area, 0, 100_000},
		"breaking": {&a.Breaking, 0, 100_000}, "plastic": {&a.Plastic, 0, 100_000}, "toughness": {&a.Toughness, 0, 10_000},
		"hardness": {&a.Hardness, 0, 100_000}, "durability": {&a.Durability, 1, 100_000},
	}
}

func isGearOption(o syntax.Option) bool {
	_, ofBlow := blowFigures(&physics.Blow{})[o.Key]
	_, ofArmour := armourFigures(&physics.Armour{})[o.Key]
	return ofBlow || ofArmour
}

// equip gives a weapon or armour its figures, once its action is known.
func (r *Resolver) equip(item *Item, options []syntax.Option) {
	figures := map[string]figure{}
	if item.Action == Wield || item.Action == Shoot || item.Action == Wear {
		gear := gearFor(item)
		item.Gear, figures = &gear, blowFigures(&gear.Blow)
		if item.Action == Wear {
			figures = armourFigures(&gear.Armour)
		}
	}
	for _, o := range options {
		if !r.setFigure(figures, o) {
			r.warn(o.Span, quoteOption(o)+" is ignored; mass, velocity and area are for USE wield and USE shoot, and armour's figures for USE wear")
		}
	}
}
