package world_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"latchkey/houses"
	"latchkey/input/parse" //nolint:depguard // walkthroughs are typed
	"latchkey/world"
	"latchkey/world/solve"
	"latchkey/world/worldtest"
)

// These tests find the state's fields by reflection. So a new one fails them
// until it is in the clone, the key and the save, and is changed only through the history.

// ofTheLevel are the fields of a board that are set with it and never change.
var ofTheLevel = []string{".Level", ".Size", ".hasExit", ".hasPlates", ".isSokoban"}

// eachField visits every number, flag and text of a value. Elements of one slice or map share a path.
func eachField(v reflect.Value, path string, visit func(path string, field reflect.Value)) {
	if slices.ContainsFunc(ofTheLevel, func(name string) bool { return strings.HasSuffix(path, name) }) {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			field := v.Field(i)
			writable := reflect.NewAt(field.Type(), unsafe.Pointer(field.UnsafeAddr())).Elem()
			eachField(writable, path+"."+v.Type().Field(i).Name, visit)
		}
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			eachField(v.Index(i), path, visit)
		}
	case reflect.Map:
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			eachField(v.MapIndex(key), path, visit)
		}
	case reflect.Pointer:
		eachField(v.Elem(), path, visit)
	default:
		visit(path, v)
	}
}

// pathsOf lists the fields of a type, whether or not any game has them.
func pathsOf(of reflect.Type, path string) (paths []string) {
	if slices.ContainsFunc(ofTheLevel, func(name string) bool { return strings.HasSuffix(path, name) }) {
		return nil
	}
	switch of.Kind() {
	case reflect.Struct:
		for field := range of.Fields() {
			paths = append(paths, pathsOf(field.Type, path+"."+field.Name)...)
		}
		return paths
	case reflect.Slice, reflect.Array, reflect.Map, reflect.Pointer:
		return pathsOf(of.Elem(), path)
	default:
		return []string{path}
	}
}

// disturb gives a field another value, and returns how to put it back.
func disturb(field reflect.Value) (restore func()) {
	was := reflect.ValueOf(field.Interface())
	switch {
	case field.CanInt():
		field.SetInt(field.Int() + 1)
	case field.CanUint():
		field.SetUint(field.Uint() + 1)
	case field.Kind() == reflect.Bool:
		field.SetBool(!field.Bool())
	default:
		field.SetString(field.String() + "!")
	}
	return func() { field.Set(was) }
}

func values(g *world.Game) map[string][]any {
	byPath := map[string][]any{}
	eachField(g.WholeState(), "", func(path string, field reflect.Value) { byPath[path] = append(byPath[path], field.Interface()) })
	return byPath
}

// playEverything calls move for each command of games that between them use every rule. It must give the command.
func playEverything(t *testing.T, move func(*world.Game, world.Command)) {
	t.Helper()
	wander := func(g *world.Game, dice worldtest.Dice, commands int) {
		for range commands {
			move(g, dice.Move(g))
			if g.IsOver() {
				g.Do(undo)
			}
		}
	}
	for seed := range uint64(12) {
		wander(worldtest.Start(t, worldtest.RandomHouse(seed, worldtest.Size{Rooms: 4, Items: 8, Rules: 10, Dark: true})), worldtest.NewDice(seed), 60)
	}
	for seed := range uint64(60) {
		wander(worldtest.Start(t, worldtest.RandomHouse(seed, worldtest.Size{Rooms: 4, Items: 5, Rules: 10, Dark: true, Story: true})), worldtest.NewDice(seed), 60)
	}
	for _, name := range []string{"cottage", "night.ranger", "night.warrior", "levels/05", "levels/09", "levels/10"} {
		text, _, _ := strings.Cut(name, ".")
		g, parser := worldtest.Start(t, houses.House{Name: text}.Text()), parse.Parser{}
		for _, line := range worldtest.Walkthrough(t, name) {
			c, _, _ := parser.Next(g, line)
			move(g, c)
		}
	}
	const arena = "room Pit\nroom Den\ndoor N-S Pit Den\ncreature ogre Pit state=awake\ncreature cat Pit\nitem club Pit USE wield\nitem mail Pit USE wear"
	for seed := range uint64(4) {
		g := worldtest.Start(t, arena)
		move(g, world.Command{Verb: world.ChooseClass, Text: string(world.Ranger)})
		wander(g, worldtest.NewDice(seed), 80)
	}
	const yard = "room Hall\nroom Yard\ndoor W-E Hall Yard\ndoor N-S Hall Yard\ntiles Yard\n#######\n#     #\n#@$ . #\n#     #\n#######\nend"
	wander(worldtest.Start(t, yard), worldtest.NewDice(0), 40)
	const sokoban = "room Yard\ntiles Yard\n@\n  $  .\n-\nend"
	level := worldtest.Start(t, sokoban)
	for _, line := range []string{"s", "e", "e", "w", "n"} {
		c, _, _ := (&parse.Parser{}).Next(level, line)
		move(level, c)
	}
	run := worldtest.Start(t, houses.Endless(7))
	for range 25 {
		for _, c := range (solve.Solver{Budget: solve.DefaultBudget}).Advise(t.Context(), run.Clone(), nil).Commands {
			move(run, c)
		}
	}
}

func TestEveryFieldOfTheStateIsInTheCloneTheKeyUndoAndTheSave(t *testing.T) {
	unchanged, unkeyed := map[string]bool{}, map[string]bool{}
	for _, path := range pathsOf(worldtest.Start(t, "room Hall").WholeState().Type(), "") {
		unchanged[path], unkeyed[path] = true, true
	}
	playEverything(t, func(g *world.Game, c world.Command) {
		before, key, moves := g.Clone(), g.Key(0), g.Moves()
		g.Do(c)
		if before.Key(0) != key {
			t.Fatalf("%+v changed a clone", c)
		}
		if len(unchanged)+len(unkeyed) > 0 {
			strikeOff(before, g, unchanged, unkeyed)
		}
		mustSurviveASave(t, g)
		if after := g.Key(0); g.Moves() != moves {
			g.Do(undo)
			mustBeAlike(t, "undo", before, g)
			g.Do(redo)
			if g.Key(0) != after {
				t.Fatalf("redoing %+v gives another state", c)
			}
		}
	})
	if len(unchanged) > 0 {
		t.Errorf("no game changes %q; add one to playEverything that does", slices.Sorted(maps.Keys(unchanged)))
	}
	if len(unkeyed) > 0 {
		t.Errorf("the key leaves out %q", slices.Sorted(maps.Keys(unkeyed)))
	}
}

// strikeOff notes the fields that a command has changed, and those of them on which the key depends.
func strikeOff(before, g *world.Game, unchanged, unkeyed map[string]bool) {
	was, now, key := values(before), values(g), g.Key(0)
	eachField(g.WholeState(), "", func(path string, field reflect.Value) {
		if !unchanged[path] && !unkeyed[path] || slices.Equal(was[path], now[path]) {
			return
		}
		delete(unchanged, path)
		defer disturb(field)()
		if g.Key(0) != key {
			delete(unkeyed, path)
		}
	})
}

func mustSurviveASave(t *testing.T, g *world.Game) {
	t.Helper()
	var snapshot world.Snapshot
	if err := json.Unmarshal([]byte(worldtest.Written(g)), &snapshot); err != nil {
		t.Fatal(err)
	}
	loaded, err := world.Restore(g.Loaded(), snapshot)
	if err != nil {
		t.Fatal(err)
	}
	mustBeAlike(t, "a save", g, loaded)
}

func mustBeAlike(t *testing.T, through string, want, got *world.Game) {
	t.Helper()
	if want.Key(0) == got.Key(0) {
		return
	}
	was, now := values(want), values(got)
	maps.DeleteFunc(was, func(path string, _ []any) bool { return slices.Equal(was[path], now[path]) })
	t.Fatalf("%s loses one of %q", through, slices.Sorted(maps.Keys(was)))
}

func TestUndoForgetsWhatWasOnlySaidSinceTheMove(t *testing.T) {
	g := worldtest.Start(t, "room Hall\nitem hat Hall MOVE A tall hat.\non tap hat: say It is 1871.")
	before := g.Key(0)
	do(t, g, world.Take, itemNamed(g, "hat"))
	do(t, g, "tap", itemNamed(g, "hat"))
	do(t, g, world.Examine, itemNamed(g, "hat"))
	g.Do(undo)
	if g.Key(0) != before {
		t.Errorf("it is left as %s", worldtest.Written(g))
	}
}

func TestASimulationPlaysAsTheGameDoesAndCanBeRewound(t *testing.T) {
	inRandomGames(t, func(g *world.Game, dice worldtest.Dice) {
		s, c := g.Simulate(), dice.Command(g)
		before, start := s.Key(0), s.Checkpoint()
		refused := world.Failed(s.Do(c))
		s.Rewind(start)
		if failed := world.Failed(g.Do(c)); s.Key(0) != before || c.Object.Kind&world.Things != 0 && refused != failed {
			t.Errorf("trying %+v has changed the game, or goes otherwise than doing it", c)
		}
	})
}
