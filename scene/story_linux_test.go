package scene

import (
	"testing"

	"latchkey/input"
	"latchkey/world"
)

const heron = "../world/house/testdata/heron.house"

func TestTheRealWindowWinsTheHeronByClicks(t *testing.T) {
	w := openWindow(t, heron, true)
	things := func(names ...string) {
		t.Helper()
		for _, name := range names {
			w.click(w.headless.spot(w.headless.named(name)))
		}
	}
	buttons := func(ids ...string) {
		t.Helper()
		for _, id := range ids {
			w.click(middle(w.headless.control(id).Box))
		}
	}
	things("E", "speaker")
	buttons("answer speaker")
	w.typeInDialog("an echo")
	things("E", "cook")
	buttons("ask cook about captain")
	w.headless.mustShow(`"Left in the other pod."`)
	buttons("Goodbye")
	things("E", "tomato", "W", "cook")
	buttons("something else", "give tomato to cook", "Goodbye")
	things("N", "Doctor Okafor")
	buttons("something else", "give coffee to Doctor Okafor", "Goodbye")
	things("Doctor Okafor")
	buttons("ask Doctor Okafor about locker", "Goodbye")
	things("S", "W", "N", "locker")
	buttons("4", "7", "1", "1", "Enter", "take red fuse")
	things("S", "E", "D", "blue fuse", "W", "fuse box")
	buttons("put red fuse in fuse box")
	things("fuse box")
	buttons("put blue fuse in fuse box")
	things("S", "button")
	buttons("press button")
	if w.headless.game().Ending().Outcome != world.Won {
		t.Errorf("it is not won:\n%s", w.transcript())
	}
}

func (w *window) typeInDialog(words string) {
	w.t.Helper()
	w.headless.send(input.Frame{Text: words})
	w.headless.keys(input.Enter)
	w.xdotool("type", words+"\r")
	w.catchUp()
}
