package scene

import (
	"image"
	"strconv"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/stage"
	"latchkey/render/ui"
	"latchkey/world"
)

// mapDialog shows the rooms that have been seen. Choosing one goes there.
func (p *play) mapDialog() *dialog {
	a, g := p.app, p.game()
	chart := stage.NewChart(g, p.stage.Painter())
	goTo := func(t world.Target) func() {
		return a.closing(func() {
			if t.Room != g.Player().Room {
				p.issue(world.Command{Verb: world.Go, Object: t})
			}
		})
	}
	floorButton := func(label string, by int) ui.Button {
		b := ui.Button{Label: label, Repeats: true}
		if chart.CanClimb(by) {
			b.Press = func() { chart.Climb(by) }
		}
		return b
	}
	return &dialog{
		whole: func(sheet *ui.Sheet) {
			view := sheet.Bounds
			sheet.Fill(view, assets.Ink.Solid(), 0)
			bar := ui.CutTop(&view, sheet.Px(56), 0)
			sheet.Fill(bar, assets.Night.Solid(), 0)
			bar = bar.Inset(sheet.Px(9))
			sheet.Button(ui.CutRight(&bar, sheet.Px(68), sheet.Px(6)), ui.Button{Label: "Close", Primary: true, Press: a.pop})
			if chart.CanClimb(1) || chart.CanClimb(-1) {
				sheet.Button(ui.CutRight(&bar, sheet.Px(56), sheet.Px(6)), floorButton("Down", -1))
				sheet.Button(ui.CutRight(&bar, sheet.Px(44), sheet.Px(6)), floorButton("Up", 1))
			}
			seen, of := g.RoomsSeen()
			bar.Min.X += sheet.Px(6)
			bar = bar.Inset(-sheet.Px(2))
			sheet.Text(prose.FloorName(chart.Floor), ui.CutTop(&bar, sheet.Px(23), 0), ui.Style{Typeface: ui.Bold, Size: 17, Colour: assets.Paper}, ui.Left)
			sheet.Text(strconv.Itoa(seen)+" of "+prose.Count(of, "room"), bar, ui.Small(), ui.Left)
			chart.Draw(sheet, view, func(room world.Target, name string, box image.Rectangle) (bool, bool) {
				return sheet.Add(ui.Control{ID: "room " + name, Label: "go to " + name, Box: box, Press: goTo(room)})
			})
		},
		press: func(key input.Key, _ *input.Frame) bool {
			switch key {
			case input.Map:
				a.pop()
			case input.PageUp:
				chart.Climb(1)
			case input.PageDown:
				chart.Climb(-1)
			case input.ZoomIn:
				chart.Zoom(1)
			case input.ZoomOut:
				chart.Zoom(-1)
			default:
				return false
			}
			return true
		},
		handle: func(f input.Frame) {
			for _, gesture := range f.Gestures {
				chart.Pan(gesture.Move)
				chart.Zoom(gesture.Steps)
			}
			// Whoever typed "map" goes on typing.
			if f.Text != "" {
				a.pop()
				p.handle(f)
			}
		},
	}
}
