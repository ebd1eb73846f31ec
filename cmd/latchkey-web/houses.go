//go:build !js

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"latchkey/cmd/internal/housefiles"
	"latchkey/scene/link"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// optionsFor reads what --house names: one house to open on, or a folder of them to list. It tells of their mistakes.
func optionsFor(path string, messages io.Writer) (options siteOptions, err error) {
	if housefiles.IsFolder(path) {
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

// packFolder takes those files that check would, if they can be played, and names those that it leaves out.
func packFolder(dir string, messages io.Writer) (string, error) {
	const mostListed = 200
	files, others, err := housefiles.Find(dir)
	leaveOut := func(why string) { fmt.Fprintln(messages, plaintext.Printable("left out: "+why)) }
	for _, file := range others {
		leaveOut(file + ": " + housefiles.Advice)
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", dir, err)
	}
	var shelf []link.Listed
	for _, file := range files {
		if !isRegular(file) { // a link could publish what is outside the folder
			leaveOut(file + ": it is not a plain file; " + housefiles.Advice)
		} else if h, err := readHouse(file, messages); err != nil {
			leaveOut(err.Error())
		} else {
			shelf = append(shelf, h)
		}
		if len(shelf) > mostListed {
			return "", fmt.Errorf("%s has more than %d houses, which is the limit for one site", dir, mostListed)
		}
	}
	if len(shelf) == 0 {
		return "", errors.New(dir + " has no house that can be played")
	}
	packed, err := json.Marshal(shelf)
	return string(packed), err
}

func isRegular(path string) bool {
	info, err := os.Lstat(path)
	return err == nil && info.Mode().IsRegular()
}
