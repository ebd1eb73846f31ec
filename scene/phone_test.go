//go:build !js

package scene

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"latchkey/assets"
	"latchkey/houses"
	"latchkey/input"
	"latchkey/render/ui"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

var phoneSize = image.Pt(390, 844)

func onPhone(t *testing.T, loaded *load.House) *player {
	t.Helper()
	p := newPlayer(t, loaded)
	p.resize(phoneSize, 1)
	p.settle()
	return p
}

func (p *player) touch(g input.Gesture) {
	p.using = input.Touch
	p.send(input.Frame{Elapsed: tick, Gestures: []input.Gesture{g}})
	p.settle()
}

func TestEveryShippedHouseCanBeFinishedByTouchOnAPhone(t *testing.T) {
	const pixelRatio = 3
	for held, size := range map[string]image.Point{"upright": phoneSize, "sideways": {phoneSize.Y, phoneSize.X}} {
		for _, h := range houses.All() {
			t.Run(h.Name+" "+held, func(t *testing.T) {
				t.Parallel()
				p := newPlayer(t, nil)
				p.resize(size.Mul(pixelRatio), pixelRatio)
				p.using = input.Touch
				p.settle()
				p.finishByPointing(h.Name)
			})
		}
	}
}

func TestTwoFingersLookOverALevelAndTakeNoStep(t *testing.T) {
	p := onPhone(t, nil)
	campaign := p.shipped.campaign()
	p.openLevel(campaign, campaign.Levels[8])
	p.settle()
	p.mustShow("9 of 10")
	p.mustShow("0 moves")
	before, move := p.playing.stage.PlayerBox(), image.Pt(-120, 0)
	p.touch(input.Gesture{Kind: input.Pinch, At: middle(p.playing.panel.Stage), Move: move})
	if after := p.playing.stage.PlayerBox(); after != before.Add(move) || p.game().Moves() != 0 {
		t.Errorf("the player went from %v to %v on the screen, in %d moves", before, after, p.game().Moves())
	}
}

func TestALongPressExplainsAPieceUntilTheNextTouch(t *testing.T) {
	const explanation = "walk into it to push it"
	p := onPhone(t, written(t, gemsRoundAnExit))
	hero := p.playing.stage.PlayerBox()
	p.touch(input.Gesture{Kind: input.Hold, At: image.Pt(hero.Min.X+hero.Dx()*7/2, hero.Max.Y-hero.Dx()/2)})
	p.mustShow(explanation)
	p.touch(input.Gesture{Kind: input.Tap, At: middle(hero)})
	if strings.Contains(p.words(), explanation) {
		t.Error("the explanation outlasts a tap")
	}
	p.touch(input.Gesture{Kind: input.Tap, At: middle(p.control("Menu").Box)})
	p.touch(input.Gesture{Kind: input.Tap, At: middle(p.control("Help").Box)})
	p.mustShow("Swipe")
}

func TestASwipeLeavesTheCommandLine(t *testing.T) {
	p := onPhone(t, written(t, gemsRoundAnExit))
	p.touch(input.Gesture{Kind: input.Tap, At: middle(p.control("command").Box)})
	from, move := image.Pt(100, 100), image.Pt(0, 40)
	p.touch(input.Gesture{Kind: input.Drag, At: from, To: from.Add(move), Move: move})
	if p.playing.typing {
		t.Error("the command line has kept the focus")
	}
	p.mustShow("1 move")
}

func TestAGameWithNoClassIsNotAskedAgain(t *testing.T) {
	p := onPhone(t, shipped(t, "night"))
	p.click("None of these")
	p.say("n", "save", "w", "load")
	if p.topDialog() != nil {
		t.Errorf("after loading: %s", p.words())
	}
	p.click("Menu", "Title", "Continue")
	if p.topDialog() != nil {
		t.Errorf("after Continue: %s", p.words())
	}
	p.click("Menu", "Restart")
	p.mustShow("None of these")
}

func TestAConversationLeavesItsSpeakersInSight(t *testing.T) {
	text := chapel + "\n"
	for i := range 6 {
		text += fmt.Sprintf("on ask verger about psalm%d: say Long.\n", i)
	}
	for _, size := range []image.Point{phoneSize, {844, 390}, {360, 640}, {1280, 720}} {
		p := newPlayer(t, written(t, text))
		p.resize(size, 1)
		p.say("talk to verger")
		speakers := p.playing.boxOf(p.named("verger")).Union(p.playing.stage.PlayerBox())
		for _, c := range p.view().Controls[1:] { // the first is the veil
			if c.Visible().Overlaps(speakers) {
				t.Errorf("at %v, %q at %v covers %v", size, c.ID, c.Box, speakers)
			}
		}
		p.click("Goodbye")
	}
}

func TestTheAnswerBoxHasTheQuestion(t *testing.T) {
	const rooms = "room Hall\nroom Cave\ndoor N-S open Hall Cave\nstart Hall\non answer echo to sphinx: win\n"
	for name, asking := range map[string]string{
		"in its text":  "scenery sphinx Cave What has no mouth?",
		"on coming in": "scenery sphinx Cave It is stone.\non enter Cave: say What has no mouth?",
		"in talk":      "person sphinx Cave\non talk to sphinx: say What has no mouth?",
	} {
		t.Run(name, func(t *testing.T) {
			p := onPhone(t, written(t, rooms+asking))
			p.say("n", "talk to sphinx")
			p.closeDialogs()
			p.playing.offer(p.named("sphinx"), p.playing.stage.PlayerBox())
			p.click("answer sphinx")
			if got := strings.Join(wordsIn(p.view(), p.view().Controls[1].Box), " "); !strings.Contains(got, "What has no mouth?") {
				t.Errorf("the box says %q", got)
			}
		})
	}
}

// wordsIn returns the text of the card that has a box.
func wordsIn(sheet *ui.Sheet, card image.Rectangle) (words []string) {
	for _, m := range sheet.Marks {
		if m.Box == card {
			words = nil
		} else if m.Text != "" {
			words = append(words, m.Text)
		}
	}
	return words
}

func TestAConversationHasThePhonesWholeWidth(t *testing.T) {
	p := onPhone(t, shipped(t, "siege"))
	p.say("talk to Dame Griselda")
	if box := p.control("Goodbye").Box; box.Dx() < phoneSize.X*7/8 {
		t.Errorf("its last button is at %v", box)
	}
}

func TestLastWordsThatDoNotFitAreBehindAButton(t *testing.T) {
	p := newPlayer(t, written(t, "room Hall\non pray: say "+strings.Repeat("The roof holds. ", 60)+"Amen.; win"))
	p.resize(image.Pt(844, 390), 1)
	p.say("pray")
	p.waitFor(func() bool { return p.screen != p.playing })
	p.click("Last words")
	p.mustShow("Amen.")
}

func TestATipIsShownAndCoversNoDoorOrThing(t *testing.T) {
	isTip := func(m ui.Mark) bool { return m.Text == "" && m.Colour == assets.Teal.Solid() }
	for _, h := range houses.All() {
		loaded := shipped(t, h.Name)
		for _, size := range []image.Point{phoneSize, {844, 390}, {360, 640}, {1024, 600}} {
			p := newPlayer(t, loaded)
			p.resize(size, 1)
			p.using = input.Touch
			for _, line := range worldtest.Walkthrough(t, h.Name) {
				p.playing.exchange = nil
				p.closeDialogs()
				p.settle()
				if p.playing.advice() == "" {
					break
				}
				marks := p.view().Marks
				tip := slices.IndexFunc(marks, isTip)
				if tip < 0 {
					t.Fatalf("%s at %v: the %s has no tip", h.Name, size, p.room())
				}
				for _, c := range p.playing.landmarks() {
					if c.Visible().Overlaps(marks[tip].Box) {
						t.Errorf("%s at %v: in the %s the tip covers %s", h.Name, size, p.room(), c.ID)
					}
				}
				p.playing.session.Enter(line)
			}
		}
	}
}

func TestThePhonesMapOfTheMazeNamesEachRoomInFull(t *testing.T) {
	p, lines := onPhone(t, shipped(t, "maze")), worldtest.Walkthrough(t, "maze")
	p.say(lines[:len(lines)-1]...)
	p.click("Map")
	for _, name := range []string{"Umbrella store", "Temper cellar", "Marble hall", "Front office"} {
		p.mustShow(name)
	}
}

func TestARoomThatIsBarelyInViewIsNotNamed(t *testing.T) {
	p := onPhone(t, shipped(t, "manor"))
	p.say("n", "e")
	p.mustBeIn("Dining room")
	for _, tag := range p.playing.labels {
		if strings.HasSuffix(tag.Text, "all") {
			t.Errorf("%q is written at %v", tag.Text, tag.Box)
		}
	}
}
