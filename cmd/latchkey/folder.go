//go:build !js

package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"latchkey/world/house/sokoban"
	"latchkey/world/house/syntax"
)

// filesToCheck returns a path itself, or if it is a folder, what is below it: the
// houses, collections and documents, and the other files that are not a house's pictures.
func filesToCheck(path string) (files, others []string, err error) {
	if !isFolder(path) || isDocument(path) {
		return []string{path}, nil, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(path, name)
		switch {
		case err != nil:
			return fileError("read", file, err)
		case name == ".":
			return nil
		case strings.HasPrefix(entry.Name(), "."), strings.HasPrefix(entry.Name(), "~$"): // Word's, while a document is open
		case isDocument(file):
			files = append(files, file)
		case entry.IsDir():
			return nil
		case hasExtension(file, ".png"):
		case hasExtension(file, ".house", ".txt"), sokoban.HasExtension(file), entry.Type().IsRegular() && holdsLevels(file):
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

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// isDocument goes by the name, since some documents are folders.
func isDocument(path string) bool {
	return hasExtension(path, ".doc", ".docx", ".docm", ".dotx", ".odt", ".pages", ".pdf", ".rtf", ".rtfd", ".wpd", ".wps", ".pptx", ".xlsx")
}

func hasExtension(path string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
}

func holdsLevels(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	text, _, err := syntax.Decode(file)
	return err == nil && sokoban.IsCollection(path, text)
}

func mentionUnchecked(files []string) {
	for _, file := range files {
		complain(file + " was not checked; if it is a house, save it as plain text, ending in .house or .txt")
	}
}
