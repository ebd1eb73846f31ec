//go:build !js

package store_test

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plan"
)

const quickSave = "saves/fixture/save-quick.json"

// format1 returns a store with a copy of the files that format 1 wrote. Every
// later Latchkey has to read them, so they are never regenerated.
func format1(t *testing.T) (*store.Store, store.Folder) {
	t.Helper()
	return copyOf(t, "format1")
}

func copyOf(t *testing.T, fixture string) (*store.Store, store.Folder) {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "latchkey")
	must(t, os.CopyFS(dir, os.DirFS("testdata/"+fixture)))
	return store.New(store.Folder(dir)), store.Folder(dir)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func fixtureGame(t *testing.T) store.Saved {
	t.Helper()
	s, _ := format1(t)
	saved, err := s.Open(s.Slots("fixture")[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	return saved
}

func contents(t *testing.T, drive store.Drive, name string) string {
	t.Helper()
	data, err := drive.Read(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func overwrite(t *testing.T, drive store.Drive, name, text string) {
	t.Helper()
	if err := drive.Write(name, []byte(text)); err != nil {
		t.Fatal(err)
	}
}

func TestASaveOfFormat1Loads(t *testing.T) {
	saved := fixtureGame(t)
	g := saved.Game
	if saved.House.ID != "fixture" || saved.House.Title() != "The Fixture" || saved.Played != 95*time.Second {
		t.Errorf("got the house %q, %q, played for %v", saved.House.ID, saved.House.Title(), saved.Played)
	}
	if g.Player().Room != 1 || g.Moves() != 8 || g.Score() != 50 || !g.Energetic() || g.DoorState(0) != house.Open {
		t.Errorf("got %+v", g.Snapshot())
	}
	const note, cake, firstCoin, secondCoin, chest, ring = 0, 1, 2, 3, 4, 5
	inReach := slices.Collect(g.ItemsInReach())
	if want := []house.ItemID{chest, secondCoin, ring, note, firstCoin}; !slices.Equal(inReach, want) {
		t.Errorf("in reach are %v, want %v", inReach, want)
	}
	if !g.IsGone(cake) || !g.Holds(firstCoin) || g.Location(secondCoin) != world.Within(chest) || !g.Noticed(note) || !g.HasRun(0) {
		t.Errorf("got %+v", g.Snapshot())
	}
}

func TestASaveOfFormat1AmongCreaturesAndBlocksLoads(t *testing.T) {
	s, _ := format1(t)
	saved, err := s.Open(s.Slots("dark")[0], nil)
	if err != nil {
		t.Fatal(err)
	}
	const lamp, dagger, jerkin, vault, ogre = 0, 1, 2, 3, 0
	g := saved.Game
	if !g.Burning(lamp) || !g.InUse(dagger) || g.Night().Layer(jerkin).Condition() != 54 || g.Dark(vault) {
		t.Errorf("got %+v", g.Snapshot())
	}
	if status := g.Night().Status(); status.Class != world.Thief || status.Health != 36 || g.Night().Creature(ogre).Health != 59 {
		t.Errorf("got %+v and %+v", status, g.Night().Creature(ogre))
	}
	g.Do(world.Command{Verb: world.Push, Object: world.Toward(plan.South)})
	if g.BlockRooms().Unsolved(g.Player().Room) {
		t.Error("one more push should have cleared the room")
	}
}

func TestResultsOfFormat1Load(t *testing.T) {
	s, _ := format1(t)
	want := []store.Finish{{TimePlayed: 312, TimeJSONMade: 1798183653, GameName: "Thimble Cottage", Score: 210}}
	if got, err := s.Results(); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v; want %+v", got, err, want)
	}
}

func TestSettingsAndRecordsOfFormat1Load(t *testing.T) {
	s, _ := format1(t)
	settings, err := s.Settings()
	want := store.Settings{Volume: 40, EffectsVolume: 90, MusicVolume: 10, Mute: true, TextSize: 120, ReducedMotion: true, FullScreen: true, TurnsWait: true, Taught: true}
	want.Format = 1
	if err != nil || settings != want {
		t.Errorf("got %+v, %v; want %+v", settings, err, want)
	}
	records, err := s.Records()
	record := store.Record{Title: "The Fixture", RoomsSeen: 2, Best: store.Result{Score: 165, Moves: 9, Seconds: 120}}
	if err != nil || records.Last != "fixture" || records.Houses["fixture"] != record {
		t.Errorf("got %+v, %v; want %+v", records, err, record)
	}
}

func TestSettingsOutOfRangeAreBroughtIntoIt(t *testing.T) {
	s, drive := format1(t)
	overwrite(t, drive, "settings.json", `{"format": 1, "volume": 900, "musicVolume": -5, "textSize": 0}`)
	got, err := s.Settings()
	if err != nil || got.Volume != 100 || got.MusicVolume != 0 || got.EffectsVolume != 100 || got.TextSize != store.SmallestText {
		t.Errorf("got %+v, %v", got, err)
	}
}

func readHouse(t *testing.T, id load.ID, text string) *load.House {
	t.Helper()
	loaded, err := load.Read(id, "test.house", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func TestEveryAutosaveOfTheFirstReleaseCanBeContinued(t *testing.T) {
	s, _ := copyOf(t, "format1-desktop")
	games, err := s.EarlierGames(store.AllHouses)
	must(t, err)
	got := map[string]int{}
	for _, game := range games {
		saved, err := s.Open(game, nil)
		must(t, err)
		got[saved.House.Title()] = saved.Game.Moves()
	}
	if want := map[string]int{"Example": 3, "Last One Out": 2, "The Long Corridor": 3, "The Mill": 2}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	records, _ := s.Records()
	if last, err := s.LastPlayed(records); last.House != "level-1" || err != nil {
		t.Errorf("Continue leads to %q, %v", last.House, err)
	}
	if id := load.IDFor("चक्की.house", "/tmp/fix/work/चक्की.house"); len(s.Slots(id)) != 1 || !records.Houses[id].Finished() {
		t.Errorf("a file is no longer known by its ID: it is %q", id)
	}
}

func TestASaveThatWasNamedSlot1IsStillFoundByThatName(t *testing.T) {
	s, _ := copyOf(t, "format1-desktop")
	for name, want := range map[string]store.Slot{"slot 1": "slot_1", "Slot 2": "2"} {
		if got, err := s.SlotNamed("example", name); got != want || err != nil {
			t.Errorf("%q gives %q, %v; want %q", name, got, err, want)
		}
	}
}

func TestTheFirstReleasesDraftIsListedWithItsGames(t *testing.T) {
	s, drive := copyOf(t, "format1-page")
	text := contents(t, drive, "my.house")
	drafts := s.Drafts()
	if len(drafts) != 1 || drafts[0].Text != text || drafts[0].File != "my.house" {
		t.Fatalf("got %+v", drafts)
	}
	id := drafts[0].Draft
	if games, _ := s.EarlierGames(id); len(games) != 1 || len(s.Slots(id)) != 1 {
		t.Errorf("it has the games %v and the saves %v", games, s.Slots(id))
	}
	_, err := s.KeepVersion(store.Version{Draft: id, File: "my.house", Text: "room Hall"})
	must(t, err)
	if versions := s.Versions(id); len(versions) != 2 || versions[0].Text != "room Hall" || versions[1].Text != text {
		t.Errorf("after an edit its versions are %+v", versions)
	}
}

func TestASaveWithCurlyQuotesInItsNamesOpensWhole(t *testing.T) {
	s, _ := copyOf(t, "format1-curly")
	saved, err := s.Open(s.Slots("curly")[0], nil)
	must(t, err)
	const boxRoom, key, whistle, chest, cat = 1, 0, 1, 2, 0
	g := saved.Game
	if g.House.Rooms[g.Player().Room].Name != "Box_room" || g.DoorState(0) != house.Open || g.Night().Creature(cat).Room != boxRoom {
		t.Errorf("got %+v", g.Snapshot())
	}
	if g.Location(key) != world.Floor(boxRoom) || g.Location(whistle).Where != world.Held || g.State(world.Item(chest)) != house.Open {
		t.Errorf("got %+v", g.Snapshot())
	}
}

func TestASaveOpensWhereTwoRoomsInCurlyQuotesWereOne(t *testing.T) {
	s, _ := copyOf(t, "format1-curly")
	saved, err := s.Open(s.Slots("upstairs")[0], nil)
	must(t, err)
	const upperBedroom, atticDoor, chest = 2, 2, 0
	g := saved.Game
	if g.Location(chest) != world.Floor(upperBedroom) || g.State(world.Item(chest)) != house.Open || g.DoorState(atticDoor) != house.Open {
		t.Errorf("got %+v", g.Snapshot())
	}
}

func TestASaveKeepsTheWayBack(t *testing.T) {
	s, _ := copyOf(t, "format1-came-by")
	saved, err := s.Open(s.Slots("example")[0], nil)
	must(t, err)
	if door, known := saved.Game.WayBack(); !known || saved.Game.House.End(door.Exit).Dir.Name != "S" {
		t.Errorf("got %+v, %t", door, known)
	}
}
