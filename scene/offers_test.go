//go:build !js

package scene

import (
	"slices"
	"testing"
)

func TestAMenuSaysDropUnlessThatIsTheItemsOwnVerb(t *testing.T) {
	for item, want := range map[string]string{"item hat Hall MOVE": "drop hat", "item hat Hall USE drop": "release hat"} {
		p := newPlayer(t, written(t, "room Hall\n"+item))
		p.say("take hat", "release hat", "take hat")
		p.click("held 0", want)
		if got := echoes(p.transcript.String()); !slices.Equal(got[3:], []string{want}) || p.game().Holds(0) {
			t.Errorf("with %q:\n%s", item, p.transcript)
		}
	}
}
