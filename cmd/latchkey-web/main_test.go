//go:build !js

package main

import (
	"bytes"
	"context"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var compileOnce = sync.OnceValues(func() (program, error) { return compile(context.Background()) })

func compiled(t testing.TB) program {
	t.Helper()
	if testing.Short() {
		t.Skip("building the wasm is slow")
	}
	game, err := compileOnce()
	must(t, err)
	return game
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeFile(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func TestTheWasmIsSmallEnough(t *testing.T) {
	const limit = 6_250_000
	size := len(gzipped(compiled(t).wasm))
	t.Logf("%d bytes, %d gzipped", len(compiled(t).wasm), size)
	if size > limit {
		t.Errorf("the limit is %d gzipped", limit)
	}
}

func TestTheWasmLeavesOutWhatOnlyADesktopNeeds(t *testing.T) {
	packages, err := runGo(t.Context(), "list", "-deps", "latchkey/cmd/latchkey")
	must(t, err)
	for name := range strings.FieldsSeq(packages) {
		if name == "net/http" || strings.HasSuffix(name, "/kong") || strings.HasSuffix(name, "/fontscan") {
			t.Errorf("it imports %s", name)
		}
	}
}

func TestFlags(t *testing.T) {
	for c, allowed := range map[commandLine]bool{
		{}:                                  true,
		{Addr: "127.0.0.1:0"}:               true,
		{Addr: "[::1]:8000"}:                true,
		{Addr: "localhost:8000"}:            true,
		{Addr: ":8000"}:                     false,
		{Addr: "0.0.0.0:8000"}:              false,
		{Addr: "8000"}:                      false,
		{Addr: "localhost:80", Out: "site"}: false,
		{Single: true}:                      false,
		{Single: true, Out: "site"}:         true,
	} {
		if err := c.Validate(); (err == nil) != allowed {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func TestTheServerHasTheSiteAndNothingElse(t *testing.T) {
	files, err := newSite(program{wasm: []byte("\x00asm")}, siteOptions{})
	must(t, err)
	listener, err := listen(t.Context(), "127.0.0.1:0")
	must(t, err)
	go func() { _ = serve(t.Context(), listener, files) }()
	for path, want := range map[string][]byte{"/": files[pageFile], "/" + wasmFile: files[wasmFile], "/main.go": []byte("404 page not found\n")} {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "http://"+listener.Addr().String()+path, nil)
		must(t, err)
		response, err := http.DefaultClient.Do(request)
		must(t, err)
		var got bytes.Buffer
		_, err = got.ReadFrom(response.Body)
		must(t, err)
		must(t, response.Body.Close())
		if !bytes.Equal(got.Bytes(), want) {
			t.Errorf("%s: got %.60q", path, got.Bytes())
		}
	}
}
