//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"latchkey/scene/link"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// optionsFor reads what --house names: one house to open on, or a folder of them to list. It tells of their mistakes.
func optionsFor(path string, messages io.Writer) (options siteOptions, err error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		options.shelf, err = packFolder(path, messages)
		return options, err
	}
	h, err := readHouse(path, messages)
	options.house = link.Encode(h.House)
	return options, err
}

// readHouse refuses one that the page could not play.
func readHouse(path string, messages io.Writer) (link.Listed, error) {
	file, err := os.Open(path)
	if err != nil {
		return link.Listed{}, err
	}
	defer file.Close()
	h, err := load.Resolve(load.Folder(filepath.Dir(path)), file)
	if err != nil {
		return link.Listed{}, fmt.Errorf("%s: %w", path, err)
	}
	for _, d := range h.Diagnostics {
		fmt.Fprintln(messages, plaintext.Printable(d.In(path)))
	}
	name := filepath.Base(path)
	return link.Listed{House: link.House{File: name, Text: h.Text}, Title: cmp.Or(h.Title, load.TitleOf(name)), Author: h.Author}, nil
}

// packFolder takes the .house and .txt files of a folder and those inside it, and names every other file but pictures.
func packFolder(dir string, messages io.Writer) (string, error) {
	const mostListed = 200
	var shelf []link.Listed
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		isHidden, extension := path != dir && strings.HasPrefix(entry.Name(), "."), strings.ToLower(filepath.Ext(path))
		switch {
		case err != nil:
			return err
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case isHidden || entry.IsDir() || extension == ".png":
			return nil
		case len(shelf) == mostListed:
			return fmt.Errorf("%s has more than %d houses, which is the limit for one site", dir, mostListed)
		case !entry.Type().IsRegular() || extension != ".house" && extension != ".txt":
			fmt.Fprintln(messages, plaintext.Printable("left out: "+path+": it is not a .house or .txt file; save it as plain text"))
			return nil
		}
		if h, err := readHouse(path, messages); err == nil {
			shelf = append(shelf, h)
		} else {
			fmt.Fprintln(messages, plaintext.Printable("left out: "+err.Error()))
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	if len(shelf) == 0 {
		return "", errors.New(dir + " has no house that can be played")
	}
	packed, err := json.Marshal(shelf)
	return string(packed), err
}
