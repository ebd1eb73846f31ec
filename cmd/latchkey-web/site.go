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

	"latchkey/cmd/internal/output"
)

const (
	pageFile = "index.html"
	wasmFile = "latchkey.wasm"
)

// site is the files of the browser version, by name.
type site map[string][]byte

type siteOptions struct {
	house  string // the one to open on, packed as in a share link
	shelf  string // those that the title screen lists, as JSON
	single bool   // the game goes inside the page
}

func newSite(game program, options siteOptions) (site, error) {
	files, p := site{}, newPage(game, options)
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

// siteKinds tell the files of an earlier site from those of anything else.
var siteKinds = map[string]output.Kind{
	pageFile: {Name: "a page", Recognise: func(head []byte) bool { return bytes.Contains(head, []byte(`<template id="wasm"`)) }},
	wasmFile: {Name: "a game", Recognise: func(head []byte) bool { return bytes.HasPrefix(head, []byte("\x00asm")) }},
}

// write writes no file unless it may write them all.
func (s site) write(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	for name := range s {
		path := filepath.Join(dir, name)
		if err := siteKinds[name].Check(path); err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	for name, content := range s {
		if err := siteKinds[name].Write(filepath.Join(dir, name), content); err != nil {
			return err
		}
	}
	return nil
}

func gzipped(data []byte) []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, _ = writer.Write(data) // a buffer takes everything
	_ = writer.Close()
	return packed.Bytes()
}
