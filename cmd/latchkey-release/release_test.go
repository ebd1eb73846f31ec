package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
)

func TestArchiveForThisMachine(t *testing.T) {
	here := target{runtime.GOOS, runtime.GOARCH}
	if testing.Short() {
		t.Skip("it builds the whole game")
	}
	if here.isSite() || !slices.Contains(allTargets(), here) {
		t.Skipf("no executable is released for %s", here)
	}
	output := t.TempDir()
	must(t, run(commandLine{Output: output, Version: "v1.2.3", Only: []string{here.String()}}))
	folder := "latchkey-v1.2.3-" + here.String()
	name := folder + here.format().extension
	unpacked := filepath.Join(unpack(t, filepath.Join(output, name)), folder)
	game := filepath.Join(unpacked, here.executable())
	build, err := buildinfo.ReadFile(game)
	must(t, err)

	t.Run("matches its checksum", func(t *testing.T) {
		want := fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(t, output, name))), name)
		if got := read(t, output, "SHA256SUMS"); got != want {
			t.Errorf("SHA256SUMS is %q, want %q", got, want)
		}
	})
	t.Run("has our papers, and the licences of Go and its fonts", func(t *testing.T) {
		wantText(t, read(t, unpacked, "LICENSE"), "The Latchkey authors")
		wantText(t, read(t, unpacked, "README.md"), "Latchkey")
		wantText(t, read(t, unpacked, "licences/go/LICENSE"), "The Go Authors")
		wantText(t, read(t, unpacked, "licences/go-fonts/LICENSE"), "Bigelow & Holmes")
	})
	t.Run("has the licences of exactly the linked modules", func(t *testing.T) {
		files, err := entriesUnder(filepath.Join(unpacked, "licences"), ".")
		must(t, err)
		owners := []string{"go", "go-fonts"}
		for _, module := range build.Deps {
			owners = append(owners, module.Path)
		}
		for _, owner := range owners {
			before := len(files)
			files = slices.DeleteFunc(files, func(e entry) bool { return strings.HasPrefix(e.name, owner+"/") })
			if len(files) == before {
				t.Errorf("%s has no licence", owner)
			}
		}
		for _, file := range files {
			t.Errorf("%s belongs to nothing that is linked", file.name)
		}
	})
	t.Run("is built without cgo or the builder's paths", func(t *testing.T) {
		for _, setting := range []debug.BuildSetting{{Key: "CGO_ENABLED", Value: "0"}, {Key: "-trimpath", Value: "true"}} {
			if !slices.Contains(build.Settings, setting) {
				t.Errorf("%v is not among %v", setting, build.Settings)
			}
		}
	})
	t.Run("knows its version", func(t *testing.T) {
		wantText(t, playElsewhere(t, game, "", "--version"), "latchkey v1.2.3")
	})
	t.Run("plays from another folder", func(t *testing.T) {
		walkthrough := read(t, "../../houses", "example.walkthrough")
		wantText(t, playElsewhere(t, game, walkthrough, "--text", "example"), "you have seen the whole house")
	})
}

func TestBadFlagsAreRefusedBeforeAnythingIsWritten(t *testing.T) {
	for complaint, flags := range map[string]commandLine{
		`no target "amiga"; choose from linux-amd64`: {Version: "v1", Only: []string{"web", "amiga"}},
		`"../v1" is not a plain word`:                {Version: "../v1"},
		`"v1 beta" is not a plain word`:              {Version: "v1 beta"},
	} {
		flags.Output = filepath.Join(t.TempDir(), "dist")
		wantText(t, fmt.Sprint(run(flags)), complaint)
		if _, err := os.Stat(flags.Output); err == nil {
			t.Errorf("%+v made its output folder", flags)
		}
	}
}

// playElsewhere runs the game in an empty folder, which is also its home.
func playElsewhere(t *testing.T, game, input string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), game, args...)
	cmd.Dir, cmd.Stdin = t.TempDir(), strings.NewReader(input)
	cmd.Env = []string{"HOME=" + cmd.Dir, "AppData=" + cmd.Dir}
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("latchkey %v: %v\n%s", args, err, output)
	}
	return string(output)
}
