package physics

// Energy is in millijoules.
type Energy int64

// Joule is one joule.
const Joule Energy = 1000

// Blow is something that hits.
type Blow struct {
	Mass     int // grams
	Velocity int // metres a second
	Area     int // square millimetres
}

// Energy returns ½mv², with the velocity at a percentage of the usual.
func (b Blow) Energy(percent int) Energy {
	v := Energy(b.Velocity * percent)
	return Energy(b.Mass) * v * v / (2 * 100 * 100)
}

// Armour is a material, as made into one layer.
type Armour struct {
	Elasticity int // the percentage of a crushing blow that it absorbs
	Thickness  int // millimetres
	Area       int // square centimetres over which it spreads a blow
	Breaking   int // millijoules a square millimetre
	Plastic    int // the joules that it takes without wear
	Toughness  int // the joules that it costs to pierce, a millimetre
	Hardness   int // millijoules a square millimetre
	Durability int // the joules of wear that leave nothing of it
}

// Layer is armour as it is now.
type Layer struct {
	Armour
	Wear Energy
}

// Condition returns the percentage of a layer's protection that is left.
func (l Layer) Condition() int {
	whole := Energy(max(l.Durability, 1)) * Joule
	return int(max(whole-l.Wear, 0) * 100 / whole)
}

// remaining returns what wear leaves of one of the armour's figures, in hundredths.
func (l Layer) remaining(value int) Energy { return Energy(value * l.Condition()) }

// pierceThreshold is the most energy that a blow of some area can have and not pierce.
func (l Layer) pierceThreshold(area int) Energy {
	return l.remaining(l.Breaking+l.Hardness) * Energy(area) / 100
}

// cushion returns what a crushing blow carries through.
func (l Layer) cushion(e Energy) Energy {
	const halvingArea = 1000
	unabsorbed := e * (100*100 - min(l.remaining(l.Elasticity), 100*100)) / (100 * 100)
	return unabsorbed * halvingArea * 100 / (halvingArea*100 + l.remaining(l.Area))
}

// Passage is what a blow did at one layer.
type Passage struct {
	Pierced bool
	In, Out Energy
	Wear    Energy
}

// Impact is all that a blow did.
type Impact struct {
	Layers []Passage // those that it met, the outermost first
	body   Energy
	Spared int // the damage left undone because it passed right through the body
	Damage int
}

// Strike follows a blow through layers, the outermost first, into a body of some full health.
func Strike(energy Energy, area int, layers []Layer, fullHealth int) Impact {
	const energyPerPoint, passesThrough = 4 * Joule, 5000
	var impact Impact
	var bruise Energy
	piercing := true
	for _, layer := range layers {
		p := Passage{In: energy, Pierced: energy > layer.pierceThreshold(area), Wear: max(energy-Energy(layer.Plastic)*Joule, 0)}
		if p.Pierced {
			p.Out = max(energy-layer.remaining(layer.Toughness*layer.Thickness)*Joule/100, 0)
			// Before it gave way, the layer was driven in with all that it could bear.
			bruise = max(bruise, layer.cushion(layer.pierceThreshold(area)))
		} else {
			p.Out = layer.cushion(energy)
		}
		impact.Layers = append(impact.Layers, p)
		energy = p.Out
		piercing = p.Pierced
		if !piercing {
			break
		}
	}
	impact.body = max(energy, bruise)
	impact.Damage = int((impact.body + energyPerPoint/2) / energyPerPoint)
	if piercing && energy > passesThrough*Energy(area) {
		impact.Spared = max(impact.Damage-max(fullHealth/3, 1), 0)
		impact.Damage -= impact.Spared
	}
	return impact
}
