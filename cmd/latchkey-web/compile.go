//go:build !js

package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// program is the game as a browser runs it.
type program struct {
	wasm     []byte
	glue     []byte // wasm_exec.js, which must be from the Go that compiled the wasm
	licences string
	guide    []guidePage
}

// seldomRun are packages that run once, never, or only when the player acts. Without inlining they make a smaller download.
var seldomRun = []string{
	"archive/zip", "encoding/gob", "encoding/xml", "go/...", "image/png", "log/...", "math/big", "net/...", "regexp/...", "text/...",
	"golang.org/x/text/...", "encoding/json", "compress/...", "os/...", "time",
	"github.com/hajimehoshi/ebiten/v2/internal/shader", "github.com/hajimehoshi/ebiten/v2/internal/shaderir/...",
	"github.com/hajimehoshi/ebiten/v2/internal/vm...", "github.com/go-text/typesetting/...", "latchkey/render/lettering",
	"latchkey/scene/...", "latchkey/input/...", "latchkey/render/prose", "latchkey/world", "latchkey/world/house/...",
	"latchkey/world/load", "latchkey/world/story", "latchkey/world/check", "latchkey/world/solve", "latchkey/world/edit",
	"latchkey/world/decor", "latchkey/world/blocks", "latchkey/render/panel", "latchkey/render/stage", "latchkey/render/arcade",
	"latchkey/render/ui", "latchkey/assets", "latchkey/assets/figure", "latchkey/world/invaders",
	"latchkey/world/physics", "latchkey/world/plaintext", "latchkey/houses", "latchkey/cmd/...",
	"reflect", "fmt", "golang.org/x/image/font/sfnt",
}

func compile(ctx context.Context) (game program, err error) {
	game.wasm, err = buildWasm(ctx)
	if err != nil {
		return game, err
	}
	source, err := runGo(ctx, "list", "-m", "-f", "{{.Dir}}", "latchkey")
	if err != nil {
		return game, err
	}
	game.guide, err = newGuide(os.DirFS(filepath.Join(source, "docs")))
	if err != nil {
		return game, err
	}
	game.licences, err = gatherLicences(ctx, source)
	if err != nil {
		return game, err
	}
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return game, err
	}
	game.glue, err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return game, err
}

func buildWasm(ctx context.Context) ([]byte, error) {
	dir, err := os.MkdirTemp("", "latchkey-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	built := filepath.Join(dir, wasmFile)
	args := []string{"build", "-trimpath", "-ldflags=-s -w", "-o", built}
	for _, pattern := range seldomRun {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(ctx, append(args, "latchkey/cmd/latchkey")...); err != nil {
		return nil, fmt.Errorf("the game cannot be built (this needs Go, and to be run inside Latchkey's source): %w", err)
	}
	return os.ReadFile(built)
}

// runGo runs the go command for js/wasm, and returns what it printed.
func runGo(ctx context.Context, args ...string) (string, error) {
	var complaints strings.Builder
	command := exec.CommandContext(ctx, "go", args...)
	command.Env, command.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0"), &complaints
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%w\n%s", err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(out)), nil
}
