//go:build !js

package main

import (
	"bytes"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestABadDownloadIsExplainedAndCanBeTriedAgain(t *testing.T) {
	files, err := newSite(compiled(t), siteOptions{})
	must(t, err)
	start := files[wasmFile][:100_000]
	promiseAll := func(w http.ResponseWriter) {
		w.Header().Set("Content-Length", strconv.Itoa(len(files[wasmFile])))
		_, _ = w.Write(start)
		_ = http.NewResponseController(w).Flush()
	}
	var answer atomic.Pointer[http.HandlerFunc]
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if faulty := answer.Load(); faulty != nil && r.URL.Path == "/"+wasmFile {
			(*faulty)(w, r)
			return
		}
		files.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	b := newTab(t, server.URL+"/")
	b.beforeEachPage(`{ const later = setTimeout; window.setTimeout = (f, delay) => later(f, delay >= 10_000 ? 500 : delay) }`)
	const damaged, stalled = "is damaged, or only part of it arrived.", "The download has stalled."
	for n, fault := range []struct {
		want   string
		answer http.HandlerFunc
	}{
		{"Check your connection.", func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }},
		{stalled, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }},
		{stalled, func(w http.ResponseWriter, r *http.Request) { promiseAll(w); <-r.Context().Done() }},
		{damaged, func(w http.ResponseWriter, _ *http.Request) { promiseAll(w) }},
		{damaged, func(w http.ResponseWriter, _ *http.Request) { _, _ = w.Write(start) }},
		{damaged, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Cache-Control", "max-age=86400")
			_, _ = w.Write([]byte("<!doctype html><p>Sign in to use this network"))
		}},
	} {
		answer.Store(&fault.answer)
		if n == 0 {
			b.do(chromedp.Navigate(b.site))
		} else {
			b.do(chromedp.Reload())
		}
		b.waitForText("#loading-note", fault.want)
		b.settle("#loading-retry")
	}
	b.audit("damaged")
	b.shoot("damaged")
	answer.Store(nil)
	b.click("#loading-retry")
	b.until("the game", func() bool {
		loaded, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.getElementById("loading").hidden`)) // the page may be reloading
		return loaded
	})
}

func TestADamagedSingleFileSaysSo(t *testing.T) {
	files, err := newSite(program{wasm: compiled(t).wasm[:100_000], glue: compiled(t).glue}, siteOptions{single: true})
	must(t, err)
	page := filepath.Join(t.TempDir(), pageFile)
	b := newTab(t, fileURL(page))
	for _, damage := range []string{"H4sI", "H4sIH4sI", "H4sI!"} { // in the wasm, its gzip and its base64
		must(t, os.WriteFile(page, bytes.Replace(files[pageFile], []byte(">H4sI"), []byte(">"+damage), 1), 0o600))
		b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.site))
		b.waitForText("#loading-note", "this file is damaged or cut short. Get a new copy.")
	}
}

func TestEveryPageCarriesTheLicences(t *testing.T) {
	modules, err := runGo(t.Context(), "list", "-deps", "-f", "{{with .Module}}{{.Path}}{{end}}", "latchkey/cmd/latchkey")
	must(t, err)
	wanted := []string{"The Latchkey authors", "The Go Authors", "Bigelow & Holmes", "Apache License", "END OF TERMS AND CONDITIONS"}
	for module := range strings.FieldsSeq(modules) {
		wanted = append(wanted, "== "+module+"/")
	}
	game := compiled(t)
	game.wasm = nil // packing it is slow
	for _, single := range []bool{false, true} {
		files, err := newSite(game, siteOptions{single: single})
		must(t, err)
		_, rest, _ := strings.Cut(string(files[pageFile]), `<template id="licences">`)
		text, _, _ := strings.Cut(rest, "<")
		for _, want := range wanted {
			if !strings.Contains(html.UnescapeString(text), want) {
				t.Errorf("with single=%t, the licences lack %q", single, want)
			}
		}
	}
}
