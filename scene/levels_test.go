//go:build !js

package scene

import (
	"image"
	"strings"
	"testing"

	"latchkey/houses"
	"latchkey/scene/internal/incoming"
	"latchkey/world/worldtest"
)

const collection = `Title: Rooms for a Long and Rainy Sunday Afternoon
Author: Ann

######
#@ $.#
######
Title: The one in which there is a single box to push
Author: Bartholomew Featherstonehaugh

######
#@$ .#
######
`

func (p *player) mustFitWhole() {
	p.t.Helper()
	for _, fault := range layoutFaults(p.view()) {
		p.t.Error(fault)
	}
	for _, mark := range uppermost(p.view().Marks) {
		if strings.HasSuffix(mark.Text, "…") || !mark.Box.In(mark.Clip) {
			p.t.Errorf("%q is cut off", mark.Text)
		}
	}
}

func (p *player) finish(lines ...string) {
	p.say(lines...)
	p.waitFor(func() bool { return p.screen != p.playing })
}

func TestACollectionOnAPhone(t *testing.T) {
	for _, size := range []image.Point{{390, 844}, {844, 390}} {
		p := newPlayer(t, nil)
		p.resize(size, 1)
		p.openFile(incoming.Read("set.txt", strings.NewReader(collection)))
		p.click("level 1")
		p.finish("e", "e")
		p.mustFitWhole()
		p.click("Solution")
		p.mustShow("rR")
		p.click("Back", "Levels")
		for _, words := range []string{"Sunday Afternoon by Ann", "a single box to push", "Featherstonehaugh", "2 moves"} {
			p.mustShow(words)
		}
		p.mustFitWhole()
	}
}

func TestTheWinCardFitsAPhoneOnItsSide(t *testing.T) {
	for _, h := range []houses.House{{Name: "cottage"}, {Name: "manor"}, houses.Levels()[0]} {
		p := newPlayer(t, shipped(t, h.Name))
		p.resize(image.Pt(844, 390), 1)
		for _, line := range worldtest.Walkthrough(t, h.Name) {
			p.playing.session.Enter(line)
		}
		p.finish()
		p.mustShow("You win")
		p.mustFitWhole()
	}
}

func TestTheLoseCardLoads(t *testing.T) {
	p := newPlayer(t, written(t, vault))
	p.finish("save 1", "strike gong")
	p.click("Load", "Slot 1")
	if p.game().IsOver() || p.screen != p.playing {
		t.Errorf("the screen says %s", p.words())
	}
}

func TestALevelIsChosenByTyping(t *testing.T) {
	p := newPlayer(t, nil)
	p.openFile(incoming.Read("set.txt", strings.NewReader(collection)))
	p.click("level 1")
	p.say("level 2")
	p.finish("e", "e")
	p.click("Solution")
	p.mustShow("RR")
}

func TestALongSolutionIsShownWhole(t *testing.T) {
	p, steps := newPlayer(t, nil), strings.Repeat("lurdLURD", 60)
	p.push(p.solutionDialog(steps))
	if !strings.Contains(strings.ReplaceAll(p.words(), " ", ""), steps) {
		t.Errorf("the screen says %s", p.words())
	}
}
