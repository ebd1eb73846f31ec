// Package licences finds the legal files of the code and fonts that are linked into a program.
package licences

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

const goFonts = "golang.org/x/image/font/gofont/"

// File is a licence or a notice.
type File struct {
	Name   string // its owner and then its own, with slashes
	Source string // on disk
}

var legalFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)(-\w+)?(\.md|\.txt)?$`)

// A linkedPackage is a package in the game, as go list describes it.
type linkedPackage struct {
	ImportPath string
	Dir        string
	Root       string // of its module, or of Go for the standard library
	Standard   bool
	Module     struct{ Main bool }
}

// Linked returns the legal files of all the code by others that is linked into a program, and of
// no other code. runGo runs the go command for the program's platform, and returns what it printed.
func Linked(program string, runGo func(args ...string) (string, error)) ([]File, error) {
	listing, err := runGo("list", "-deps", "-json=ImportPath,Dir,Root,Standard,Module", program)
	if err != nil {
		return nil, err
	}
	var files []File
	for packages := json.NewDecoder(strings.NewReader(listing)); packages.More(); {
		var p linkedPackage
		if err := packages.Decode(&p); err != nil {
			return nil, err
		}
		found, err := p.licences()
		if err != nil {
			return nil, err
		}
		files = append(files, found...)
	}
	slices.SortFunc(files, func(a, b File) int { return cmp.Compare(a.Name, b.Name) })
	return slices.Compact(files), nil
}

func (p linkedPackage) licences() ([]File, error) {
	if p.Module.Main {
		return nil, nil
	}
	files, err := p.legalFiles()
	if err != nil {
		return nil, err
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("found no licence for %s under %s", p.ImportPath, p.Root)
	}
	if strings.HasPrefix(p.ImportPath, goFonts) {
		// The fonts have a copyright holder of their own, named only in this file.
		readme := filepath.Join(p.Root, "font", "gofont", "ttfs", "README")
		files = append(files, File{Name: path.Join("go-fonts", "LICENSE"), Source: readme})
	}
	return files, nil
}

// legalFiles looks in every folder from the package's up to its module's,
// since part of a module may have a licence of its own.
func (p linkedPackage) legalFiles() ([]File, error) {
	if p.Standard {
		return legalFilesIn(p.Root, "go")
	}
	var files []File
	for dir, owner := p.Dir, p.ImportPath; ; dir, owner = filepath.Dir(dir), path.Dir(owner) {
		found, err := legalFilesIn(dir, owner)
		files = append(files, found...)
		if err != nil || dir == p.Root || owner == "." {
			return files, err
		}
	}
}

func legalFilesIn(dir, owner string) ([]File, error) {
	listed, err := os.ReadDir(dir)
	var files []File
	for _, file := range listed {
		if name := file.Name(); !file.IsDir() && legalFile.MatchString(name) {
			files = append(files, File{Name: path.Join(owner, name), Source: filepath.Join(dir, name)})
		}
	}
	return files, err
}
