//go:build !js

// Command latchkey-web builds the browser version of Latchkey, and either serves
// it on loopback or writes it out as a static site. It runs the Go compiler, so
// it must be started inside the source tree.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"latchkey/world/plaintext"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Out    string `short:"o" placeholder:"DIR" help:"Write a static site into this folder, instead of serving it."`
	House  string `placeholder:"PATH" help:"Make the page open on this house, or list this folder's houses on its title screen."`
	Single bool   `help:"With -o, write one HTML file that plays offline from disk."`
	Addr   string `placeholder:"HOST:PORT" help:"Serve on this loopback address. The default is ${usualAddr}, or a free port if that is taken."`
}

func main() {
	var c commandLine
	kong.Parse(&c,
		kong.Name("latchkey-web"),
		kong.Description("Build Latchkey for the browser, and serve it on this computer or write it as a static site."),
		kong.Vars{"usualAddr": usualAddr},
	)
	if err := c.run(); err != nil {
		fmt.Fprintln(os.Stderr, "latchkey-web:", err)
		os.Exit(1)
	}
}

func (c commandLine) Validate() error {
	switch {
	case c.Single && c.Out == "":
		return errors.New("--single needs -o DIR")
	case c.Addr != "" && c.Out != "":
		return errors.New("--addr serves the site and -o writes it: choose one")
	case c.Addr != "":
		return checkLoopback(c.Addr)
	}
	return nil
}

func (c commandLine) run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	var options siteOptions
	if c.House != "" {
		options, err = optionsFor(c.House, os.Stderr)
		if err != nil {
			return errors.New(plaintext.Printable(err.Error()))
		}
	}
	options.single = c.Single
	fmt.Fprintln(os.Stderr, "Building the game…")
	game, err := compile(ctx)
	if err != nil {
		return err
	}
	files, err := newSite(game, options)
	if err != nil {
		return err
	}
	if c.Out != "" {
		return files.write(c.Out)
	}
	listener, err := listen(ctx, c.Addr)
	if err != nil {
		return err
	}
	fmt.Printf("Play at http://%s/ (Ctrl+C stops the server)\n", listener.Addr())
	return serve(ctx, listener, files)
}
