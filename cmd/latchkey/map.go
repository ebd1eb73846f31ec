//go:build !js

package main

import (
	"errors"

	"latchkey/cmd/internal/output"
	"latchkey/render/poster"
	"latchkey/world/load"
)

type mapCommand struct {
	File   string `arg:"" help:"The house file."`
	Level  int    `placeholder:"N" help:"Which level of a collection."`
	Output string `short:"o" placeholder:"PNG" help:"Draw every floor into this PNG file."`
	JSON   bool   `help:"Print the plan as JSON."`
}

func (c mapCommand) Validate() error {
	if c.Output == "" && !c.JSON {
		return errors.New("give -o plan.png for a picture, or --json")
	}
	return nil
}

func (c mapCommand) Run() error {
	loaded, _, err := source{path: c.File, level: c.Level}.open()
	if err != nil {
		return err
	}
	printDiagnostics(loaded.File, loaded.Diagnostics)
	if c.Output != "" {
		if err := c.draw(loaded); err != nil {
			return err
		}
	}
	if c.JSON {
		return printJSON(describePlan(loaded.Plan))
	}
	return nil
}

var mapKind = output.Kind{Name: "a map", Recognise: poster.IsPNG}

func (c mapCommand) draw(loaded *load.House) error {
	if err := checkOutput(mapKind, c.Output, c.File); err != nil {
		return err
	}
	picture, err := poster.PNG(loaded)
	if err != nil {
		return err
	}
	return fileError("write", c.Output, mapKind.Write(c.Output, picture))
}
