package main

import (
	"fmt"
	"slices"
	"strings"
)

// A target is a platform that gets an archive of its own.
type target struct{ goos, goarch string }

func allTargets() []target {
	return []target{
		{"linux", "amd64"}, {"linux", "arm64"},
		{"darwin", "amd64"}, {"darwin", "arm64"},
		{"windows", "amd64"}, {"windows", "arm64"},
		{"js", "wasm"},
	}
}

// chooseTargets returns the named targets, or all of them if none is named.
func chooseTargets(names []string) ([]target, error) {
	targets := allTargets()
	if len(names) == 0 {
		return targets, nil
	}
	for _, name := range names {
		if !slices.ContainsFunc(targets, func(t target) bool { return t.String() == name }) {
			return nil, fmt.Errorf("there is no target %q; choose from %s", name, listTargets())
		}
	}
	return slices.DeleteFunc(targets, func(t target) bool { return !slices.Contains(names, t.String()) }), nil
}

func listTargets() string {
	var names []string
	for _, t := range allTargets() {
		names = append(names, t.String())
	}
	return strings.Join(names, ", ")
}

// String names the target in words that a player knows.
func (t target) String() string {
	switch {
	case t.isSite():
		return "web"
	case t.goos == "darwin":
		return "macos-" + t.goarch
	default:
		return t.goos + "-" + t.goarch
	}
}

func (t target) isSite() bool { return t.goos == "js" }

func (t target) executable() string {
	if t.goos == "windows" {
		return "latchkey.exe"
	}
	return "latchkey"
}

// format is zip wherever the archive may be opened on Windows.
func (t target) format() format {
	if t.goos == "windows" || t.isSite() {
		return format{".zip", writeZip}
	}
	return format{".tar.gz", writeTarGz}
}

func (t target) environment() []string {
	return []string{"CGO_ENABLED=0", "GOOS=" + t.goos, "GOARCH=" + t.goarch}
}
