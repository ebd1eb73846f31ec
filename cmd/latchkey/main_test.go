//go:build !js

package main

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"latchkey": main})
}

func TestCommandLine(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "picture": picture},
		Setup: func(env *testscript.Env) error {
			env.Setenv("LATCHKEY_DATA_DIR", filepath.Join(env.WorkDir, "data"))
			return nil
		},
	})
}

// exits is the script command "exits CODE PROGRAM ARGS...", since "! exec" accepts any failure.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, failed := errors.AsType[*exec.ExitError](err); failed {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("got exit code %d, want %s", code, args[0])
	}
}

// picture is the script command "picture FILE", which writes a PNG as a paint program would.
func picture(ts *testscript.TestScript, _ bool, args []string) {
	var file bytes.Buffer
	ts.Check(png.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8))))
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), file.Bytes(), 0o600))
}
