package scene

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"
	"syscall/js"

	"latchkey/input"
	"latchkey/scene/internal/dom"
	"latchkey/world/house"
)

func pickFile() { dom.ByID("picker").Call("click") }

func (p *page) listenForFiles() {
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
func (p *page) receiveTransfer(event, transfer js.Value) {
	text, target := transfer.Call("getData", "text/plain").String(), dom.Target(event)
	switch {
	case p.receiveFirst(transfer.Get("files")):
	case !p.owns(target):
		return
	case looksLikeHouse(text):
		p.arrive(func() arrival { return readArrival("pasted.house", strings.NewReader(text)) })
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
func (p *page) receiveFirst(files js.Value) bool {
	if files.Length() == 0 {
		return false
	}
	file := files.Index(0)
	name := file.Get("name").String()
	p.arrive(func() arrival {
		const enoughForAnySave = 8 * house.MaxFileBytes
		data, err := dom.ReadFile(file, enoughForAnySave)
		if err != nil {
			return arrival{err: fmt.Errorf("%s cannot be read; is it a folder? (%w)", name, err)}
		}
		return readArrival(name, bytes.NewReader(data))
	})
	return true
}

// arrive reads beside the game, since an event's handler must not block.
func (p *page) arrive(read func() arrival) {
	go func() { p.app.arrivals <- read() }()
}

func downloadSave(game *play) {
	data, err := game.session.Encode()
	if game.app.complain("The game could not be saved", err); err == nil {
		dom.Download(strings.TrimSuffix(houseOf(game).File, ".house")+"-save.json", data)
	}
}

func (p *page) downloadResults() {
	results, err := p.app.Store.Results()
	p.app.complain("Results", err)
	data, err := json.MarshalIndent(results, "", "  ")
	if p.app.complain("Results", err); err == nil {
		dom.Download("latchkey-results.json", data)
	}
}
