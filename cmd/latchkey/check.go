//go:build !js

package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"latchkey/cmd/internal/housefiles"
	"latchkey/render/prose"
	"latchkey/scene/report"
	"latchkey/world/decor"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

type checkCommand struct {
	Paths    []string `arg:"" name:"path" help:"House files and Sokoban collections, or folders in which to check them all."`
	JSON     bool     `xor:"form" help:"Print an array with one object a file."`
	CSV      bool     `xor:"form" help:"Print a table for a spreadsheet, with one row a file."`
	Level    int      `placeholder:"N" help:"Check just this level of a collection."`
	Exercise bool     `help:"Count the classroom rules as errors too."`
	Pictures bool     `help:"List the rooms and items that get a plain picture, with names to try."`
}

func (c checkCommand) Run() error {
	rows := []report.Row{}
	for _, path := range c.Paths {
		rows = append(rows, c.rowsOf(path)...)
	}
	if err := c.print(rows); err != nil {
		return err
	}
	if slices.ContainsFunc(rows, func(row report.Row) bool { return row.Errors > 0 }) {
		return failure
	}
	return nil
}

// rowsOf checks a file, or all that is in a folder.
func (c checkCommand) rowsOf(path string) (rows []report.Row) {
	files, others, err := housefiles.Find(path)
	for _, file := range others {
		complain(file + " was not checked; " + housefiles.Advice)
	}
	if err != nil {
		rows = append(rows, report.Refused(path, err))
	}
	for _, file := range files {
		for loaded, err := range (source{path: file, level: c.Level}).houses() {
			if err != nil {
				rows = append(rows, report.Refused(file, err))
			} else {
				rows = append(rows, c.check(loaded))
			}
		}
	}
	return rows
}

func (c checkCommand) check(loaded *load.House) report.Row {
	progress := newProgress(loaded.File)
	defer progress.erase()
	return report.Checker{Exercise: c.Exercise, Pictures: c.Pictures, Progress: progress.show}.Check(context.Background(), loaded)
}

func (c checkCommand) print(rows []report.Row) error {
	if c.JSON {
		return printJSON(rows)
	}
	if c.CSV {
		return report.WriteCSV(os.Stdout, rows)
	}
	out := bufio.NewWriter(os.Stdout) // it keeps its first error for Flush
	for _, row := range rows {
		printRow(out, row)
	}
	if len(rows) > 1 {
		fmt.Fprintln(out, report.Summary(rows))
	}
	return out.Flush()
}

func printRow(out io.Writer, r report.Row) {
	say := func(line string) { fmt.Fprintln(out, plaintext.Printable(line)) }
	for _, d := range r.Diagnostics {
		say(d.In(r.File))
	}
	if r.House == nil {
		say(r.File + ": cannot be played")
		return
	}
	for _, plain := range r.PlainPictures {
		say(fmt.Sprintf("%s:%d: note: %s has a plain picture; %s", r.File, plain.Line, plain.Name, pictureAdvice(plain)))
	}
	for _, name := range r.Unreachable {
		say(fmt.Sprintf("%s: the room %s cannot be reached", r.File, name))
	}
	say(fmt.Sprintf("%s: %s, %s, %s; %s, %s; %s", r.File,
		prose.Count(r.Rooms, "room"), prose.Count(r.Doors, "door"), prose.Count(r.Items, "item"),
		prose.Count(r.Errors, "error"), prose.Count(r.Warnings, "warning"), r.Findings))
}

func printJSON[T any](value T) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func pictureAdvice(plain decor.PlainPicture) string {
	if len(plain.Try) == 0 {
		return "choose one with " + plain.Option + "= and a common word"
	}
	return "try " + plain.Option + "=" + strings.Join(plain.Try, " or "+plain.Option+"=")
}
