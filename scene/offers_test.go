//go:build !js

package scene

import (
	"slices"
	"testing"

	"latchkey/input"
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

const cookAndCutlery = `room Kitchen
person cook Kitchen
item fork Kitchen MOVE
item knife Kitchen MOVE
item spoon Kitchen MOVE
item ladle Kitchen MOVE
on show ladle to cook: say "Mine."
on ask cook about soup: say "Leek."`

func TestAPersonsMenuIsShortHoweverMuchIsHeld(t *testing.T) {
	p := newPlayer(t, written(t, cookAndCutlery))
	p.say("take all")
	p.openMenu(p.named("cook"))
	want := []string{"talk to cook", "examine cook", "give…", "show…"}
	if got := slices.DeleteFunc(p.offered(), func(id string) bool { return id == "" }); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	p.click("show…", "show ladle to cook")
	p.mustShow("Mine.")
}

func TestTabGoesRoundAllOfAPersonsMenu(t *testing.T) {
	p := newPlayer(t, written(t, cookAndCutlery))
	p.say("take fork", "take knife")
	p.openMenu(p.named("cook"))
	lines, reached := len(p.view().Focusable()), map[string]bool{}
	for range lines {
		p.keys(input.Tab)
		reached[p.focus] = true
	}
	if len(reached) != lines {
		t.Errorf("of %d lines it reaches %v", lines, reached)
	}
}

func TestTalkGoesOnAfterSomethingIsShown(t *testing.T) {
	p := newPlayer(t, written(t, cookAndCutlery))
	p.say("take ladle", "show ladle to cook")
	p.click("Talk", "ask cook about soup")
	p.mustShow("Leek.")
}

func TestAClickOnASleeperOffersToWatchIt(t *testing.T) {
	p := newPlayer(t, shipped(t, "night"))
	p.say("class thief", "n", "sneak", "open n", "n", "open n", "n")
	p.gesture(input.Tap, p.spot(p.game().Night().CreaturesHere()[0]))
	if !slices.Contains(p.offered(), "watch goblin cook") {
		t.Errorf("the screen offers %q:\n%s", p.offered(), p.transcript)
	}
}
