//go:build !js

package terminal

import (
	"bytes"
	"strings"
	"testing"

	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/worldtest"
)

// brokenTranscript panics when it is given some words.
type brokenTranscript struct{ words string }

func (b brokenTranscript) Write(line []byte) (int, error) {
	if bytes.Contains(line, []byte(b.words)) {
		panic("broken")
	}
	return len(line), nil
}

func TestAPanicLosesNoneOfWhatWasSaid(t *testing.T) {
	var out strings.Builder
	config := Config{Transcript: brokenTranscript{"put down"}, Store: store.New(store.Folder(t.TempDir())), House: worldtest.Load(t, "room Hall\nitem hat Hall MOVE")}
	p := &player{Config: config, screen: newPipe(strings.NewReader("take hat\ndrop hat\n"), &out)}
	defer func() {
		if recover() == nil || !strings.HasSuffix(out.String(), "You take the hat.\n> drop hat\n") {
			t.Errorf("want a panic after the last command is shown, and got:\n%s", &out)
		}
	}()
	_ = p.play(session.Options{Store: config.Store}, func() error { return nil })
}
