package scene

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// programs is the folder of the binaries that the tests build, each once.
var programs struct {
	sync.Mutex
	folder string
}

func TestMain(m *testing.M) {
	var err error
	if scenario := os.Getenv(scenarioVariable); scenario != "" {
		err = measureGame(scenario)
	} else {
		err = runTests(m)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func runTests(m *testing.M) (err error) {
	programs.folder, err = os.MkdirTemp("", "latchkey")
	if err != nil {
		return err
	}
	m.Run()
	return os.RemoveAll(programs.folder)
}

func built(t testing.TB, pkg string) string {
	t.Helper()
	programs.Lock()
	defer programs.Unlock()
	path := filepath.Join(programs.folder, filepath.Base(pkg))
	if _, err := os.Stat(path); err != nil {
		if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", path, pkg).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	return path
}

// need skips a test for want of a tool, except in CI, where that would hide it.
func need(t testing.TB, tool string) {
	t.Helper()
	switch _, err := exec.LookPath(tool); {
	case err == nil:
	case os.Getenv("CI") == "true":
		t.Fatalf("%s is not installed", tool)
	default:
		t.Skipf("%s is not installed", tool)
	}
}

// display is an X server of a test's own.
type display struct {
	name   string
	frames string // the folder in which it keeps its screen as a file
}

func newDisplay(t testing.TB) display {
	t.Helper()
	need(t, "Xvfb")
	frames := t.TempDir()
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", frames)
	server.Cancel = func() error { return server.Process.Signal(syscall.SIGTERM) } // so that it tidies its socket away
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("Xvfb did not start: %v", err)
	}
	return display{":" + strings.TrimSpace(number), frames}
}

func (d display) command(t testing.TB, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+d.name, "WAYLAND_DISPLAY=")
	return cmd
}

// screenshot reads the screen's file, which is in the XWD format.
func (d display) screenshot(t testing.TB) *image.RGBA {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(d.frames, "Xvfb_screen0"))
	if err != nil {
		t.Fatal(err)
	}
	const headerSize, width, height, colours, colourSize = 0, 4, 5, 19, 12
	field := func(n int) int { return int(binary.BigEndian.Uint32(data[4*n:])) }
	shot, bgrx := image.NewRGBA(image.Rect(0, 0, field(width), field(height))), data[field(headerSize)+colourSize*field(colours):]
	for i := 0; i < len(shot.Pix); i += 4 {
		shot.Pix[i], shot.Pix[i+1], shot.Pix[i+2], shot.Pix[i+3] = bgrx[i+2], bgrx[i+1], bgrx[i], 0xff
	}
	return shot
}
