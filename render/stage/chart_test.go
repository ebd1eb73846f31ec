package stage

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"latchkey/render/ui"
	"latchkey/world"
)

// gridOfHalls is a square of rooms with long names, each of which ends in a number of its own.
func gridOfHalls(side int) string {
	name := func(x, y int) string { return fmt.Sprintf("The_Long_Hall_Of_The_Candle_Makers_%d%d", x, y) }
	var text strings.Builder
	for y := range side {
		for x := range side {
			if x > 0 {
				fmt.Fprintln(&text, "door E-W open", name(x-1, y), name(x, y))
			}
			if y > 0 {
				fmt.Fprintln(&text, "door S-N open", name(x, y-1), name(x, y))
			}
		}
	}
	return text.String()
}

// explore goes through every door, and comes back.
func explore(g *world.Game) {
	for _, exit := range g.Exits() {
		if !g.Seen(g.House.End(exit.Back()).Room) {
			g.Do(world.Command{Verb: world.Go, Object: world.Door(exit)})
			explore(g)
			g.Do(world.Command{Verb: world.Go, Object: world.Door(exit.Back())})
		}
	}
}

func (r *rig) chart() *ui.Sheet {
	sheet := r.sheet()
	NewChart(r.game, r.painter).Draw(sheet, r.view, func(world.Target, string, image.Rectangle) (bool, bool) { return false, false })
	return sheet
}

func TestEveryRoomCanBeToldByItsNameOnAScaledDownChart(t *testing.T) {
	const side = 8
	r := newRig(t, gridOfHalls(side)+"room Nowhere\nitem ruby Nowhere MOVE\ngoal hold ruby\nstart The_Long_Hall_Of_The_Candle_Makers_00", desktopView)
	explore(r.game)
	for _, r.view = range []image.Rectangle{image.Rect(0, 0, 1280, 664), image.Rect(0, 0, 390, 788)} {
		var words strings.Builder
		for _, mark := range r.chart().Marks {
			words.WriteString(mark.Text + " ")
		}
		for i := range side * side {
			if number := fmt.Sprintf("%d%d ", i%side, i/side); strings.Count(words.String(), number) != 1 {
				t.Fatalf("in %v, room %sis not named once in %q", r.view, number, words.String())
			}
		}
	}
}

func TestTheSurroundingsFillTheChartOfASmallHouse(t *testing.T) {
	r := newRig(t, "door N-S Hall Kitchen", image.Rect(0, 0, 1280, 664))
	if painted := r.chart().Marks[0]; painted.Picture == nil || !r.view.In(painted.Box) {
		t.Errorf("the picture covers %v", painted.Box)
	}
}
