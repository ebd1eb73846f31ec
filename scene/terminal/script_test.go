//go:build !js

package terminal_test

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"latchkey/scene/store"
	"latchkey/scene/terminal"
	"latchkey/world/load"
)

// An exchange is a typed line and the fragments that its reply must contain, in
// any letter case. One that starts with "!" must not be there.
type exchange struct {
	line      int
	typed     string
	fragments []string
}

// parseScript reads a .play file. Its first exchange is the opening.
func parseScript(script string) []exchange {
	exchanges := []exchange{{line: 1}}
	for i, line := range strings.Split(script, "\n") {
		if typed, ok := strings.CutPrefix(line, "> "); ok {
			exchanges = append(exchanges, exchange{line: i + 1, typed: typed})
		} else if line != "" && line[0] != '#' {
			last := &exchanges[len(exchanges)-1]
			last.fragments = append(last.fragments, line)
		}
	}
	return exchanges
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func readHouse(t testing.TB, text string) *load.House {
	t.Helper()
	loaded, err := load.Read("test", "test.house", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

// play pipes input into a house, and returns all that is printed.
func play(t testing.TB, houseText, input string) string {
	t.Helper()
	in, typing, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer in.Close()
	go func() {
		_, _ = typing.WriteString(input) // a game that quits early leaves some unread
		_ = typing.Close()
	}()
	var out strings.Builder
	config := terminal.Config{In: in, Out: &out, Transcript: io.Discard, Store: store.New(store.Folder(t.TempDir())), House: readHouse(t, houseText)}
	if err := terminal.Play(config); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// TestScripts plays each script in the house that follows its "-- house --" line. One named
// shipped-NAME plays in that built-in house, and any other in the reader's test house of its name.
func TestScripts(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.play")
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), ".play")
		t.Run(name, func(t *testing.T) {
			script, houseText, hasHouse := strings.Cut(readFile(t, path), "-- house --\n")
			if shipped, isShipped := strings.CutPrefix(name, "shipped-"); isShipped {
				houseText = readFile(t, "../../houses/"+shipped+".house")
			} else if !hasHouse {
				houseText = readFile(t, "../../world/house/testdata/"+name+".house")
			}
			runScript(t, path, parseScript(script), houseText)
		})
	}
}

func runScript(t *testing.T, path string, exchanges []exchange, houseText string) {
	t.Helper()
	var input strings.Builder
	for _, e := range exchanges[1:] {
		input.WriteString(e.typed + "\n")
	}
	replies := strings.Split(play(t, houseText, input.String()), "\n> ")
	if len(replies) != len(exchanges) {
		t.Fatalf("got %d replies, want %d", len(replies), len(exchanges))
	}
	for i, e := range exchanges {
		reply := replies[i]
		if i > 0 {
			_, reply, _ = strings.Cut(reply, "\n") // the echo is no part of it
		}
		if reply == "" {
			t.Errorf("%s:%d: > %s\ngot no reply", path, e.line, e.typed)
		}
		for _, fragment := range e.fragments {
			text, unwanted := strings.CutPrefix(fragment, "!")
			if strings.Contains(strings.ToLower(reply), strings.ToLower(text)) == unwanted {
				t.Errorf("%s:%d: > %s\n%s\nwant %s", path, e.line, e.typed, reply, fragment)
			}
		}
	}
}
