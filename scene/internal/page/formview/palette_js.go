package formview

import (
	"strconv"
	"syscall/js"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/decor"
	"latchkey/world/edit"
)

// PaletteDialog is where a picture is searched for and chosen.
type PaletteDialog struct {
	dialog       dom.Element
	search, grid dom.Element
	palette      *editor.Palette
	found        []decor.Picture
	shown        int
}

// NewPaletteDialog takes over the page's dialog, and has it call chosen with each edit.
func NewPaletteDialog(chosen func(edit.Change)) *PaletteDialog {
	d := &PaletteDialog{dialog: dom.ByID("palette"), search: dom.ByID("palette-search"), grid: dom.ByID("palette-grid")}
	choose := func(nth int) {
		if nth < len(d.found) && d.dialog.Get("open").Bool() {
			d.Close()
			chosen(d.palette.Choose(d.found[nth]))
		}
	}
	d.search.On("input", func(js.Value) { d.find() })
	dom.ByID("palette-form").On("submit", func(event js.Value) {
		dom.Consume(event)
		choose(0)
	})
	d.grid.On("click", func(event js.Value) {
		if nth, err := strconv.Atoi(dom.Target(event).Data("nth")); err == nil {
			choose(nth)
		}
	})
	dom.ByID("palette-more").OnClick(d.showMore)
	return d
}

// Open shows a palette.
func (d *PaletteDialog) Open(palette *editor.Palette) {
	d.palette = palette
	dom.ByID("palette-heading").SetText(palette.Heading)
	d.search.Set("value", "")
	d.find()
	d.dialog.Call("showModal")
}

// Close puts it away, if it is open.
func (d *PaletteDialog) Close() { d.dialog.Call("close") }

func (d *PaletteDialog) find() {
	d.found, d.shown = d.palette.Find(d.search.Text()), 0
	d.grid.SetText("")
	d.showMore()
}

func (d *PaletteDialog) showMore() {
	const atOnce = 84
	for end := min(d.shown+atOnce, len(d.found)); d.shown < end; d.shown++ {
		picture := d.found[d.shown]
		button, canvas := dom.New("button", "").With("type", "button"), dom.New("canvas", "")
		canvas.Paint(picture.Sprite.RGBA)
		button.SetData("nth", strconv.Itoa(d.shown))
		button.Append(canvas)
		button.Append(dom.New("span", picture.Word.Shown()))
		d.grid.Append(button)
	}
	dom.ByID("palette-more").Show(d.shown < len(d.found))
}
