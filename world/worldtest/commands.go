package worldtest

import (
	"image"
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/plan"
)

// Commands returns every verb on every door and item in reach, alone and with
// every other item, whether or not that makes sense. Keypads get the right code.
func Commands(g *world.Game) (commands []world.Command) {
	tools := []world.Target{{}}
	for item := range g.ItemsInReach() {
		tools = append(tools, world.Item(item))
	}
	for _, target := range g.Targets() {
		for _, verb := range verbsFor(g, target) {
			c := world.Command{Verb: verb, Object: target}
			switch verb {
			case world.Keycode:
				c.Text = g.LockOf(target).Code
				if target.Kind == world.ADoor || c.Text != "" {
					commands = append(commands, c)
				}
			case world.Ask, world.Answer: // storyCommands has these, with their words
			case world.Give, world.ShowTo: // without a person, the words mean something else
				for _, c.With = range g.PeopleHere() {
					if c.With != target {
						commands = append(commands, c)
					}
				}
			case world.Go, world.Talk:
				commands = append(commands, c)
			default:
				for _, c.With = range tools {
					commands = append(commands, c)
				}
			}
		}
	}
	return commands
}

func verbsFor(g *world.Game, target world.Target) (verbs []house.Verb) {
	for _, verb := range world.Verbs() {
		if verb.Object&target.Kind != world.Nothing && world.VerbIn(g, verb.Name) != nil {
			verbs = append(verbs, verb.Name)
		}
	}
	for _, word := range g.Story.Verbs() {
		if target.Kind == world.AnItem && g.OwnsVerb(target.Item, word) && !slices.Contains(verbs, word) {
			verbs = append(verbs, word)
		}
	}
	return verbs
}

// Command returns a random command other than undo and redo. Most of them are
// ones that a menu offers, so that random play gets somewhere.
func (d Dice) Command(g *world.Game) world.Command {
	if spoken := storyCommands(g); len(spoken) > 0 && d.OneIn(4) {
		return Pick(d, spoken...)
	}
	targets := g.Targets()
	if len(targets) == 0 || d.OneIn(5) {
		return d.untargeted(g)
	}
	if d.OneIn(3) {
		return Pick(d, Commands(g)...)
	}
	c := Pick(d, g.Offers(Pick(d, targets...))...)
	if c.Verb == world.Keycode {
		c.Text = g.LockOf(c.Object).Code
	}
	return c
}

func (d Dice) untargeted(g *world.Game) world.Command {
	area := g.Plan.Rooms[g.Player().Room].Extent
	tile := area.Min.Add(image.Pt(d.IntN(area.Dx()), d.IntN(area.Dy())))
	return Pick(d,
		world.Command{Verb: world.Go, Object: world.Tile(tile)},
		world.Command{Verb: world.Go, Object: world.Room(house.RoomID(d.IntN(len(g.House.Rooms))))},
		world.Command{Verb: world.Step, Object: world.Toward(plan.Heading(d.IntN(4)))},
		world.Command{Verb: Pick(d, world.Take, world.Release), Object: world.Target{Kind: world.Everything}},
	)
}

// Move is Command for a house that may have blocks or creatures, which it gives their share.
func (d Dice) Move(g *world.Game) world.Command {
	switch creatures := g.Night().CreaturesHere(); {
	case g.BlockRooms().Unsolved(g.Player().Room) && !d.OneIn(10):
		// East comes up oftener, since that is the way from every laser.
		heading := Pick(d, plan.North, plan.South, plan.West, plan.East, plan.East)
		return world.Command{Verb: Pick(d, world.Step, world.Step, world.Step, world.Push), Object: world.Toward(heading)}
	case len(creatures) > 0 && d.OneIn(3):
		return Pick(d, g.Offers(Pick(d, creatures...))...)
	case len(g.House.Creatures) > 0 && d.OneIn(10):
		class := world.Command{Verb: world.ChooseClass, Text: string(Pick(d, world.Classes()...))}
		return Pick(d, class, world.Command{Verb: world.Sneak}, world.Command{Verb: world.Listen}, world.Command{Verb: world.ShowStatus})
	case d.OneIn(20):
		return world.Command{Verb: Pick(d, world.Wait, world.Show, world.Holding, world.Map)}
	}
	return d.Command(g)
}
