//go:build !js

package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"

	"latchkey/scene/link"
	"latchkey/scene/store"
	"latchkey/world/house"
)

const (
	pageFile = "index.html"
	wasmFile = "latchkey.wasm"
)

// site is the files of the browser version, by name.
type site map[string][]byte

type siteOptions struct {
	house  string // the one to open on, packed as in a share link
	single bool   // the game goes inside the page
}

func newSite(game program, options siteOptions) (site, error) {
	files, p := site{}, newPage(game, options.house)
	if options.single {
		p.PackedWasm = base64.StdEncoding.EncodeToString(gzipped(game.wasm))
	} else {
		// The digest keeps a browser from pairing a new page with a game that it has cached.
		digest := sha256.Sum256(game.wasm)
		files[wasmFile], p.WasmURL = game.wasm, fmt.Sprintf("%s?%x", wasmFile, digest[:6])
	}
	var err error
	files[pageFile], err = p.render()
	return files, err
}

func (s site) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name, content := range s {
		if err := os.WriteFile(filepath.Join(dir, name), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// packHouse reads a house file, and refuses one that the page could not play.
func packHouse(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	h, diagnostics, err := house.ReadIn(store.HouseFolder(filepath.Dir(path)), file)
	if err != nil {
		return "", fmt.Errorf("%s: %w", path, err)
	}
	for _, d := range diagnostics {
		fmt.Fprintln(os.Stderr, house.Printable(d.In(path)))
	}
	return link.Encode(link.House{File: filepath.Base(path), Text: h.Text}), nil
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(data) // a buffer takes everything
	_ = writer.Close()
	return packed.Bytes()
}
