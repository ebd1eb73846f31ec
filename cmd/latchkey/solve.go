//go:build !js

package main

import (
	"bufio"
	"context"
	"fmt"
	"os"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/solve"
)

type solveCommand struct {
	File   string `arg:"" help:"The house file."`
	Level  int    `placeholder:"N" help:"Solve just this level of a collection."`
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
	for home, err := range (source{c.File, c.Level, 0}).homes() {
		if err == nil {
			err = c.solve(home)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c solveCommand) solve(home *store.Home) error {
	printDiagnostics(home.File, home.Diagnostics)
	game := world.New(home.Plan)
	result := solve.Solve(context.Background(), game, solve.DefaultBudget/100*c.Budget)
	if result.Verdict != solve.Solved {
		complain(home.File + ": " + prose.Verdict(game.House, result.Verdict))
		if result.Verdict != solve.Impossible {
			return gaveUp
		}
		return failure
	}
	if len(game.House.Creatures) > 0 {
		complain(home.File + ": " + prose.Verdict(game.House, result.Verdict))
	}
	out := bufio.NewWriter(os.Stdout)
	for now, command := range result.Commands(game) {
		fmt.Fprintln(out, parse.Spell(now, command))
	}
	return out.Flush()
}
