package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// nightVerbs are the verbs of a house with creatures. In any other they do not exist.
func nightVerbs() []*Verb {
	standing := func(g *Game, t Target) bool { return g.creatures[t.Creature].Mood != Down }
	armed := func(g *Game, t Target) bool {
		_, why := g.weapon(Command{}, house.Shoot)
		return why == fine && standing(g, t)
	}
	skilled := func(class Class, can func(*Game, Target) bool) func(*Game, Target) bool {
		return func(g *Game, t Target) bool { return g.hero.Class == class && g.Status().Cooldown == 0 && can(g, t) }
	}
	gear := func(actions ...house.Verb) func(*Game, Command) bool {
		return func(g *Game, c Command) bool { return slices.Contains(actions, g.House.Items[c.Object.Item].Action) }
	}
	spare := func(action house.Verb) func(*Game, Target) bool {
		return func(g *Game, t Target) bool {
			return g.Holds(t.Item) && g.answersTo(t.Item, action) && !g.InUse(t.Item)
		}
	}
	verbs := []*Verb{
		{Name: Sneak, Synonyms: words{"creep", "tiptoe"}, Object: ADoor, Optional: true, Usage: "sneak, sneak DIR", Help: "go slowly and quietly, or stop doing so", rule: (*Game).sneak,
			suits: func(g *Game, t Target) bool { return !g.hero.Sneaking && g.State(t) == house.Open }},
		{Name: Listen, Help: "hear what is near", rule: (*Game).listen},
		{Name: Watch, Synonyms: words{"wait for"}, Object: ACreature, Usage: "watch CREATURE", Help: "wait until its sleep changes", rule: (*Game).watch,
			suits: func(g *Game, t Target) bool { return g.creatures[t.Creature].Mood == Asleep }},
		{Name: Throw, Synonyms: words{"toss"}, Object: AnItem, Aimed: true, Usage: "throw ITEM DIR", Help: "make a noise somewhere else", rule: (*Game).throw,
			suits:  func(g *Game, t Target) bool { return g.Holds(t.Item) },
			native: func(_ *Game, c Command) bool { return c.With.Kind&(ADoor|AHeading) != 0 }},
		{Name: Attack, Synonyms: words{"hit", "fight", "kill", "stab"}, Object: ACreature, Usage: "attack CREATURE", Help: "strike with what you wield", rule: (*Game).attack, suits: standing},
		{Name: house.Shoot, Object: ACreature, Usage: "shoot CREATURE", Help: "loose an arrow", rule: (*Game).shoot, suits: armed},
		{Name: Charge, Object: ACreature, Usage: "charge CREATURE", Help: "as a warrior, hit harder after a straight run", rule: skill(Warrior, (*Game).charge), suits: skilled(Warrior, standing)},
		{Name: Quickshot, Object: ACreature, Usage: "quickshot CREATURE", Help: "as a ranger, loose three arrows at once", rule: skill(Ranger, (*Game).quickshot), suits: skilled(Ranger, armed)},
		{Name: Bypass, Object: ACreature, Usage: "bypass CREATURE", Help: "as a thief, slip behind it", rule: skill(Thief, (*Game).bypass), suits: skilled(Thief, standing)},
		{Name: house.Wield, Synonyms: words{"equip"}, Object: AnItem, Usage: "wield ITEM", Help: "ready a weapon", rule: (*Game).equip, suits: spare(house.Wield), native: gear(house.Wield, house.Shoot)},
		{Name: house.Wear, Synonyms: words{"put on"}, Object: AnItem, Usage: "wear ITEM", Help: "put armour on, over any other", rule: (*Game).equip, suits: spare(house.Wear), native: gear(house.Wear)},
		{Name: Remove, Synonyms: words{"take off", "unwield"}, Object: AnItem, Usage: "remove ITEM", Help: "take it off, or put it away", rule: (*Game).unequip,
			suits: func(g *Game, t Target) bool { return g.InUse(t.Item) }, native: gear(house.Wield, house.Shoot, house.Wear)},
		{Name: ChooseClass, TakesText: true, Usage: "class NAME", Help: "be a warrior, a ranger or a thief", rule: (*Game).chooseClass},
		{Name: ShowStatus, Synonyms: words{"health"}, Help: "show your health, gear and cooldowns", anytime: true, rule: func(g *Game, _ Command) Reason {
			g.emit(TookStock{})
			return fine
		}},
	}
	for _, verb := range verbs {
		verb.wanted, verb.dormant = func(h *house.House) bool { return len(h.Creatures) > 0 }, true
	}
	return verbs
}

// watch waits for a sleeper's next stage, or for danger. One who is awake is watched for a turn.
func (g *Game) watch(c Command) Reason {
	_, turns := g.Sleep(c.Object.Creature)
	known, wounds := g.dangers(), g.hero.Wounds
	for range max(turns, 1) {
		if g.passTime(turnTicks); g.hero.Wounds > wounds || g.newDanger(known) {
			return Halted
		}
	}
	g.emit(Examined{c.Object})
	return fine
}

// throw sends a held item through an open door, against a shut one, or some way across the room.
func (g *Game) throw(c Command) Reason {
	const reach = 6
	if !g.Holds(c.Object.Item) {
		return NotHeld
	}
	at := g.player
	switch c.With.Kind {
	case AHeading:
		at.Facing = c.With.Heading
	case ADoor:
		exit := c.With.Exit
		opening := g.Plan.Opening(exit)
		at = Actor{at.Room, opening.Inside(), opening.Wall}
		// What fell among blocks might never be got back.
		if beyond := g.House.End(exit.Back()).Room; g.doors[exit.Door] == house.Open && !g.Unsolved(beyond) {
			opening = g.Plan.Opening(exit.Back())
			at = Actor{beyond, opening.Inside(), opening.Wall.Opposite()}
		}
	default:
		return NeedsDirection
	}
	lands := func(p image.Point) bool { return p.In(g.Plan.Rooms[at.Room].Area) && g.canStand(at.Room, p) }
	for flown := 0; flown < reach && lands(at.Tile.Add(at.Facing.Step())); flown++ {
		at.Tile = at.Tile.Add(at.Facing.Step())
	}
	g.emit(Thrown{c.Object.Item, c.With, at})
	g.place(c.Object.Item, Floor(at.Room), at.Tile)
	g.sound(at.Room, at.Tile, physics.Clatter)
	return fine
}

// creatureAt returns the creature that the player can see on a tile of the room, or the zero Target.
func (g *Game) creatureAt(tile image.Point) Target {
	for _, t := range g.CreaturesHere() {
		if c := &g.creatures[t.Creature]; c.Tile == tile && c.Mood != Down {
			return t
		}
	}
	return Target{}
}

// obviousFor is what a click on a creature comes to. Nobody is attacked by a slip of the hand.
func (g *Game) obviousFor(t Target) []Command {
	verb := Examine
	if _, noBow := g.weapon(Command{}, house.Shoot); g.Hostile(t.Creature) {
		if verb = Attack; noBow == fine && plan.Distance(g.creatures[t.Creature].Tile, g.player.Tile) > 1 {
			verb = house.Shoot
		}
	}
	return []Command{{Verb: verb, Object: t}}
}
