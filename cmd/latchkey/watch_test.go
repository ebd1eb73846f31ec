//go:build !js

package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

func TestWatchFollowsEveryWayOfSaving(t *testing.T) {
	const text = "room Hall\nroom Study\ndoor N-S Hall Study\nstart Hall\n"
	path := filepath.Join(t.TempDir(), "my.house")
	must(t, os.WriteFile(path, []byte(text), 0o644))
	ctx, stop := context.WithTimeout(t.Context(), time.Minute) // only so that a failure ends
	defer stop()
	game := exec.CommandContext(ctx, "latchkey", "--text", "--watch", path)
	game.Env = append(os.Environ(), "LATCHKEY_DATA_DIR="+t.TempDir())
	in, inErr := game.StdinPipe()
	out, outErr := game.StdoutPipe()
	must(t, inErr, outErr, game.Start())
	lines := bufio.NewScanner(out)
	await := func(want string) {
		t.Helper()
		for !strings.Contains(lines.Text(), want) {
			if !lines.Scan() {
				t.Fatalf("the game never said %q", want)
			}
		}
	}
	await("Verdict: it has no goal")
	fmt.Fprintln(in, "north")
	await("You are in the Study")

	must(t, os.WriteFile(path, []byte(text+"item cat Study MOVE\n"), 0o644))
	await("You see: cat.")

	must(t, os.Remove(path))
	await("The last version that worked plays on.")
	if strings.Count(lines.Text(), "my.house") != 1 {
		t.Errorf("the file is not named once in %q", lines.Text())
	}

	must(t, os.WriteFile(path+".new", []byte(text+"item dog Study MOVE\nwoof\n"), 0o644), os.Rename(path+".new", path))
	await("my.house:6: error")
	await("You see: dog.")
	must(t, in.Close(), game.Wait())
}
