package world_test

import (
	"slices"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/worldtest"
)

func TestWhatAClickAndAMenuGive(t *testing.T) {
	g := worldtest.Start(t, `room Hall
door N-S locked Hall Study
door E-W locked Hall Vault code=1871
item key Hall USE unlock
item chest Hall STATIONARY container=locked
item lever Hall STATIONARY
on pull lever: say Clunk.
on pull lever with key: say Click.
start Hall`)
	key, chest, lever := itemNamed(g, "key"), itemNamed(g, "chest"), itemNamed(g, "lever")
	do(t, g, world.Take, key)
	type verbs = []house.Verb
	verbsOf := func(commands []world.Command) (list verbs) {
		for _, c := range commands {
			list = append(list, c.Verb)
		}
		return list
	}
	for name, test := range map[string]struct {
		target      world.Target
		click, menu verbs
	}{
		"locked door":  {world.Door(g.Exits()[0]), verbs{"unlock", "open", "go"}, verbs{"unlock", "examine"}},
		"keypad":       {world.Door(g.Exits()[1]), verbs{"keycode"}, verbs{"unlock", "keycode", "examine"}},
		"held key":     {key, verbs{"examine"}, verbs{"use", "examine", "pull", "release"}},
		"locked chest": {chest, verbs{"unlock", "open"}, verbs{"unlock", "examine"}},
		"lever":        {lever, verbs{"examine"}, verbs{"pull", "pull", "examine"}},
	} {
		if click, menu := verbsOf(g.Obvious(test.target)), verbsOf(g.Offers(test.target)); !slices.Equal(click, test.click) || !slices.Equal(menu, test.menu) {
			t.Errorf("%s: a click gives %v and the menu %v, want %v and %v", name, click, menu, test.click, test.menu)
		}
	}
}
