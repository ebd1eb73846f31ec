package world

import (
	"slices"

	"latchkey/world/house"
)

func heroVerbs() []*Verb {
	return amongCreatures([]*Verb{{
		Name: ChooseClass, TakesText: true, Usage: "class NAME", Help: "be a warrior, a ranger or a thief", rule: (*Game).chooseClass,
	}, {
		Name: ShowStatus, Synonyms: words{"health"}, Help: "show your health, gear and cooldowns", anytime: true,
		rule: emitting(TookStock{}),
	}})
}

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
		Health: health, Class: h.Class, Skill: skillOf(h.Class), Cooldown: turnsUntil(h.SkillReady), BurstCooldown: turnsUntil(h.BurstReady),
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
