//go:build !js

package scene

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"latchkey/assets"
	"latchkey/render/ui"
	"latchkey/scene/internal/incoming"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// filePicker looks through folders for a file to open. A disk may be slow, so all reading goes on beside the game.
type filePicker struct {
	app     *app
	card    *dialog
	shown   folder
	reading chan folder // nil unless one is on its way
}

// folder is what a folder has that could be opened, and the drives that there were when it was read.
type folder struct {
	path           string
	folders, files []string
	drives         []string
	err            error
}

func readFolder(path string) (f folder) {
	f.drives = drives()
	f.path, f.err = filepath.Abs(path)
	entries, err := os.ReadDir(f.path)
	f.err = cmp.Or(f.err, err)
	for _, entry := range entries {
		name := entry.Name()
		switch info, err := os.Stat(filepath.Join(f.path, name)); { // which follows a link
		case err != nil || strings.HasPrefix(name, "."):
		case info.IsDir():
			f.folders = append(f.folders, name)
		case info.Mode().IsRegular() && canBeOpened(name):
			f.files = append(f.files, name)
		}
	}
	return f
}

func canBeOpened(name string) bool {
	return sokoban.HasExtension(name) || slices.Contains([]string{".house", ".txt", ".json"}, strings.ToLower(filepath.Ext(name)))
}

func readFile(path string) incoming.File {
	file, err := os.Open(path)
	if err != nil {
		return incoming.File{Err: err}
	}
	defer file.Close()
	return incoming.ReadIn(load.Folder(filepath.Dir(path)), filepath.Base(path), file)
}

// dialog opens the picker where it was last, or else in the working folder.
func (p *filePicker) dialog() *dialog {
	p.goTo(p.shown.path)
	p.card = &dialog{width: 480, atTop: true, fill: p.fill}
	return p.card
}

func (p *filePicker) goTo(path string) {
	reading := make(chan folder, 1)
	p.reading = reading
	go func() { reading <- readFolder(path) }()
}

func (p *filePicker) poll() {
	select {
	case p.shown = <-p.reading:
		p.reading, p.card.scroller, p.app.sheet = nil, ui.Scroller{}, nil
	default:
	}
}

func (p *filePicker) open(path string) {
	p.app.pop()
	go func() { p.app.incoming <- readFile(path) }()
}

func (p *filePicker) fill(c *ui.Column) {
	f := p.shown
	c.Header("Open a file", ui.Button{Label: "Back", Press: p.app.pop})
	c.Text(c.FitEnd(plaintext.Printable(f.path), c.Dx(), ui.Small()), c.Row(18), ui.Small(), ui.Left)
	c.Buttons(p.places()...)
	switch {
	case f.err != nil:
		c.Say("This folder cannot be read: "+plaintext.Printable(f.err.Error())+".", ui.Body().In(assets.Rose), ui.Left)
	case len(f.files) == 0 && p.reading == nil:
		c.Say("There is no house, save or set of levels in this folder.", ui.Small(), ui.Left)
	}
	p.list(c, f.files, "", p.open)
	p.list(c, f.folders, string(filepath.Separator), p.goTo)
}

// places returns the ways out of the folder: up, home and to each drive.
func (p *filePicker) places() []ui.Button {
	up, home := ui.Button{Label: "Up a folder"}, ui.Button{Label: "Home"}
	if parent := filepath.Dir(p.shown.path); parent != p.shown.path {
		up.Press = func() { p.goTo(parent) }
	}
	if path, err := os.UserHomeDir(); err == nil {
		home.Press = func() { p.goTo(path) }
	}
	buttons := []ui.Button{up, home}
	for _, root := range p.shown.drives {
		buttons = append(buttons, ui.Button{Label: root, Press: func() { p.goTo(root) }})
	}
	return buttons
}

func (p *filePicker) list(c *ui.Column, names []string, suffix string, choose func(path string)) {
	const most = 300
	for _, name := range names[:min(len(names), most)] {
		path := filepath.Join(p.shown.path, name)
		c.Button(c.Row(36), ui.Button{ID: path, Label: plaintext.Printable(name) + suffix, Listed: true, Primary: suffix == "", Press: func() { choose(path) }})
	}
	if len(names) > most {
		c.Say(fmt.Sprintf("%d more are not listed. Any file can be dropped on this window.", len(names)-most), ui.Small(), ui.Left)
	}
}
