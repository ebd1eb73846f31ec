//go:build !js

package scene

import (
	"slices"
	"strings"
	"testing"

	"latchkey/input"
	"latchkey/render/ui"
)

const chapel = `room Chapel A place to sing in.
room Crypt
room Loft
door W-E Chapel Crypt hidden=yes
person verger Chapel
scenery zzyzx Chapel It hums.
on ask verger about bells: say "Cracked."
on sing: reveal Chapel W
on dance: win
on go Chapel U: move player Loft
on answer two words to zzyzx: say Quite so.
start Chapel`

func (p *player) offered() (ids []string) {
	for _, c := range p.view().Controls {
		ids = append(ids, c.ID)
	}
	return ids
}

func TestTypingThatBeginsOverAConversationLosesNoLetter(t *testing.T) {
	p := newPlayer(t, written(t, chapel))
	p.say("talk to verger")
	p.mustShow("Goodbye")
	p.send(input.Frame{Text: "x ver", Keys: []input.Key{input.Use}})
	p.send(input.Frame{Text: "ger", Keys: []input.Key{input.Enter}})
	if got := echoes(p.transcript.String()); !slices.Equal(got, []string{"talk to verger", "x verger"}) {
		t.Errorf("got %q", got)
	}
}

func TestThePlayersOwnMenuHasWhatCannotBePointedAtAndNoSecret(t *testing.T) {
	p := newPlayer(t, written(t, chapel))
	openMenu := func() { p.gesture(input.Tap, middle(p.playing.stage.PlayerBox())) }
	openMenu()
	if ids := p.offered(); !slices.Contains(ids, "sing") || slices.Contains(ids, "dance") {
		t.Fatalf("it has %q", ids)
	}
	p.click("examine zzyzx", "answer zzyzx")
	for _, letter := range "TWO_WORDS" {
		p.click(string(letter))
	}
	p.click("Enter")
	openMenu()
	p.click("sing")
	p.spot(p.named("W"))
	openMenu()
	p.click("go U")
	p.mustBeIn("Loft")
	if !strings.Contains(p.transcript.String(), "Quite so.") {
		t.Errorf("the answer was not taken:\n%s", p.transcript.String())
	}
}

func TestAScreenReaderIsGivenPeopleAndThePlayerButNoSecretDoor(t *testing.T) {
	p := newPlayer(t, written(t, chapel))
	var labels []string
	for _, c := range p.playing.landmarks() {
		labels = append(labels, c.Label)
	}
	if want := []string{"verger · talk", "You · choose what to do"}; !slices.Equal(labels, want) {
		t.Errorf("got %q, want %q", labels, want)
	}
	p.playing.landmarks()[0].Press()
	p.settle()
	p.click("ask verger about bells")
	if !slices.ContainsFunc(p.view().Controls, func(c ui.Control) bool { return c.Label == "1. bells, asked" }) {
		t.Errorf("the card has %q", p.offered())
	}
}

func TestEnterGoesThroughAConversationAndOutOfIt(t *testing.T) {
	p := newPlayer(t, written(t, chapel+"\non ask verger about bats: say Hundreds."))
	p.say("talk to verger")
	for range 3 {
		p.keys(input.Enter)
		p.settle()
	}
	want := []string{"talk to verger", "ask verger about bells", "ask verger about bats"}
	if got := echoes(p.transcript.String()); !slices.Equal(got, want) || p.topDialog() != nil {
		t.Errorf("got %q, and the screen says %s", got, p.words())
	}
}

func TestTheEndingKeepsTheLastSceneAndItsWords(t *testing.T) {
	p := newPlayer(t, written(t, chapel+"\non pray: say The roof holds.; win"))
	p.say("sing", "pray")
	p.waitFor(func() bool { return p.screen != p.playing })
	p.mustShow("The roof holds.")
	if over, _ := p.screen.(*gameOver); over.backdrop() != p.playing.stage {
		t.Error("the robot has the stage already")
	}
}

func TestNoClassIsAskedForAmongPeacefulCreatures(t *testing.T) {
	if p := newPlayer(t, written(t, "room Hall\ncreature cat Hall peaceful=yes")); p.topDialog() != nil {
		t.Errorf("the screen says %s", p.words())
	}
}

func TestAConversationsCardHasTheSceneThatItSetsOff(t *testing.T) {
	p := newPlayer(t, written(t, chapel+"\non ask verger about bats: say Hush.; set woken\non turn if woken once: say Wings!"))
	p.say("ask verger about bats")
	for _, said := range []string{"Hush.", "Wings!"} {
		if times := strings.Count(p.words(), said); times != 2 {
			t.Errorf("%q shows %d times, want it in the console and on the card: %s", said, times, p.words())
		}
	}
}
