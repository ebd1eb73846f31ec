//go:build !js

package scene

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"latchkey/assets"
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
)

// desktop is the host of a native window.
type desktop struct {
	app    *app
	picker *filePicker
}

func newHost(a *app) host { return desktop{a, &filePicker{app: a}} }

func (d desktop) Deliver(*input.Frame)     { d.picker.poll() }
func (desktop) Mirror(*ui.Sheet)           {}
func (desktop) Announce(prose.Line)        {}
func (desktop) PauseButtons() []ui.Button  { return nil }
func (desktop) DescribeStorage(*ui.Column) {}
func (desktop) CanQuit() bool              { return true }

func (d desktop) TitleButtons() []ui.Button {
	return []ui.Button{d.app.opener("Open a file", d.picker.dialog), d.app.opener("Write a house", d.writingDialog)}
}

// writingDialog says where houses are written, since the window has no editor.
func (d desktop) writingDialog() *dialog {
	command := ui.Style{Typeface: ui.Mono, Size: 14, Colour: assets.Ice}
	return &dialog{width: 460, fill: func(c *ui.Column) {
		c.Say("Write a house", ui.Heading(), ui.Left)
		c.Say("A house is a few lines of text. In a terminal, the first of these makes one to begin from. The second plays it, and reloads it whenever you save it.", ui.Body(), ui.Left)
		c.Say("latchkey new my.house", command, ui.Left)
		c.Say("latchkey --watch my.house", command, ui.Left)
		c.Say("Or play Latchkey in a browser, where Write a house opens an editor beside the game.", ui.Body(), ui.Left)
		c.Buttons(ui.Button{Label: "OK", Press: d.app.pop})
	}}
}

func setWindowIcon() {
	var sizes []image.Image
	icon := assets.Standard().Named("window_icon")
	for _, scale := range [...]int{1, 2, 4} {
		scaled := image.NewRGBA(image.Rectangle{Max: icon.Rect.Size().Mul(scale)})
		draw.NearestNeighbor.Scale(scaled, scaled.Rect, icon, icon.Rect, draw.Src, nil)
		sizes = append(sizes, scaled)
	}
	ebiten.SetWindowIcon(sizes)
}
