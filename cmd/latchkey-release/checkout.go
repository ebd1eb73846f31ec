package main

import (
	"bytes"
	"errors"
	"fmt"
	"os/exec"
	"path"
	"path/filepath"
	"strings"

	"latchkey/cmd/internal/licences"
)

const (
	gamePackage = "./cmd/latchkey"
	sitePackage = "./cmd/latchkey-web"
)

// A checkout is the source tree that a release is built from.
type checkout struct{ root string }

// findCheckout returns the checkout that holds the working folder.
func findCheckout() (checkout, error) {
	root, err := checkout{"."}.run(nil, "go", "list", "-m", "-f", `{{if eq .Path "latchkey"}}{{.Dir}}{{end}}`)
	if err == nil && root == "" {
		err = errors.New("run this inside Latchkey's source tree")
	}
	return checkout{root}, err
}

// version names the checked-out commit, by its tag if it has one.
func (c checkout) version() (string, error) {
	version, err := c.run(nil, "git", "describe", "--tags", "--always", "--dirty")
	if err != nil {
		return "", fmt.Errorf("name the release with --version: %w", err)
	}
	return version, nil
}

// buildGame writes the executable into dir.
//
// Windows gets a console program, not -H=windowsgui, so that --text works in
// a terminal. Ebitengine frees the console that a double click opens.
func (c checkout) buildGame(t target, version, dir string) ([]entry, error) {
	game := entry{name: t.executable(), source: filepath.Join(dir, t.executable()), executable: true}
	_, err := c.run(t.environment(), "go", "build", "-trimpath",
		"-ldflags", "-s -w -X main.version="+version, "-o", game.source, gamePackage)
	return []entry{game}, err
}

// buildSite writes the static site into dir.
func (c checkout) buildSite(dir string) ([]entry, error) {
	if _, err := c.run(nil, "go", "run", sitePackage, "-o", dir); err != nil {
		return nil, err
	}
	return entriesUnder(dir, ".")
}

// papers returns our licence, the README and the pages that it links to.
func (c checkout) papers() ([]entry, error) {
	return entriesUnder(c.root, "LICENSE", "README.md", "CHANGELOG.md", "docs")
}

// licences returns the legal files of the code by others that the target's game is linked with.
func (c checkout) licences(t target) ([]entry, error) {
	files, err := licences.Linked(gamePackage, func(args ...string) (string, error) { return c.run(t.environment(), "go", args...) })
	var entries []entry
	for _, file := range files {
		entries = append(entries, entry{name: path.Join("licences", file.Name), source: file.Source})
	}
	return entries, err
}

// run returns what a program prints when run at the root of the checkout.
func (c checkout) run(environment []string, program string, args ...string) (string, error) {
	var complaints bytes.Buffer
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Stderr = c.root, &complaints
	cmd.Env = append(cmd.Environ(), environment...)
	output, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", program, args[0], err, bytes.TrimSpace(complaints.Bytes()))
	}
	return strings.TrimSpace(string(output)), nil
}
