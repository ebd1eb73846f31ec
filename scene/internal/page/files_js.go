package page

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"syscall/js"

	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/house/sokoban"
	"latchkey/world/load"
)

func openButton() ui.Button {
	return ui.Button{Label: "Open a file", Press: func() { dom.ByID("picker").Call("click") }}
}

func (p *Page) listenForFiles() {
	picker := dom.ByID("picker")
	picker.On("change", func(js.Value) {
		p.receiveFirst(picker.Get("files"))
		picker.Set("value", "") // so that the same file can be picked again
	})
	dom.Window().On("dragover", dom.Consume)
	dom.Window().On("drop", func(event js.Value) { p.receiveTransfer(event, event.Get("dataTransfer")) })
	dom.Window().On("paste", func(event js.Value) { p.receiveTransfer(event, event.Get("clipboardData")) })
}

// receiveTransfer takes what was dropped or pasted: a file, a house's text, or words to type.
func (p *Page) receiveTransfer(event, transfer js.Value) {
	text, target := transfer.Call("getData", "text/plain").String(), dom.Target(event)
	switch {
	case p.receiveFirst(transfer.Get("files")):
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

// receiveFirst opens the first of a FileList, and reports whether there was one.
func (p *Page) receiveFirst(files js.Value) bool {
	if files.Length() == 0 {
		return false
	}
	file := files.Index(0)
	name := file.Get("name").String()
	p.open(func() incoming.File {
		data, err := dom.ReadFile(file, incoming.MaxBytes)
		if err != nil {
			return incoming.File{Err: fmt.Errorf("%s cannot be read; is it a folder? (%w)", name, err)}
		}
		return incoming.Read(name, bytes.NewReader(data))
	})
	return true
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
