package prose

import (
	"fmt"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/physics"
)

// ClassHelp says what a class can do.
func ClassHelp(class world.Class) string {
	return map[world.Class]string{
		world.Warrior: "You can charge, and rage when you are badly hurt. Find a weapon and armour before you pick a fight.",
		world.Ranger:  "With a bow you can quickshot, and you are fastest when all seems lost.",
		world.Thief:   "You sneak without a sound, can bypass a foe, and strike three times as hard from behind.",
	}[class]
}

func powerOf(class world.Class) string {
	if class == world.Warrior {
		return "Rage takes you: you are faster, and hit harder."
	}
	return "Fear lends you speed."
}

// attacked tells of a class's own attack. The blows of any attack are told as they land.
func attacked(verb house.Verb) []Line {
	switch verb {
	case world.Charge:
		return plain("Your charge goes home.")
	case world.Quickshot:
		return plain("You loose three arrows in the time of one.")
	}
	return nil
}

func (t teller) classPrompt() []Line {
	if len(t.House.Creatures) == 0 || t.Night().Status().Class != "" {
		return nil
	}
	return plain("You are not alone here. Choose what you are: {}, {} or {}.", typed("class warrior"), typed("class ranger"), typed("class thief"))
}

func joules(e physics.Energy) []Span {
	return verbatim(fmt.Sprintf("%d J", (e+physics.Joule/2)/physics.Joule))
}

// struck tells of a blow, and then in an aside what it did at each layer.
func (t teller) struck(e world.Struck) []Line {
	line := t.blow(e)
	if e.At.Kind == world.Nothing {
		line.Tone = Refusal
	}
	line.Spans = append(line.Spans, verbatim(fmt.Sprintf(" %d damage.", e.Impact.Damage))...)
	var details [][]Span
	for i := range e.Impact.Layers {
		details = append(details, t.passage(e, i).Spans)
	}
	if e.Impact.Spared > 0 {
		details = append(details, verbatim("It passes right through, and so does less harm."))
	}
	if details == nil {
		return []Line{line}
	}
	return []Line{line, Compose(Aside, strings.Repeat(" {}", len(details))[1:], details...)}
}

func (t teller) blow(e world.Struck) Line {
	var how []Span
	if e.Backstab {
		how = verbatim(", from behind")
	}
	switch {
	case e.At.Kind == world.Nothing:
		return Compose(Plain, "{} strikes you.", capital(t.the(e.By)))
	case e.By.Kind != world.Nothing:
		return Compose(Plain, "{} strikes {}.", capital(t.the(e.By)), t.the(e.At))
	case e.Weapon.Kind == world.Nothing:
		return Compose(Plain, "You hit {}{}.", t.the(e.At), how)
	case t.House.Items[e.Weapon.Item].Action == house.Shoot:
		return Compose(Plain, "Your shot hits {}{}.", t.the(e.At), how)
	}
	return Compose(Plain, "You hit {} with {}{}.", t.the(e.At), t.the(e.Weapon), how)
}

// passage tells what a blow did at one of the layers that it met.
func (t teller) passage(e world.Struck, nth int) Line {
	layer := verbatim("its hide")
	if e.At.Kind == world.Nothing {
		layer = t.the(world.Item(e.Armour[nth]))
	} else if worn := t.House.Creatures[e.At.Creature].Wears; worn != "" {
		layer = verbatim("the " + worn)
	}
	passage, did, wear := e.Impact.Layers[nth], "is cushioned by", ""
	if passage.Pierced {
		did = "pierces"
	}
	if passage.Wear > 0 {
		wear = ", with some wear"
	}
	return Compose(Plain, "It "+did+" {}: {} in, {} out"+wear+".", layer, joules(passage.In), joules(passage.Out))
}

func (t teller) equipped(e world.Equipped) []Line {
	item := t.the(world.Item(e.Item))
	switch isClothing := t.House.Items[e.Item].Action == house.Wear; {
	case isClothing && e.On:
		return plain("You put on {}.", item)
	case isClothing:
		return plain("You take off {}.", item)
	case e.On:
		return plain("You ready {}.", item)
	}
	return plain("You put {} away.", item)
}

// Conditions lists what is special about the player now: cooldowns, rage, sneaking.
func Conditions(s world.Status) (conditions []string) {
	when := func(holds bool, text string) {
		if holds {
			conditions = append(conditions, text)
		}
	}
	when(s.Skill != "" && s.Cooldown == 0, string(s.Skill)+" ready")
	when(s.Cooldown > 0, fmt.Sprintf("%s in %d", s.Skill, s.Cooldown))
	when(s.Bursting, "burst of speed")
	when(s.BurstCooldown > 0 && !s.Bursting, fmt.Sprintf("burst in %d", s.BurstCooldown))
	when(s.Raging, "raging")
	when(s.Sneaking, "sneaking")
	return conditions
}

func (t teller) status() []Line {
	s := t.Night().Status()
	summary := []string{fmt.Sprintf("Health %d of %d", s.Health, world.FullHealth)}
	if s.Class != "" {
		summary = append(summary, string(s.Class))
	}
	lines := plain("{}.", verbatim(strings.Join(append(summary, Conditions(s)...), ", ")))
	for _, weapon := range t.Night().Gear(house.Wield) {
		lines = append(lines, plain("Wielding: {}.", t.name(world.Item(weapon)))...)
	}
	var layers [][]Span
	for _, item := range t.Night().Gear(house.Wear) {
		layers = append(layers, append(t.name(world.Item(item)), Span{Text: fmt.Sprintf(" (%d%%)", t.Night().Layer(item).Condition())}))
	}
	if layers != nil {
		lines = append(lines, plain("Wearing, outermost first: {}.", list(layers, ", "))...)
	}
	return append(lines, t.classPrompt()...)
}
