package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

type nightPart struct {
	creatures []Creature
	hero      hero
	clock     int // in ticks
	random    physics.Random
}

type savedNight struct {
	Night *savedCreatures `json:"night,omitempty"`
}

type savedCreatures struct {
	hero
	Clock     int             `json:"clock"`
	Random    physics.Random  `json:"random,string"`
	Creatures []savedCreature `json:"creatures"` // in the order of the file
}

type savedPlace struct {
	Room house.Name `json:"room"`
	Tile [2]int     `json:"tile"`
}

type savedCreature struct {
	Name house.Name `json:"name"`
	savedPlace
	Facing   string         `json:"facing"`
	Mood     string         `json:"mood"`
	Health   int            `json:"health"`
	HideWear physics.Energy `json:"hideWear,omitempty"`
	Angry    bool           `json:"angry,omitempty"`
	Energy   int            `json:"energy,omitempty"`
	Patience int            `json:"patience,omitempty"`
	Goal     *savedPlace    `json:"goal,omitempty"`
}

func (*nightPart) start(g *Game) { g.night.placeCreatures() }

func (p *nightPart) unshare() { p.creatures = slices.Clone(p.creatures) }

func (p *nightPart) writeKey(w *keyWriter) {
	h := p.hero
	w.numbers(p.clock, int(p.random>>32), int(uint32(p.random)), h.Wounds, h.SkillReady, h.BurstUntil, h.BurstReady)
	w.flags(h.Sneaking)
	w.text(string(h.Class))
	for _, c := range p.creatures {
		w.pose(c.Actor)
		w.numbers(int(c.Room), int(c.Mood), c.Health, int(c.hideWear), c.energy, c.patience)
		w.flags(c.angry)
		if c.hasGoal() {
			w.numbers(int(c.goal.room))
			w.tile(c.goal.tile)
		}
	}
}

func (c *Creature) hasGoal() bool { return c.Mood == Searching || c.Mood == Chasing }

func savePlace(g *Game, at spot) savedPlace {
	return savedPlace{g.House.Rooms[at.room].Name, g.relative(at.room, at.tile)}
}

func (p *nightPart) save(g *Game, s *Snapshot) {
	if len(p.creatures) == 0 {
		return
	}
	s.Night = &savedCreatures{hero: p.hero, Clock: p.clock, Random: p.random}
	for id, c := range p.creatures {
		saved := savedCreature{
			Name: g.House.Creatures[id].Name, savedPlace: savePlace(g, c.spot()), Facing: c.Facing.String(), Mood: c.Mood.String(),
			Health: c.Health, HideWear: c.hideWear, Angry: c.angry, Energy: c.energy, Patience: c.patience,
		}
		if c.hasGoal() {
			saved.Goal = new(savePlace(g, c.goal))
		}
		s.Night.Creatures = append(s.Night.Creatures, saved)
	}
}

func (p *nightPart) restore(r *restorer, s *Snapshot) {
	if s.Night == nil || len(p.creatures) == 0 {
		return
	}
	p.hero, p.clock, p.random = s.Night.hero, max(s.Night.Clock, 0), s.Night.Random
	if class := p.hero.Class; class != "" && !slices.Contains(Classes(), class) {
		p.hero.Class = ""
		r.fail("the class", house.Name(class))
	}
	r.ending.Slain = r.ending.Outcome == Lost && r.night.Status().Health == 0
}

func (p *nightPart) settle(r *restorer, s *Snapshot) {
	if s.Night == nil || len(p.creatures) == 0 {
		return
	}
	for id, saved := range s.Night.Creatures {
		room, ok := r.room(saved.Room)
		if !ok || id >= len(p.creatures) || !isSavedAs(r.House.Creatures[id].Name, saved.Name) || r.House.Rooms[room].Tiles != nil {
			r.fail("the creature", saved.Name)
			continue
		}
		p.creatures[id] = restoreCreature(r, room, saved)
	}
}

func restoreCreature(r *restorer, room house.RoomID, saved savedCreature) Creature {
	c := Creature{
		Actor: Actor{room, r.nearestFloor(room, r.absolute(room, saved.Tile)), decodeEnum(r, saved.Facing, plan.West)},
		Mood:  decodeEnum(r, saved.Mood, Down), Health: saved.Health, hideWear: max(saved.HideWear, 0),
		angry: saved.Angry, energy: min(saved.Energy, turnTicks), patience: saved.Patience,
	}
	c.goal = c.spot()
	if saved.Goal != nil {
		room, _ := r.room(saved.Goal.Room) // a failure has been noted
		if tile := r.absolute(room, saved.Goal.Tile); tile.In(r.Plan.Rooms[room].Extent) {
			c.goal = spot{room, tile}
		}
	}
	return c
}

// carry lets the creatures start afresh, since the author may have changed any figure.
func (*nightPart) carry(_ *carrier, s *Snapshot) { s.Night = nil }
