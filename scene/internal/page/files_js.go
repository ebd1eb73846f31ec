package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"

	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

func openButton() ui.Button {
	return ui.Button{Label: "Open a file", Press: func() { dom.ByID("picker").Call("click") }}
}

func (p *Page) listenForFiles() {
	picker := dom.ByID("picker")
	picker.On("change", func(js.Value) {
		p.receive(dom.Files(picker.Get("files")))
		picker.Set("value", "") // so that the same file can be picked again
	})
	dom.Window().On("dragover", dom.Consume)
	dom.Window().On("drop", func(event js.Value) { p.receiveTransfer(event, event.Get("dataTransfer")) })
	dom.Window().On("paste", func(event js.Value) { p.receiveTransfer(event, event.Get("clipboardData")) })
}

// receiveTransfer takes what was dropped or pasted: a file, a house's text, or words to type.
func (p *Page) receiveTransfer(event, transfer js.Value) {
	text, target := transfer.Call("getData", "text/plain").String(), dom.Target(event)
	files := dom.Files(transfer.Get("files"))
	if text != "" { // a word processor puts a picture of what was copied beside its text
		files = slices.DeleteFunc(files, dom.File.IsPicture)
	}
	switch {
	case len(files) > 0:
		p.receive(files)
	case !p.owns(target):
		return
	case looksLikeHouse(text) || sokoban.IsCollection("", text):
		p.open(func() incoming.File { return incoming.Read("pasted.house", strings.NewReader(text)) })
	case target.Is(p.line.Element):
		return
	default:
		p.send(input.Frame{Text: text})
	}
	dom.Consume(event)
}

func looksLikeHouse(text string) bool {
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 1 && strings.EqualFold(words[0], "room") {
			return true
		}
	}
	return false
}

// receive opens one file, or checks several as a class. Any pictures among them are there for png= to name.
func (p *Page) receive(files []dom.File) {
	var folder fs.FS
	pictures := len(files) - len(slices.DeleteFunc(slices.Clone(files), dom.File.IsPicture))
	if pictures > 0 {
		folder = dom.Folder(files)
	}
	if pictures < len(files) {
		files = slices.DeleteFunc(slices.Clone(files), isPNG)
	} else if pictures > 0 && p.editor.isShown() {
		go p.editor.addPictures(folder)
		return
	}
	if len(files) > 1 {
		p.class.check(files, folder)
	} else if len(files) == 1 {
		go p.openFile(files[0], folder)
	}
}

func isPNG(file dom.File) bool { return strings.EqualFold(path.Ext(file.Name()), ".png") }

// openFile gives a house to the editor if that is open.
func (p *Page) openFile(file dom.File, folder fs.FS) {
	data, err := file.Read(incoming.MaxBytes)
	if err != nil {
		p.app.Open(incoming.File{Err: fmt.Errorf("%s: %w", file.Name(), err)})
		return
	}
	switch read := incoming.ReadIn(folder, file.Name(), bytes.NewReader(data)); {
	case p.editor.isShown() && read.House != nil:
		p.editor.openCopy(file.Name(), read.House.Text())
	case p.editor.isShown() && read.Err != nil:
		p.editor.tell(plaintext.Printable(read.Err.Error()) + ".")
	default:
		p.app.Open(read)
	}
}

// open reads beside the game, since an event's handler must not block.
func (p *Page) open(read func() incoming.File) {
	go func() { p.app.Open(read()) }()
}

func (p *Page) downloadSave() {
	saved := p.app.Game().Session().Saved
	data, err := saved.Encode()
	if err != nil {
		p.app.Complain("The game could not be saved", err)
		return
	}
	dom.Download(strings.TrimSuffix(load.BaseName(saved.House.File), ".house")+"-save.json", data)
}

func (p *Page) downloadResults() {
	results, err := p.store.Results()
	p.app.Complain("Results", err)
	data, _ := json.MarshalIndent(results, "", "  ") // they are plain data
	dom.Download("latchkey-results.json", data)
}
