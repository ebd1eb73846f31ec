// Package housefiles finds the houses in a folder, such as one that a class has handed in.
package housefiles

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"latchkey/world/house/sokoban"
	"latchkey/world/house/syntax"
)

// Find returns a path itself, or if it is a folder, what is below it. The files are those meant as houses
// or collections, with any documents that were handed in for one. The others are the rest, less hidden files and pictures.
func Find(path string) (files, others []string, err error) {
	if !IsFolder(path) || isDocument(path) {
		return []string{path}, nil, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(path, name)
		switch {
		case err != nil:
			return fmt.Errorf("cannot read %s: %w", file, errors.Unwrap(err)) // the PathError has only a part of the path
		case name == ".":
			return nil
		case strings.HasPrefix(entry.Name(), "."), strings.HasPrefix(entry.Name(), "~$"): // Word's, while a document is open
		case isDocument(file):
			files = append(files, file)
		case entry.IsDir():
			return nil
		case hasExtension(file, ".png"):
		case hasExtension(file, ".house", ".txt"), sokoban.HasExtension(file), entry.Type().IsRegular() && HoldsLevels(file):
			files = append(files, file)
		default:
			others = append(others, file)
		}
		if entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = errors.New("this folder has no .house or .txt file")
	}
	return files, others, err
}

// Advice says what to do about one of the others.
const Advice = "if it is a house, save it as plain text, ending in .house or .txt"

// IsFolder follows links.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// IsDocumentFolder reports whether a path is a document of the kind that macOS keeps as a folder.
func IsDocumentFolder(path string) bool { return isDocument(path) && IsFolder(path) }

func isDocument(path string) bool {
	return hasExtension(path, ".doc", ".docx", ".docm", ".dotx", ".odt", ".pages", ".pdf", ".rtf", ".rtfd", ".wpd", ".wps", ".pptx", ".xlsx")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

// HoldsLevels reports whether a file is a Sokoban collection.
func HoldsLevels(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	text, _, err := syntax.Decode(file)
	return err == nil && sokoban.IsCollection(path, text)
}
