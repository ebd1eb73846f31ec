//go:build !js

package main

import (
	"bufio"
	"context"
	"fmt"
	"os"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world"
	"latchkey/world/load"
	"latchkey/world/solve"
)

type solveCommand struct {
	File   string `arg:"" help:"The house file."`
	Level  int    `placeholder:"N" help:"Solve just this level of a collection."`
	LURD   bool   `name:"lurd" help:"Print a Sokoban level's solution as one line of LURD."`
	Budget int    `default:"100" help:"How much work to allow, as a percentage of the usual few seconds."`
}

func (c solveCommand) Validate() error {
	const most = 1_000_000
	if c.Budget < 0 || c.Budget > most {
		return fmt.Errorf("--budget is a percentage from 0 to %d", most)
	}
	return nil
}

func (c solveCommand) Run() error {
	for loaded, err := range (source{path: c.File, level: c.Level}).houses() {
		if err == nil {
			err = c.solve(loaded)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c solveCommand) solve(loaded *load.House) error {
	printDiagnostics(loaded.File, loaded.Diagnostics)
	if loaded.Story.Incomplete {
		complain(loaded.File + ": a goal or a rule has an error, so there is no telling what would win; mend it first")
		return failure
	}
	progress := newProgress(loaded.File)
	solver := solve.Solver{Budget: solve.DefaultBudget / 100 * c.Budget, Retype: parse.Retype, Progress: progress.show}
	result := solver.Solve(context.Background(), world.New(loaded))
	progress.erase()
	if result.Verdict != solve.Solved {
		complain(loaded.File + ": " + prose.Verdict(loaded.Story, result))
		if result.Verdict != solve.Impossible {
			return gaveUp
		}
		return failure
	}
	if c.LURD {
		return printLURD(loaded, result.Commands)
	}
	out := bufio.NewWriter(os.Stdout)
	for _, line := range result.Lines {
		fmt.Fprintln(out, line)
	}
	return out.Flush()
}

func printLURD(loaded *load.House, commands []world.Command) error {
	game := world.New(loaded)
	for _, command := range commands {
		game.Do(command)
	}
	steps, known := game.BlockRooms().LURD()
	if !known {
		return fmt.Errorf("%s is not a Sokoban level, so its solution cannot be written in LURD", loaded.File)
	}
	_, err := fmt.Println(steps)
	return err
}
