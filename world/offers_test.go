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

func TestAFixedThingOffersWhatIsHeldForIt(t *testing.T) {
	g := worldtest.Start(t, `room Hall
item roll Hall MOVE
item pianola Hall STATIONARY container=open
on put roll in pianola: say A waltz.`)
	roll, pianola := itemNamed(g, "roll"), itemNamed(g, "pianola")
	put := world.Command{Verb: world.Put, Object: roll, With: pianola}
	if slices.Contains(g.Offers(pianola), put) {
		t.Error("it is offered before the roll is held")
	}
	do(t, g, world.Take, roll)
	if !slices.Contains(g.Offers(pianola), put) {
		t.Errorf("the pianola offers %v", g.Offers(pianola))
	}
}

func TestAClickOnAFoeAtArmsLengthUsesABowSoonerThanFists(t *testing.T) {
	g := worldtest.Start(t, `room Hall
item bow Hall USE shoot
item club Hall USE wield
creature goblin Hall health=900 mass=1`)
	goblin := world.CreatureTarget(0)
	for _, step := range []struct {
		verb house.Verb
		item string
		want house.Verb
	}{{world.Take, "club", world.Attack}, {world.Take, "bow", house.Shoot}, {house.Wield, "club", world.Attack}} {
		for tries := 0; tries < 9 && world.Failed(g.Do(world.Command{Verb: step.verb, Object: itemNamed(g, house.Name(step.item))})); tries++ {
			g.Do(world.Command{Verb: world.Wait})
		}
		g.Do(world.Command{Verb: world.Attack, Object: goblin})
		if got := g.Obvious(goblin)[0].Verb; got != step.want {
			t.Errorf("after %s %s, a click is %s, want %s", step.verb, step.item, got, step.want)
		}
	}
}
