package world

import (
	"image"
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// Night is the rules of a house with creatures: time, sound, sleep and fighting.
type Night struct {
	*Game
	*nightPart
	noHooks

	halted bool // danger has cut this command's walk short
	fields map[spot]*field
}

// The verbs that only a house with creatures has.
const (
	Sneak       house.Verb = "sneak"
	Listen      house.Verb = "listen"
	throw       house.Verb = "throw"
	Attack      house.Verb = "attack"
	Charge      house.Verb = "charge"
	Quickshot   house.Verb = "quickshot"
	bypass      house.Verb = "bypass"
	Watch       house.Verb = "watch"
	ChooseClass house.Verb = "class"
	ShowStatus  house.Verb = "status"
)

func nightVerbs() []*Verb {
	verbs := slices.Concat(stealthVerbs(), fightingVerbs(), skillVerbs(), gearVerbs(), heroVerbs())
	for _, verb := range verbs {
		verb.exists = hasCreatures
	}
	return verbs
}

// atNight fits a method of the night to a field of a Verb.
func atNight[A, R any](method func(*Night, A) R) func(*Game, A) R {
	return func(g *Game, argument A) R { return method(&g.night, argument) }
}

func (n *Night) walkerHere() walker { return nightWalker{plainWalker{n.Game}} }

func (n *Night) stopsTravel(room house.RoomID) bool {
	return room == n.player.Room && len(n.dangers()) > 0
}

func (n *Night) hasListeners() bool {
	for id, c := range n.creatures {
		if c.Room == n.player.Room && c.Mood != Down && !n.House.Creatures[id].Peaceful {
			return true
		}
	}
	return false
}

func (n *Night) figures() (figures []figure) {
	for _, t := range n.CreaturesHere() {
		c := &n.creatures[t.Creature]
		figures = append(figures, figure{t, c.Tile, c.Mood != Down, n.obviousVerb(t.Creature)})
	}
	return figures
}

// obviousVerb is what a click on a creature comes to. Nobody is attacked by a slip of the hand.
func (n *Night) obviousVerb(id house.CreatureID) house.Verb {
	if !n.Hostile(id) {
		return Examine
	}
	_, why := n.weapon(Command{}, house.Shoot)
	unarmed := len(n.Gear(house.Wield)) == 0
	if why == succeeded && (unarmed || plan.Distance(n.creatures[id].Tile, n.player.Tile) > 1) {
		return house.Shoot
	}
	return Attack
}

func (n *Night) beforeDoor(exit house.Exit) {
	tile, _ := n.Plan.Threshold(exit.Back())
	n.makeWay(n.House.End(exit.Back()).Room, tile)
}

func (n *Night) beforeTransport(to Actor) { n.makeWay(to.Room, to.Tile) }

func (n *Night) afterDoor(house.Exit) {
	if !n.goalsHoldIn(n.player.Room) {
		n.footfall(n.actionTicks(true))
	}
}

func (n *Night) observe(event Event) {
	switch e := event.(type) {
	case Consumed:
		if !n.House.Items[e.Item].Fixed {
			n.heal(FullHealth / 3)
		}
	case BoardChanged:
		if len(e.Turn.Pushed) > 0 && e.TakesTime {
			n.sound(e.Room, n.player.Tile, physics.Scrape)
		}
		if e.TakesTime {
			n.passTime(turnTicks)
		}
	default:
	}
}

// afterCommand makes the noise of a command's events, and gives the creatures their turn if they took time.
func (n *Night) afterCommand() {
	n.halted = false
	n.checkGoals() // winning comes before the creatures' reply
	acted := false
	for _, event := range n.events {
		if tile, noise, takesTime := n.noiseOf(event); takesTime {
			acted = true
			n.sound(n.player.Room, tile, noise)
		}
	}
	if acted {
		n.passTime(n.actionTicks(false))
	}
}

func (n *Night) noiseOf(event Event) (tile image.Point, noise physics.Intensity, takesTime bool) {
	here := n.player.Tile
	switch e := event.(type) {
	case StateChanged:
		if e.Target.Kind == ADoor {
			return here, n.softly(physics.Creak), !e.ByItself
		}
		return here, physics.Handling, !e.ByItself
	case Moved:
		if e.To.Where == OnFloor {
			return e.Tile, n.softly(physics.Thud), true
		}
		return e.Tile, physics.Handling, true
	case Consumed, Acted, Lit, Equipped, Thrown, Attacked:
		return here, 0, true
	case Waited:
		return here, 0, !n.blockRooms.OnBoard() // a board's turn has given them theirs
	default:
		return here, 0, false
	}
}
