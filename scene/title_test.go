//go:build !js

package scene

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"latchkey/input"
	"latchkey/scene/internal/incoming"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
)

func TestEveryShippedHouseFitsTheTitleScreenUnscrolled(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, phoneSize} {
		p := newPlayer(t, shipped(t, "example"))
		p.resize(size, 1)
		p.say("n")
		p.toTitle()
		for _, c := range p.view().Focusable() {
			if c.Visible() != c.Box {
				t.Errorf("at %v, %q is out of sight", size, c.ID)
			}
		}
	}
}

func TestNoWordOfTheTitleScreenIsCutOff(t *testing.T) {
	for _, size := range []image.Point{{320, 568}, phoneSize, {844, 390}, {1280, 720}} {
		for _, textSize := range []int{100, 150} {
			p := newPlayer(t, nil)
			for _, id := range []load.ID{"cottage", session.EndlessID, p.shipped.campaign().Levels[0].ID} {
				if err := p.Store.UpdateRecord(id, func(r *store.Record) { r.Best = store.Result{Score: 120, Moves: 30} }); err != nil {
					t.Fatal(err)
				}
			}
			p.settings.TextSize = textSize
			p.resize(size, 1)
			p.toTitle()
			if faults := layoutFaults(p.view()); len(faults) > 0 || strings.Contains(p.words(), "…") {
				t.Errorf("at %v and %d%%: %q in %s", size, textSize, faults, p.words())
			}
		}
	}
}

func TestAClassSiteListsItsOwnHousesAndReadsOnlyThoseInSight(t *testing.T) {
	p, read := newPlayer(t, nil), 0
	var houses []incoming.Shelved
	for i := range 200 {
		id := load.ID(fmt.Sprint("shed", i))
		houses = append(houses, incoming.Shelved{ID: id, Title: fmt.Sprint("Shed ", i), Author: fmt.Sprint("Pupil ", i), Read: func() (*load.House, error) {
			read++
			if i == 2 {
				return nil, errors.New("it has no rooms")
			}
			return load.Read(id, "shed.house", strings.NewReader("room Shed\nitem pot Shed MOVE\ngoal hold pot\nstart Shed"))
		}})
	}
	p.shelve(houses)
	p.pass(30 * tick)
	p.mustShow("Shed 0 By Pupil 0.")
	for _, id := range []string{"cottage", "Endless"} {
		if _, found := p.view().Named(id); found {
			t.Errorf("%s is listed", id)
		}
	}
	if p.class[0].thumbnail == nil || read > 20 {
		t.Errorf("%d houses were read, and the first has a thumbnail: %t", read, p.class[0].thumbnail != nil)
	}
	p.click("shed2")
	p.mustShow("it has no rooms")
	p.click("OK", "shed0")
	p.say("take pot")
	p.click("Next house")
	if !p.isPlaying("shed1") {
		t.Errorf("the next house is %s", p.playing.session.House.ID)
	}
}

func TestAFileIsPickedFromAFolderOrExplained(t *testing.T) {
	top := t.TempDir()
	inner, gone := filepath.Join(top, "houses"), filepath.Join(top, "gone")
	good, empty, other := filepath.Join(inner, "Vault.HOUSE"), filepath.Join(inner, "empty.house"), filepath.Join(inner, "photo.jpg")
	if err := errors.Join(os.Mkdir(inner, 0o700), os.Mkdir(gone, 0o700),
		os.WriteFile(good, []byte(vault), 0o600), os.WriteFile(empty, nil, 0o600), os.WriteFile(other, nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	p := newPlayer(t, nil)
	window, _ := p.host.(desktop)
	window.picker.shown.path = top
	browse := func(id string) {
		p.click(id)
		p.waitFor(func() bool { return window.picker.reading == nil })
	}
	p.settings.ReducedMotion = true // or the robot might take the screen while a folder is read
	browse("Open a file")
	if err := os.Remove(gone); err != nil {
		t.Fatal(err)
	}
	browse(gone)
	p.mustShow("This folder cannot be read")
	browse("Up a folder")
	browse(inner)
	if _, found := p.view().Named(other); found {
		t.Error("a photograph is listed")
	}
	p.click(empty)
	p.waitFor(func() bool { return len(p.dialogs) > 0 })
	p.mustShow("empty.house")
	p.keys(input.Back)
	browse("Open a file")
	p.click(good)
	p.waitFor(func() bool { return p.playing != nil })
	p.mustBeIn("Hall")
}

func TestThePickerLeadsToAnotherDriveAndItsButtonsStayPut(t *testing.T) {
	drive := t.TempDir()
	for i := range 30 {
		if err := os.WriteFile(filepath.Join(drive, fmt.Sprint(i, ".house")), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	p := newPlayer(t, nil)
	p.settings.ReducedMotion = true // or the robot might take the screen while a folder is read
	window, _ := p.host.(desktop)
	isRead := func() bool { return window.picker.reading == nil }
	window.picker.shown.path = t.TempDir()
	p.click("Open a file")
	p.waitFor(isRead)
	before := p.control("Up a folder").Box
	window.picker.shown.drives, p.sheet = []string{drive}, nil
	p.click(drive)
	p.waitFor(isRead)
	p.mustShow("0.house")
	if after := p.control("Up a folder").Box; after != before {
		t.Errorf("the button went from %v to %v", before, after)
	}
}

func TestTheTitleScreenSaysWhereToWriteAHouse(t *testing.T) {
	p := newPlayer(t, nil)
	p.click("Write a house")
	p.mustShow("latchkey new my.house")
}
