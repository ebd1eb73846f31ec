package world

import (
	"slices"

	"latchkey/world/house"
	"latchkey/world/physics"
	"latchkey/world/plan"
)

// savedNight is the part of a snapshot that a house with creatures adds.
type savedNight struct {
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

func (g *Game) savePlace(a Actor) savedPlace {
	return savedPlace{g.House.Rooms[a.Room].Name, g.relative(a.Room, a.Tile)}
}

func (g *Game) saveNight() *savedNight {
	if len(g.creatures) == 0 {
		return nil
	}
	s := &savedNight{hero: g.hero, Clock: g.clock, Random: g.random}
	for id, c := range g.creatures {
		saved := savedCreature{g.House.Creatures[id].Name, g.savePlace(c.Actor), c.Facing.String(), c.Mood.String(), c.Health, c.hideWear, c.angry, c.energy, c.patience, nil}
		if c.Mood == Searching || c.Mood == Chasing {
			goal := g.savePlace(c.goal)
			saved.Goal = &goal
		}
		s.Creatures = append(s.Creatures, saved)
	}
	return s
}

func (r *restorer) restoreNight(s *savedNight) {
	if s == nil || len(r.creatures) == 0 {
		return
	}
	r.hero, r.clock, r.random = s.hero, max(s.Clock, 0), s.Random
	if s.Class != "" && !slices.Contains(Classes(), s.Class) {
		r.hero.Class = ""
		r.fail("the class", house.Name(s.Class))
	}
	for id, saved := range s.Creatures {
		room, ok := r.room(saved.Room)
		if !ok || id >= len(r.creatures) || r.House.Creatures[id].Name != saved.Name || r.boards[room] != nil {
			r.fail("the creature", saved.Name)
			continue
		}
		c := Creature{
			Actor: Actor{room, r.nearestFloor(room, r.absolute(room, saved.Tile)), decodeEnum(r, saved.Facing, plan.West)},
			Mood:  decodeEnum(r, saved.Mood, Down), Health: saved.Health, hideWear: max(saved.HideWear, 0),
			angry: saved.Angry, energy: min(saved.Energy, turnTicks), patience: saved.Patience,
		}
		if c.goal = c.Actor; saved.Goal != nil {
			c.goal.Room, _ = r.room(saved.Goal.Room)
			if c.goal.Tile = r.absolute(c.goal.Room, saved.Goal.Tile); !c.goal.Tile.In(r.Plan.Rooms[c.goal.Room].Extent) {
				c.goal = c.Actor
			}
		}
		r.creatures[id] = c
	}
}
