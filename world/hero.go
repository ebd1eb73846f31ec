package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
)

// Class is a way of playing a house with creatures.
type Class string

// The classes.
const (
	Warrior Class = "warrior"
	Ranger  Class = "ranger"
	Thief   Class = "thief"
)

// Classes lists them.
func Classes() []Class { return []Class{Warrior, Ranger, Thief} }

// FullHealth is the player's health at the start.
const FullHealth = 60

// The figures of the classes. Times are in turns.
const (
	rageBelow, rageVigour, rageSpeed = 40, 125, 130 // percentages
	burstAt, burstSpeed              = 20, 200
	burstTime, burstCooldown         = 8, 60
	backstabFactor                   = 3
)

// hero is what the player has among creatures. Its fields are exported for the save's JSON.
type hero struct {
	Wounds     int   `json:"wounds,omitempty"`
	Class      Class `json:"class,omitempty"`
	Sneaking   bool  `json:"sneaking,omitempty"`
	SkillReady int   `json:"skillReady,omitempty"` // the tick from which the class's skill can be used
	BurstUntil int   `json:"burstUntil,omitempty"`
	BurstReady int   `json:"burstReady,omitempty"`
}

// Status is how the player stands among creatures.
type Status struct {
	Health           int
	Class            Class
	Skill            house.Verb
	Cooldown         int // turns until the skill is ready
	BurstCooldown    int
	Sneaking         bool
	Raging, Bursting bool
}

// Status returns the player's.
func (g *Game) Status() Status {
	h := g.hero
	turnsUntil := func(tick int) int { return max(tick-g.clock+turnTicks-1, 0) / turnTicks }
	health := max(FullHealth-h.Wounds, 0)
	return Status{
		Health: health, Class: h.Class, Skill: skills[h.Class].verb, Cooldown: turnsUntil(h.SkillReady), BurstCooldown: turnsUntil(h.BurstReady),
		Sneaking: h.Sneaking, Raging: h.Class == Warrior && 100*health < rageBelow*FullHealth, Bursting: g.clock < h.BurstUntil,
	}
}

// actionTicks is how long an action takes the player, and so how much the creatures get done meanwhile.
func (g *Game) actionTicks(walking bool) int {
	speed, status := 100, g.Status()
	if status.Bursting {
		speed = burstSpeed
	} else if status.Raging {
		speed = rageSpeed
	}
	if walking && status.Sneaking {
		speed /= 2
	}
	return turnTicks * 100 / speed
}

// softly returns a noise as the player makes it. A thief who sneaks makes none.
func (g *Game) softly(noise physics.Intensity) physics.Intensity {
	switch {
	case !g.hero.Sneaking:
		return noise
	case g.hero.Class == Thief:
		return 0
	}
	return noise * physics.Sneaking / physics.Footstep
}

func (g *Game) wound(damage int) {
	h, before := g.hero, g.Status()
	h.Wounds += damage
	change(g, &g.hero, h)
	switch now := g.Status(); {
	case now.Health == 0:
		change(g, &g.ending, Ending{Outcome: Lost, Slain: true})
	case now.Raging && !before.Raging:
		g.emit(Roused{Warrior})
	case h.Class == Ranger && 100*now.Health <= burstAt*FullHealth && g.clock >= h.BurstReady:
		h.BurstUntil, h.BurstReady = g.clock+burstTime*turnTicks, g.clock+burstCooldown*turnTicks
		change(g, &g.hero, h)
		g.emit(Roused{Ranger})
	}
}

func (g *Game) heal(most int) {
	if points := min(most, g.hero.Wounds); points > 0 {
		change(g, &g.hero.Wounds, g.hero.Wounds-points)
		g.emit(Healed{points})
	}
}

func (g *Game) chooseClass(c Command) Reason {
	switch class := Class(c.Text); {
	case g.hero.Class != "":
		return ClassChosen
	case !slices.Contains(Classes(), class):
		return NoSuchClass
	default:
		change(g, &g.hero.Class, class)
		g.emit(Became{class})
		return fine
	}
}

// sneak turns sneaking on or off, or with a door, turns it on and goes there.
func (g *Game) sneak(c Command) Reason {
	if want := !g.hero.Sneaking || c.Object.Kind != 0; want != g.hero.Sneaking {
		change(g, &g.hero.Sneaking, want)
		g.emit(Sneaked{want})
	}
	if c.Object.Kind == 0 {
		return fine
	}
	return g.instead(Command{Verb: Go, Object: c.Object})
}

// InUse reports whether a held item is worn or wielded.
func (g *Game) InUse(item house.ItemID) bool { return g.items[item].inUse > 0 }

// Gear returns the held items of an action that are in use, the last put on first.
func (g *Game) Gear(action house.Verb) (items []house.ItemID) {
	for item := range g.all(Hands()) {
		if g.InUse(item) && g.House.Items[item].Action == action {
			items = append(items, item)
		}
	}
	slices.SortFunc(items, func(a, b house.ItemID) int { return g.items[b].inUse - g.items[a].inUse })
	return items
}

// Layer returns a piece of armour as it is now.
func (g *Game) Layer(item house.ItemID) physics.Layer {
	return physics.Layer{Armour: g.House.Items[item].Gear.Armour, Wear: g.items[item].wear}
}

func (g *Game) equip(c Command) Reason {
	item, action := c.Object.Item, BuiltIn(c.Verb).Name
	switch declared := g.House.Items[item].Action; {
	case declared != action && (declared != house.Shoot || action != house.Wield):
		return CannotDo
	case !g.Holds(item):
		return NotHeld
	case g.InUse(item):
		return AlreadyInUse
	case action == house.Wield:
		for _, other := range g.Gear(declared) {
			change(g, &g.items[other].inUse, 0)
		}
	}
	change(g, &g.items[item].inUse, g.clock+1)
	g.emit(Equipped{item, true})
	return fine
}

func (g *Game) unequip(c Command) Reason {
	if !g.InUse(c.Object.Item) {
		return NotInUse
	}
	change(g, &g.items[c.Object.Item].inUse, 0)
	g.emit(Equipped{c.Object.Item, false})
	return fine
}
