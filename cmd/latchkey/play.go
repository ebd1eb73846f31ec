//go:build !js

package main

import (
	"context"
	"errors"
	"io"
	"os"

	"latchkey/cmd/internal/housefiles"
	"latchkey/houses"
	"latchkey/scene"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/scene/terminal"
)

type playCommand struct {
	File       string `arg:"" optional:"" help:"A house file, a Sokoban collection, or one of cottage, siege, maze, manor, night, example, blocks and endless."`
	Text       bool   `help:"Play in the terminal."`
	Level      int    `placeholder:"N" help:"Play just this level of a collection, or of blocks."`
	Seed       uint64 `placeholder:"N" help:"Fix what is left to chance, so that a game can be played again."`
	Watch      bool   `help:"Reload FILE each time that it is saved."`
	Transcript string `placeholder:"FILE" help:"Write the console's text to this file as it happens."`
}

func (c playCommand) Validate() error {
	if c.Watch && (c.File == "" || housefiles.HoldsLevels(c.File)) {
		return errors.New("--watch needs a house file")
	}
	if c.Level != 0 && c.File == "" {
		return errors.New("--level needs a collection of levels")
	}
	return nil
}

func (c playCommand) Run() (err error) {
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	config := terminal.Config{Seed: c.Seed, In: os.Stdin, Out: os.Stdout, Transcript: io.Discard, Store: store.New(store.UserDrive())}
	if c.File != "" {
		config.House, config.Series, err = source{path: c.File, level: c.Level, seed: c.Seed}.open()
		if err != nil {
			return err
		}
	}
	if c.Watch {
		config.Revisions, err = watch(ctx, c.File)
		if err != nil {
			return err
		}
	}
	if c.Transcript != "" {
		transcript, err := newTranscript(c.Transcript, c.File)
		if err != nil {
			return err
		}
		defer transcript.close()
		config.Transcript = transcript
	}
	interruption := catchSignals()
	config.Stop = interruption.stop
	return interruption.outcome(c.play(config))
}

func (c playCommand) play(config terminal.Config) (err error) {
	if !c.Text {
		err := scene.Run(scene.Config{Seed: c.Seed, House: config.House, Series: config.Series, Store: config.Store, Transcript: config.Transcript, Revisions: config.Revisions, Stop: config.Stop})
		if _, noDisplay := errors.AsType[*scene.NoDisplayError](err); !noDisplay {
			return err
		}
		complain("there is no display, so the game plays as text; " + err.Error())
	}
	if config.House == nil {
		config.House, err = session.Shipped(houses.All()[0])
		if err != nil {
			return err
		}
	}
	printDiagnostics(config.House.File, config.House.Diagnostics)
	return terminal.Play(config)
}
