//go:build !js

package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world/check"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/load"
	"latchkey/world/plaintext"
	"latchkey/world/solve"
)

type checkCommand struct {
	Paths    []string `arg:"" name:"path" help:"House files, or folders in which to check every .house and .txt file."`
	JSON     bool     `help:"Print an array with one object a file."`
	Level    int      `placeholder:"N" help:"Check just this level of a collection."`
	Exercise bool     `help:"Count the classroom rules as errors too."`
	Pictures bool     `help:"List the rooms and items that get a plain picture, with names to try."`
}

// checked is one file's report. Its JSON is documented in docs/tools.md.
type checked struct {
	File          string               `json:"file"`
	Diagnostics   []house.Diagnostic   `json:"diagnostics"`
	Unreachable   []house.Name         `json:"unreachable"`
	Verdict       solve.Verdict        `json:"verdict,omitempty"`
	Reason        string               `json:"reason,omitempty"`
	Fairness      solve.Fairness       `json:"fairness,omitempty"`
	DeadEnds      []deadEnd            `json:"deadEnds"`
	LeftOut       []string             `json:"leftOut,omitempty"`
	TurnsToSpare  *int                 `json:"turnsToSpare,omitempty"`
	PlainPictures []decor.PlainPicture `json:"plainPictures,omitzero"`

	loaded   *load.House // nil if it was refused
	findings string
}

type deadEnd struct {
	Line     int      `json:"line"`
	Commands []string `json:"commands"`
}

func (c checkCommand) Run() error {
	reports := []checked{}
	for _, path := range c.Paths {
		files, err := houseFiles(path)
		if err != nil {
			reports = append(reports, refused(path, err))
		}
		for _, file := range files {
			for loaded, err := range (source{file, c.Level, 0}).houses() {
				if err != nil {
					reports = append(reports, refused(file, err))
				} else {
					reports = append(reports, c.check(loaded))
				}
			}
		}
	}
	failed := 0
	for _, report := range reports {
		failed += min(house.Count(report.Diagnostics, house.Error), 1)
		if !c.JSON {
			report.print()
		}
	}
	if c.JSON {
		if err := printJSON(reports); err != nil {
			return err
		}
	} else if len(reports) > 1 {
		fmt.Printf("%s checked, %d with errors\n", prose.Count(len(reports), "file"), failed)
	}
	if failed > 0 {
		return failure
	}
	return nil
}

// houseFiles returns a path itself, or the house files below it if it is a folder.
func houseFiles(path string) (files []string, err error) {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return []string{path}, nil //nolint:nilerr // checking the file reports it
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		switch extension := strings.ToLower(filepath.Ext(name)); {
		case err != nil:
			return err
		case name != "." && strings.HasPrefix(entry.Name(), ".") && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !strings.HasPrefix(entry.Name(), ".") && (extension == ".house" || extension == ".txt"):
			files = append(files, filepath.Join(path, name))
		}
		return nil
	})
	if err == nil && len(files) == 0 {
		err = errors.New("this folder has no .house or .txt file")
	}
	return files, err
}

func refused(path string, err error) checked {
	d := *house.ErrorAt(syntax.Span{Line: 1, Column: 1}, err.Error())
	if refusal := (*syntax.Refusal)(nil); errors.As(err, &refusal) {
		d.Line, d.Message = max(refusal.Line, 1), refusal.Reason
	}
	return checked{File: path, Diagnostics: []house.Diagnostic{d}, Unreachable: []house.Name{}, DeadEnds: []deadEnd{}}
}

func (c checkCommand) check(loaded *load.House) checked {
	h := loaded.Plan.House
	progress := newProgress(loaded.File)
	solved := check.House(context.Background(), solve.Solver{Budget: solve.DefaultBudget, Retype: parse.Retype, Progress: progress.show}, loaded)
	progress.erase()
	diagnostics := append([]house.Diagnostic{}, solved.Diagnostics...)
	if c.Exercise {
		diagnostics = append(diagnostics, h.CheckExercise()...)
	}
	report := checked{
		File: loaded.File, Diagnostics: house.ByLine(diagnostics), Unreachable: []house.Name{},
		Verdict: solved.Verdict, Reason: prose.WhyItGaveUp(solved.Reason), Fairness: solved.Fairness, DeadEnds: []deadEnd{},
		LeftOut: prose.LeftOut(loaded), loaded: loaded, findings: prose.Findings(loaded, solved.Survey),
	}
	for _, d := range solved.DeadEnds {
		report.DeadEnds = append(report.DeadEnds, deadEnd{d.Source.Line, d.Commands})
	}
	if c.Pictures {
		report.PlainPictures = decor.Standard().PlainPictures(h)
	}
	if solved.Deadline.Rule != nil {
		report.TurnsToSpare = &solved.Deadline.Spare
	}
	for _, room := range solved.Unreachable {
		report.Unreachable = append(report.Unreachable, h.Rooms[room].Name)
	}
	return report
}

func (r checked) print() {
	file := plaintext.Printable(r.File)
	for _, d := range r.Diagnostics {
		fmt.Println(plaintext.Printable(d.In(file)))
	}
	if r.loaded == nil {
		fmt.Printf("%s: cannot be played\n", file)
		return
	}
	for _, plain := range r.PlainPictures {
		fmt.Println(plaintext.Printable(fmt.Sprintf("%s:%d: note: %s has a plain picture; %s", file, plain.Line, plain.Name, pictureAdvice(plain))))
	}
	for _, name := range r.Unreachable {
		fmt.Printf("%s: the room %s cannot be reached\n", file, name)
	}
	h := r.loaded.Plan.House
	fmt.Printf("%s: %s, %s, %s; %s, %s; %s\n", file,
		prose.Count(len(h.Rooms), "room"), prose.Count(len(h.Doors), "door"), prose.Count(len(h.Items), "item"),
		prose.Count(house.Count(r.Diagnostics, house.Error), "error"), prose.Count(house.Count(r.Diagnostics, house.Warning), "warning"),
		r.findings)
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
