// Command latchkey-release builds what is handed to players: an archive for
// each desktop platform and one of the web site, each with the licences of
// the code in it, and their checksums. Run it anywhere in the checkout.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

type commandLine struct {
	Output  string   `short:"o" placeholder:"DIR" help:"Write the archives here. The default is dist in the checkout."`
	Version string   `placeholder:"NAME" help:"The release's version. The default is what git describe says."`
	Only    []string `placeholder:"TARGET" help:"Build just these, from: ${targets}."`
}

func main() {
	var flags commandLine
	kong.Parse(&flags,
		kong.Name("latchkey-release"),
		kong.Description("Build Latchkey's release archives and their checksums."),
		kong.Vars{"targets": listTargets()},
	)
	if err := run(flags); err != nil {
		fmt.Fprintln(os.Stderr, "latchkey-release:", err)
		os.Exit(1)
	}
}

func run(flags commandLine) error {
	targets, err := chooseTargets(flags.Only)
	if err != nil {
		return err
	}
	r, err := newRelease(flags.Version, flags.Output)
	if err != nil {
		return err
	}
	return r.build(targets, os.Stdout)
}
