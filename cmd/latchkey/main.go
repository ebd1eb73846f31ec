//go:build !js

// Command latchkey plays house files in a window or a terminal, and has the
// tools for writing them: check, map, solve and new.
package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime/debug"

	"latchkey/world/plaintext"

	"github.com/agnivade/levenshtein"
	"github.com/alecthomas/kong"
)

// version is set by the release build.
var version string

type commandLine struct {
	Version kong.VersionFlag `help:"Print the version."`

	Play    playCommand    `cmd:"" default:"withargs" help:"Play a house: latchkey [--text] [--watch] [--transcript FILE] [FILE]. The word play may be left out."`
	Check   checkCommand   `cmd:"" help:"List a house's mistakes, and say whether it can be won."`
	Map     mapCommand     `cmd:"" help:"Draw a house's plan, or print it as JSON."`
	Solve   solveCommand   `cmd:"" help:"Print the commands that win a house. Exit 0 solved, 1 impossible, 3 gave up."`
	Results resultsCommand `cmd:"" help:"Print every finished game as JSON."`
	New     newCommand     `cmd:"" help:"Write a commented starter house."`
}

// exitCode ends the program with no further message.
type exitCode int

const (
	failure exitCode = 1
	misuse  exitCode = 2
	gaveUp  exitCode = 3
)

func (c exitCode) Error() string { return fmt.Sprintf("exit code %d", int(c)) }

func main() {
	os.Exit(run())
}

func run() int {
	parser := kong.Must(&commandLine{},
		kong.Name("latchkey"),
		kong.Description("Latchkey turns a few lines of text into a house to walk through. With no FILE it offers its own houses."),
		kong.Vars{"version": "latchkey " + currentVersion()},
	)
	args := os.Args[1:]
	if len(args) > 0 && args[0] == "help" {
		args = append(args[1:], "--help")
	}
	ctx, err := parser.Parse(args)
	if err != nil {
		complain(explainMisuse(parser, args, err) + `; "latchkey --help" lists what it takes`)
		return int(misuse)
	}
	var code exitCode
	if err := ctx.Run(); err != nil && !errors.As(err, &code) {
		if pathError, is := errors.AsType[*fs.PathError](err); is && pathError.Path == os.Stdout.Name() {
			err = fileError("write", "the output", err)
		}
		complain(err.Error())
		return int(failure)
	}
	return int(code)
}

// explainMisuse names a misspelt command, which the parser takes for a file to play and so blames what follows it.
func explainMisuse(parser *kong.Kong, args []string, err error) string {
	if len(args) < 2 || !isMissing(args[0]) {
		return err.Error()
	}
	for _, command := range parser.Model.Children {
		mostEdits := len(command.Name) / 2
		if edits := levenshtein.ComputeDistance(args[0], command.Name); 0 < edits && edits <= mostEdits {
			return fmt.Sprintf("there is no command %q, but there is %q", args[0], command.Name)
		}
	}
	return err.Error()
}

func complain(message string) {
	fmt.Fprintln(os.Stderr, "latchkey:", plaintext.Printable(message))
}

func currentVersion() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return version
}
