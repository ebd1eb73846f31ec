//go:build !js

package main

import (
	"bytes"
	_ "embed"
	"encoding/base64"
	"html/template"
	"image/png"

	"latchkey/assets"
)

var (
	//go:embed page/index.html
	pageTemplate string
	//go:embed page/style.css
	pageStyle string
	//go:embed page/editor.html
	editorTemplate string
	//go:embed page/editor.css
	editorStyle string
	//go:embed page/publish.js
	pagePublisher string
	//go:embed page/load.js
	pageLoader string
)

// page is what goes into index.html. Style, scripts and pictures are always
// inside it, so that the site and the single file differ only in the wasm.
type page struct {
	Style        template.CSS
	Glue, Loader template.JS
	Publisher    template.JS
	Guide        []guidePage
	Logo, Icon   template.URL
	Licences     template.HTML
	House, Shelf string
	WasmSize     int
	WasmURL      string // or else
	PackedWasm   string // gzipped, in base64
}

func newPage(game program, options siteOptions) page {
	return page{
		Style: template.CSS(pageStyle + editorStyle), Glue: template.JS(game.glue), Loader: template.JS(pageLoader),
		Logo: spriteURL("title_logo"), Icon: spriteURL("window_icon"),
		Publisher: template.JS(pagePublisher), Guide: game.guide,
		Licences: readableHTML(game.licences),
		House:    options.house, Shelf: options.shelf, WasmSize: len(game.wasm),
	}
}

func (p page) render() ([]byte, error) {
	var html bytes.Buffer
	err := template.Must(template.New(pageFile).Parse(pageTemplate+editorTemplate)).Execute(&html, p)
	return html.Bytes(), err
}

func spriteURL(name string) template.URL {
	var file bytes.Buffer
	_ = png.Encode(&file, assets.Standard().Named(name).RGBA) // a buffer takes everything
	return template.URL("data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes()))
}
