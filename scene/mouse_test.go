//go:build !js

package scene

import (
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/input"
	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/plaintext"
	"latchkey/world/plan"
	"latchkey/world/worldtest"
)

// spot returns a point at which the mouse picks a door or an item of the room.
func (p *player) spot(t world.Target) image.Point {
	p.t.Helper()
	play := p.playing
	box, _ := play.stage.Locate(t)
	for _, at := range slices.Insert(slices.Collect(plan.TilesOf(box)), 0, middle(box)) {
		if at.In(play.panel.Stage) && play.pick(at).Target == t {
			return at
		}
	}
	p.t.Fatalf("%s cannot be clicked in the %s", parse.Name(p.game(), t), p.room())
	return image.Point{}
}

// openMenu gets the menu that has a thing's verbs, wherever the thing is.
func (p *player) openMenu(t world.Target) {
	p.t.Helper()
	g := p.game()
	switch {
	case p.playing.isCarried(t):
		for _, pager := range [...]string{"later items", "earlier items"} {
			for {
				for _, c := range p.view().Controls {
					if c.Label == "held: "+parse.Name(g, t) {
						p.click(c.ID)
						return
					}
				}
				if _, more := p.view().Named(pager); !more {
					break
				}
				p.click(pager)
			}
		}
	case t.Kind == world.AnItem && g.Location(t.Item).Where == world.InContainer:
		p.openMenu(world.Item(g.Location(t.Item).Container))
		p.click("more for " + parse.Name(g, t))
	default:
		p.gesture(input.Hold, p.spot(t))
	}
}

// byMouse gives the command that a line stands for, with no key pressed.
func (p *player) byMouse(line string) {
	p.t.Helper()
	g := p.game()
	c, problem, _ := new(parse.Parser).Next(g, line)
	if problem != nil {
		p.t.Fatalf("%q is not understood:\n%s", line, p.transcript)
	}
	if len(p.dialogs) > 0 {
		p.gesture(input.Tap, image.Pt(1, 1))
	}
	switch {
	case c.Object.Kind == 0:
		p.click(plaintext.Capitalised(string(c.Verb)))
	case c.Object.Kind == world.ARoom:
		p.click("Map")
		for floor := g.Plan.Rooms[g.Player().Room].Floor; floor != g.Plan.Rooms[c.Object.Room].Floor; {
			way := min(max(g.Plan.Rooms[c.Object.Room].Floor-floor, -1), 1)
			p.click(map[int]string{1: "Up", -1: "Down"}[way])
			floor += way
		}
		p.click("room " + parse.Name(g, c.Object))
	case c.Verb == world.Ask:
		p.gesture(input.Tap, p.spot(c.Object))
		topics := g.Topics(c.Object.Item)
		meant := slices.IndexFunc(topics, func(t world.Topic) bool { return strings.Contains(strings.ToLower(t.Text), strings.ToLower(c.Text)) })
		p.click(parse.Spell(g, topics[meant].Ask))
	case c.Verb == world.Keycode:
		p.gesture(input.Tap, p.spot(c.Object))
		p.click(append(strings.Split(strings.ToUpper(c.Text), ""), "Enter")...)
		// The keypad goes on through the door, which a walkthrough does for itself.
		p.click("Undo", "Undo")
	default:
		p.openMenu(c.Object)
		if submenu := submenuLabel(c.Verb); slices.Contains(p.offered(), submenu) {
			p.click(submenu)
		}
		if _, found := p.view().Named(parse.Spell(g, c)); !found {
			c.With = world.Target{}
		}
		p.click(parse.Spell(g, c))
	}
}

func TestEveryShippedHouseCanBeFinishedByMouseAlone(t *testing.T) {
	for _, h := range houses.All() {
		t.Run(h.Name, func(t *testing.T) {
			t.Parallel()
			newPlayer(t, nil).finishByPointing(h.Name)
		})
	}
}

// finishByPointing plays a shipped house from the title screen to its end.
func (p *player) finishByPointing(name string) {
	p.t.Helper()
	p.click(name)
	if p.topDialog() != nil {
		p.click("None of these")
	}
	for _, line := range worldtest.Walkthrough(p.t, name) {
		p.byMouse(line)
	}
	if seen, of := p.game().RoomsSeen(); !p.game().Story.OpenEnded() {
		p.mustShow("You win")
	} else if seen != of {
		p.t.Errorf("saw %d of %d rooms", seen, of)
	}
}

func (p *player) named(name string) world.Target {
	p.t.Helper()
	for _, t := range p.game().Targets() {
		if parse.Name(p.game(), t) == name {
			return t
		}
	}
	p.t.Fatalf("no %q in the %s", name, p.room())
	return world.Target{}
}

func TestAClickDoesTheObviousAndEchoesItsWords(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	for _, name := range []string{"E", "N", "key", "S", "E", "box"} {
		p.gesture(input.Tap, p.spot(p.named(name)))
	}
	want := []string{"go E", "go N", "take key", "go S", "unlock E", "open E", "go E", "examine box"}
	if got := echoes(p.transcript.String()); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestHoverSaysWhatAClickWillDo(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	p.say("n", "take key", "s")
	p.using = input.Mouse
	p.send(input.Frame{Moved: true, Pointer: p.spot(p.named("E"))})
	p.mustShow("E · locked · click to unlock with key")
}

func TestAClickOnARoomSeenBeforeWalksThere(t *testing.T) {
	p := newPlayer(t, shipped(t, "example"))
	hall := middle(p.playing.stage.PlayerBox())
	p.say("n")
	for hall.Y = p.size.Y - 1; p.playing.pick(hall).Target.Kind != world.ATile && hall.Y > 0; {
		hall.Y--
	}
	p.gesture(input.Tap, hall)
	p.mustBeIn("Hall")
}

func TestAClickOnFurnitureExaminesIt(t *testing.T) {
	p := newPlayer(t, written(t, "room Kitchen"))
	for at := range plan.TilesOf(p.playing.panel.Stage) {
		if piece := p.playing.pick(at).Piece; piece.Kind == world.APiece && parse.Name(p.game(), piece) == "stove" {
			p.gesture(input.Tap, at)
			break
		}
	}
	if got := echoes(p.transcript.String()); !slices.Equal(got, []string{"examine stove"}) {
		t.Errorf("got %q", got)
	}
}

func TestEachOfTheManorsGatheredFamilyCanBeAccusedByMouse(t *testing.T) {
	p, lines := newPlayer(t, shipped(t, "manor")), worldtest.Walkthrough(t, "manor")
	p.say(lines[:slices.Index(lines, "accuse Grandmother")]...)
	for _, name := range []string{"Grice", "Winifred", "Rollo", "Grandmother", "Aunt Perpetua", "Colonel Quillet"} {
		p.byMouse("accuse " + name)
		if given := echoes(p.transcript.String()); given[len(given)-1] != "accuse "+name {
			t.Errorf("a click on %s gave %q", name, given[len(given)-1])
		}
	}
}
