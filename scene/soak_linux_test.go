package scene

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/houses"
	"latchkey/input/parse"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/worldtest"
)

// monkey gives random input to the real window. Left to chance it would stay
// in one mode, so it is taken to each in turn by loading a game there.
type monkey struct {
	*window
	dice   worldtest.Dice
	folder store.Folder

	actions  int
	resident [][]int // for each life of the program, its memory at each arrival
	told     string  // the transcripts of the lives that are over
}

func (m *monkey) start() {
	m.told += m.transcript()
	_ = os.Remove(m.log) // or it would be read again until the new one begins
	m.launch(string(m.folder))
	m.resident = append(m.resident, nil)
}

// revive starts the program again if random input has chosen Quit.
func (m *monkey) revive() {
	if m.game.hasExited() {
		m.mustHaveExitedCleanly()
		m.start()
	}
}

func (m *monkey) mustHaveExitedCleanly() {
	if m.game.err != nil {
		m.t.Fatalf("after %d actions: %v; the transcript:\n%s", m.actions, m.game.err, m.transcript())
	}
}

// script runs xdotool commands, none of whose arguments has a space in it.
func (m *monkey) script(format string, args ...any) {
	m.xdotool(strings.Fields(fmt.Sprintf(format, args...))...)
}

func (m *monkey) enter(line string) { m.xdotool("type", line+"\r") }

func (m *monkey) act() {
	d := m.dice
	anywhere := func() string { return fmt.Sprint("mousemove ", d.IntN(m.size.X), " ", d.IntN(m.size.Y)) }
	arrow := worldtest.Pick(d, "Up", "Down", "Left", "Right")
	switch roll := d.IntN(100); {
	case roll < 30:
		m.script("%s click 1", anywhere())
	case roll < 38:
		m.script("%s click 3", anywhere())
	case roll < 44:
		m.script("%s mousedown 1 sleep 0.04 %s sleep 0.04 %s mouseup 1", anywhere(), anywhere(), anywhere())
	case roll < 50:
		m.script("%s click --repeat %d --delay 20 %d", anywhere(), 1+d.IntN(4), worldtest.Pick(d, 4, 5))
	case roll < 58:
		m.script("key %s", arrow)
	case roll < 64:
		m.script("keydown %[1]s sleep 0.2 keyup %[1]s", worldtest.Pick(d, arrow, arrow, "space", "BackSpace"))
	case roll < 82:
		m.script("key %s", worldtest.Pick(d, "Escape", "Escape", "Escape", "Return", "Return", "space", "space", "Tab", "Menu", "BackSpace", "Delete",
			"Home", "End", "Prior", "Next", "F1", "F2", "F11", "ctrl+z", "ctrl+y", "ctrl+w", "ctrl+u", "ctrl+equal", "ctrl+minus", "a", "7", "question"))
	case roll < 91:
		// The headless app is given only these lines, so they make sense less often as the clicks mount up.
		line := parse.Spell(m.headless.game(), d.Move(m.headless.game()))
		m.headless.playing.session.Enter(line)
		m.enter(line)
	case roll < 96:
		m.enter(worldtest.Pick(d, "undo", "redo", "undo 5", "save", "save mine", "load", "load mine", "restart", "hint", "map", "help", "take all"))
	default:
		m.resize(image.Pt(120+d.IntN(1400), 120+d.IntN(800)))
	}
	m.actions++
	time.Sleep(20 * time.Millisecond) // so that most actions get a frame to themselves
}

// insist types a line until it has had its effect, and between tries backs out of whatever has the keys.
func (m *monkey) insist(line string, done func() bool) {
	waysOut := [...]string{
		"",
		"key Escape",
		"key Escape mousemove 1000 300 click 1", // chooses a house on the title screen
		"key --delay 200 Escape Down Return Escape", // gives an arcade game up
	}
	const mostTries = 24
	for try := range mostTries {
		if try > 0 && done() {
			return
		}
		m.revive()
		m.resize(usualSize)
		m.enter(line)
		for range 10 + 4*try { // a busy machine needs longer
			time.Sleep(50 * time.Millisecond)
			if done() {
				return
			}
		}
		m.script("%s sleep 0.2", waysOut[try%len(waysOut)])
	}
	m.t.Fatalf("the program does not answer %q; the transcript:\n%s", line, m.transcript())
}

// says returns a test for whether the program has said some words since now.
func (m *monkey) says(words string) func() bool {
	before := len(m.told + m.transcript())
	return func() bool { return strings.Contains((m.told + m.transcript())[before:], words) }
}

// arrive loads a game in a house, some way along a walkthrough.
func (m *monkey) arrive(loaded *load.House, walkthrough []string) {
	m.headless = newPlayer(m.t, loaded)
	for _, line := range walkthrough[:m.dice.IntN(len(walkthrough)+1)] {
		m.headless.playing.session.Enter(line)
	}
	name := "to-" + string(loaded.ID)
	// There is no telling which house the window is in, so the save is copied among those of each.
	save, err := m.headless.playing.session.Encode()
	ids := []load.ID{"written", session.EndlessID}
	for _, h := range houses.All() {
		ids = append(ids, load.ID(h.Name))
	}
	for _, level := range session.Campaign().Levels {
		ids = append(ids, level.ID)
	}
	for _, id := range ids {
		err = cmp.Or(err, m.folder.Write(path.Join("saves", string(id), "save-"+name+".json"), save))
	}
	if err != nil {
		m.t.Fatal(err)
	}
	m.insist("load "+name, m.says(`Loaded "`+name+`"`))
	life := len(m.resident) - 1
	m.resident[life] = append(m.resident[life], m.residentMemory())
}

func (m *monkey) residentMemory() int {
	var size, resident int
	figures, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", m.game.pid))
	if err == nil {
		_, err = fmt.Sscan(string(figures), &size, &resident)
	}
	if err != nil {
		m.t.Fatalf("the program has gone: %v", err)
	}
	return resident * os.Getpagesize()
}

// choose clicks through the menus, where another app has them at the window's text size.
func (m *monkey) choose(controls ...string) {
	guide := newPlayer(m.t, m.headless.House)
	guide.settings, _ = store.New(m.folder).Settings() // any damage is found at the end
	guide.show(guide.playing)
	for _, id := range controls {
		m.point(middle(guide.control(id).Box))
		m.script("click 1 sleep 0.2")
		guide.click(id)
	}
}

// modes are the ways into each part of the game.
func (m *monkey) modes() []func() {
	t := m.t
	house := func(name string) { m.arrive(shipped(t, name), worldtest.Walkthrough(t, name)) }
	sound := func(loaded *load.House, err error) *load.House {
		if err != nil {
			t.Fatal(err)
		}
		return loaded
	}
	return []func(){
		func() { house(worldtest.Pick(m.dice, houses.All()...).Name) },
		func() {
			i := m.dice.IntN(len(houses.Levels()))
			m.arrive(sound(session.Campaign().Levels[i].House()), worldtest.Walkthrough(t, houses.Levels()[i].Name))
			if m.dice.OneIn(4) {
				m.choose("Menu", "Levels")
			}
		},
		func() {
			m.arrive(written(t, arcadeHouse), nil)
			m.insist("play cabinet", func() bool {
				records, _ := store.New(m.folder).Records() // any damage is found at the end
				return records.Arcade.Found
			})
		},
		func() { house("night") },
		func() { m.arrive(sound(session.EndlessRun(m.dice.Uint64N(1000))), nil) },
		func() {
			m.arrive(shipped(t, "example"), nil)
			m.choose("Menu", worldtest.Pick(m.dice, "Settings", "Save", "Load", "Help", "Map", "Title", "Title"))
		},
	}
}

// mustHaveLostNothing reads every file that the program kept, and looks for each save that it reported.
func (m *monkey) mustHaveLostNothing() (saves int) {
	kept := store.New(m.folder)
	list := func(pattern string) []string {
		names, _ := m.folder.List(pattern) // the patterns are well formed
		return names
	}
	_, settings := kept.Settings()
	_, records := kept.Records()
	_, results := kept.Results()
	if aside := slices.Concat(list("*.damaged-*"), list("saves/*/*.damaged-*")); settings != nil || records != nil || results != nil || len(aside) > 0 {
		m.t.Errorf("settings: %v; records: %v; results: %v; set aside: %v", settings, records, results, aside)
	}
	for _, name := range list("saves/*/*.json") {
		data, err := m.folder.Read(name)
		if err == nil {
			_, err = store.DecodeSave(data, nil)
		}
		saves++
		if err != nil {
			m.t.Errorf("%s: %v", name, err)
		}
	}
	reports := regexp.MustCompile(`(?m)^Saved\b.* load (.+)\.$`).FindAllStringSubmatch(m.told+m.transcript(), -1)
	if len(reports) == 0 {
		m.t.Error("the transcript reports no save")
	}
	for _, said := range reports {
		if slot, _ := kept.SlotNamed("", said[1]); len(list(path.Join("saves/*", "save-"+string(slot)+".json"))) == 0 {
			m.t.Errorf("the save %q is lost", said[1])
		}
	}
	return saves
}

func TestSoakOfTheRealWindow(t *testing.T) {
	atLeast, actionsEach := worldtest.Length(0, 10*time.Minute), worldtest.Length(8, 50)
	m := &monkey{window: newWindow(t), folder: store.Folder(t.TempDir())}
	m.start()
	modes := m.modes()
	for visit, began := 0, time.Now(); visit < len(modes) || time.Since(began) < atLeast; visit++ {
		m.dice = worldtest.NewDice(uint64(visit))
		modes[visit%len(modes)]()
		for range actionsEach {
			m.revive()
			m.act()
		}
	}
	m.insist("save last", m.says("load last"))
	m.insist("quit", func() bool { return m.game.hasExited() }) // whichever life it is by then
	m.mustHaveExitedCleanly()

	longest := slices.MaxFunc(m.resident, func(a, b []int) int { return len(a) - len(b) })
	t.Logf("%d actions in %d lives, the longest of %d visits to a mode; %d saves load", m.actions, len(m.resident), len(longest), m.mustHaveLostNothing())
	if atLeast > 0 { // a short run is all warming up
		const slack = 32 << 20
		worldtest.MustLevelOff(t, longest, slack)
	}
}
