package main

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

const checksumFile = "SHA256SUMS"

// A version goes into file names and linker flags, so it has to be one plain word.
var plainVersion = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._+-]*$`)

// A release is one version of the game, on its way into a folder of archives.
type release struct {
	source  checkout
	version string
	output  string
}

// newRelease takes from the checkout whichever of version and output is empty.
func newRelease(version, output string) (release, error) {
	source, err := findCheckout()
	if err != nil {
		return release{}, err
	}
	if version == "" {
		version, err = source.version()
		if err != nil {
			return release{}, err
		}
	}
	if !plainVersion.MatchString(version) {
		return release{}, fmt.Errorf("version %q is not a plain word such as v1.2.0", version)
	}
	if output == "" {
		output = filepath.Join(source.root, "dist")
	}
	return release{source, version, output}, nil
}

// build writes each target's archive and then their checksums, naming each
// archive on progress as it starts.
func (r release) build(targets []target, progress io.Writer) error {
	if err := os.MkdirAll(r.output, 0o755); err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, t := range targets {
		name := r.folder(t) + t.format().extension
		file := filepath.Join(r.output, name)
		fmt.Fprintln(progress, file)
		archive, err := r.archive(t)
		if err != nil {
			return fmt.Errorf("%s: %w", t, err)
		}
		if err := os.WriteFile(file, archive, 0o644); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(r.output, checksumFile), checksums.Bytes(), 0o644)
}

// folder is the one folder that the target's archive unpacks to.
func (r release) folder(t target) string {
	return fmt.Sprintf("latchkey-%s-%s", r.version, t)
}

func (r release) archive(t target) ([]byte, error) {
	// The quick parts come first, so that a missing file does not waste a build.
	papers, err := r.source.papers()
	if err != nil {
		return nil, err
	}
	licences, err := r.source.licences(t)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "latchkey-release-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	program, err := r.compile(t, scratch)
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	err = t.format().write(&archive, r.folder(t), slices.Concat(program, papers, licences))
	return archive.Bytes(), err
}

func (r release) compile(t target, dir string) ([]entry, error) {
	if t.isSite() {
		return r.source.buildSite(dir)
	}
	return r.source.buildGame(t, r.version, dir)
}
