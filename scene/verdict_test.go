//go:build !js

package scene

import (
	"strings"
	"testing"
)

func TestOnlyAFileOfThePlayersOwnGetsAVerdict(t *testing.T) {
	own := newPlayer(t, written(t, "room Hall\nroom Vault\ndoor N-S locked Hall Vault\nitem ruby Vault MOVE\ngoal hold ruby"))
	own.waitFor(func() bool { return own.verdict == nil })
	if got := own.transcript.String(); !strings.Contains(got, "Verdict:") || !strings.Contains(got, "cannot be won") {
		t.Errorf("got %q", got)
	}
	cottage := newPlayer(t, shipped(t, "cottage"))
	if cottage.verdict != nil || strings.Contains(cottage.transcript.String(), "Verdict:") {
		t.Error("the cottage is judged")
	}
}
