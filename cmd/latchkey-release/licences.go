package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	licenceFolder = "licences"
	goFonts       = "golang.org/x/image/font/gofont/"
)

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.md|\.txt)?$`)

// A linkedPackage is a package in the game, as go list describes it.
type linkedPackage struct {
	ImportPath string
	Dir        string
	Root       string // of its module, or of Go for the standard library
	Standard   bool
	Module     struct{ Main bool }
}

// licences returns the legal files of all the code by others that is linked
// into the game for the target, and of no other code.
func (c checkout) licences(t target) ([]entry, error) {
	listing, err := c.run(t.environment(), "go", "list", "-deps", "-json=ImportPath,Dir,Root,Standard,Module", gamePackage)
	if err != nil {
		return nil, err
	}
	var entries []entry
	for packages := json.NewDecoder(strings.NewReader(listing)); packages.More(); {
		var p linkedPackage
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		found, err := p.licences()
		if err != nil {
			return nil, err
		}
		entries = append(entries, found...)
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.name, b.name) })
	return slices.Compact(entries), nil
}

func (p linkedPackage) licences() ([]entry, error) {
	if p.Module.Main {
		return nil, nil
	}
	entries, err := p.legalFiles()
	if err != nil {
		return nil, err
	}
	if len(entries) == 0 {
		return nil, fmt.Errorf("found no licence for %s under %s", p.ImportPath, p.Root)
	}
	if strings.HasPrefix(p.ImportPath, goFonts) {
		// The fonts have a copyright holder of their own, named only in this file.
		readme := filepath.Join(p.Root, "font", "gofont", "ttfs", "README")
		entries = append(entries, entry{name: path.Join(licenceFolder, "go-fonts", "LICENSE"), source: readme})
	}
	return entries, nil
}

// legalFiles looks in every folder from the package's up to its module's,
// since part of a module may have a licence of its own.
func (p linkedPackage) legalFiles() ([]entry, error) {
	if p.Standard {
		return legalFilesIn(p.Root, "go")
	}
	var entries []entry
	for dir, owner := p.Dir, p.ImportPath; ; dir, owner = filepath.Dir(dir), path.Dir(owner) {
		found, err := legalFilesIn(dir, owner)
		entries = append(entries, found...)
		if err != nil || dir == p.Root || owner == "." {
			return entries, err
		}
	}
}

func legalFilesIn(dir, owner string) ([]entry, error) {
	files, err := os.ReadDir(dir)
	var entries []entry
	for _, file := range files {
		if name := file.Name(); !file.IsDir() && legalFile.MatchString(name) {
			entries = append(entries, entry{name: path.Join(licenceFolder, owner, name), source: filepath.Join(dir, name)})
		}
	}
	return entries, err
}
