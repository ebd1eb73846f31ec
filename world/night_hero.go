package world

import (
	"slices"

	"latchkey/world/house"
)

func heroVerbs() []*Verb {
	return []*Verb{{
		Name: ChooseClass, TakesText: true, Usage: "class NAME", Help: "be a warrior, a ranger or a thief", rule: atNight((*Night).chooseClass),
	}, {
		Name: ShowStatus, Synonyms: words{"health"}, Help: "show your health, gear and cooldowns", anytime: true,
		rule: emitting(StatusShown{}),
	}}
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
func (n *Night) Status() Status {
	h := n.hero
	turnsUntil := func(tick int) int { return max(tick-n.clock+turnTicks-1, 0) / turnTicks }
	health := max(FullHealth-h.Wounds, 0)
	return Status{
		Health: health, Class: h.Class, Skill: skillOf(h.Class), Cooldown: turnsUntil(h.SkillReady), BurstCooldown: turnsUntil(h.BurstReady),
		Sneaking: h.Sneaking, Raging: h.Class == Warrior && 100*health < rageBelow*FullHealth, Bursting: n.clock < h.BurstUntil,
	}
}

// actionTicks is how long an action takes the player, and so how much the creatures get done meanwhile.
func (n *Night) actionTicks(walking bool) int {
	speed, status := 100, n.Status()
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

func (n *Night) wound(damage int) {
	h, before := n.hero, n.Status()
	h.Wounds += damage
	change(n.Game, &n.hero, h)
	switch now := n.Status(); {
	case now.Health == 0:
		change(n.Game, &n.ending, Ending{Outcome: Lost, Slain: true})
	case now.Raging && !before.Raging:
		n.emit(PowerBegan{Warrior})
	case h.Class == Ranger && 100*now.Health <= burstAt*FullHealth && n.clock >= h.BurstReady:
		h.BurstUntil, h.BurstReady = n.clock+burstTime*turnTicks, n.clock+burstCooldown*turnTicks
		change(n.Game, &n.hero, h)
		n.emit(PowerBegan{Ranger})
	}
}

func (n *Night) heal(most int) {
	if points := min(most, n.hero.Wounds); points > 0 {
		change(n.Game, &n.hero.Wounds, n.hero.Wounds-points)
		n.emit(Healed{points})
	}
}

func (n *Night) chooseClass(c Command) Reason {
	switch class := Class(c.Text); {
	case n.hero.Class != "":
		return ClassChosen
	case !slices.Contains(Classes(), class):
		return NoSuchClass
	default:
		change(n.Game, &n.hero.Class, class)
		n.emit(ClassPicked{class})
		return succeeded
	}
}
