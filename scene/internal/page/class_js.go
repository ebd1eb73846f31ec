package page

import (
	"bytes"
	"context"
	"fmt"
	"io/fs"

	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/report"
	"latchkey/world/plaintext"
)

// classTable is the dialog that checks many files at once.
type classTable struct {
	dialog  dom.Element
	app     App
	buttons *dom.Buttons
	rows    []report.Row
	cancel  context.CancelFunc
}

func newClassTable(app App) *classTable {
	t := &classTable{dialog: dom.ByID("class"), app: app, cancel: func() {}}
	t.buttons = dom.NewButtons(t.dialog)
	dom.ByID("class-download").OnClick(func() {
		var file bytes.Buffer
		_ = report.WriteCSV(&file, t.rows) // a buffer takes everything
		dom.Download("houses.csv", file.Bytes())
	})
	head := dom.ByID("class-headings")
	for _, heading := range append([]string{"Play"}, report.Headings()...) {
		head.Append(dom.New("th", heading))
	}
	return t
}

func (t *classTable) open() { t.dialog.Call("showModal") }

// check fills the table row by row, beside the game.
func (t *classTable) check(files []dom.File, folder fs.FS) {
	t.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.rows = cancel, nil
	t.buttons.Clear()
	dom.ByID("class-rows").SetText("")
	dom.ByID("class-download").Set("disabled", true)
	t.open()
	go func() {
		for i, file := range files {
			dom.ByID("class-summary").SetText(fmt.Sprintf("Checking %d of %d…", i+1, len(files)))
			row := checkFile(ctx, file, folder)
			if ctx.Err() != nil {
				return
			}
			t.add(row)
		}
		dom.ByID("class-summary").SetText(plaintext.Capitalised(report.Summary(t.rows)) + ".")
		dom.ByID("class-download").Set("disabled", false)
		t.app.Invalidate()
	}()
}

func checkFile(ctx context.Context, file dom.File, folder fs.FS) report.Row {
	data, err := file.Read(incoming.MaxBytes)
	if err != nil {
		return report.Refused(file.Name(), err)
	}
	return report.Check(ctx, folder, file.Name(), bytes.NewReader(data))
}

func (t *classTable) add(row report.Row) {
	t.rows = append(t.rows, row)
	line, first := dom.New("tr", ""), dom.New("td", "")
	line.Toggle("faulty", row.Errors > 0)
	line.Append(first)
	if row.House != nil || row.Series != nil {
		first.Append(t.buttons.New("Play", "Play "+plaintext.Printable(row.File), func() {
			t.dialog.Call("close")
			go t.app.Open(incoming.File{House: row.House, Series: row.Series})
		}))
	}
	for _, cell := range row.Cells() {
		line.Append(dom.New("td", cell))
	}
	dom.ByID("class-rows").Append(line)
}
