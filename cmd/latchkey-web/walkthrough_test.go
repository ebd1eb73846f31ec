//go:build !js

package main

import (
	"slices"
	"strconv"
	"strings"

	"latchkey/houses"
	"latchkey/input/parse"
	"latchkey/scene/session"
	"latchkey/world"
	"latchkey/world/worldtest"
)

// typeThrough types a house's walkthrough as fast as the browser takes keys, and checks that none was lost.
func (b *tab) typeThrough(name string) {
	b.Helper()
	lines := worldtest.Walkthrough(b.TB, name)
	for _, line := range lines {
		b.say(line)
	}
	if got := b.commandsGiven(); !slices.Equal(got, lines) {
		b.Fatalf("the game was given %q, want %q", got, lines)
	}
}

func (b *tab) commandsGiven() (commands []string) {
	for line := range strings.Lines(b.text("#history")) {
		if command, echoed := strings.CutPrefix(line, "> "); echoed {
			commands = append(commands, strings.TrimSpace(command))
		}
	}
	return commands
}

// clickThrough plays a house's walkthrough by pointer alone. It keeps a game of
// its own in step, to know what each command is a click on.
func (b *tab) clickThrough(name string) {
	b.Helper()
	shipped, _ := houses.Named(name)
	home, err := session.Shipped(shipped)
	must(b.TB, err)
	g, parser := world.New(home), parse.Parser{}
	for _, line := range worldtest.Walkthrough(b.TB, name) {
		c, problem, _ := parser.Next(g, line)
		if problem != nil {
			b.Fatalf("the walkthrough's %q is not understood", line)
		}
		b.clickCommand(g, c)
		if spelt, given := parse.Spell(g, c), b.commandsGiven(); len(given) == 0 || given[len(given)-1] != spelt {
			b.Fatalf("the clicks for %q gave %q", spelt, given)
		}
		g.Do(c)
	}
}

func (b *tab) clickCommand(g *world.Game, c world.Command) {
	b.Helper()
	spelt := parse.Spell(g, c)
	if b.inMenu() && !b.has(button(spelt)) {
		b.clickAt(point{2, 2})
	}
	obvious := g.Obvious(c.Object)
	switch selector := aimAt(g, c.Object); {
	case b.inMenu():
	case selector == landmark(g, c.Object) && len(obvious) == 1 && parse.Spell(g, obvious[0]) == spelt:
		b.click(selector)
		return
	default:
		b.hold(selector)
	}
	b.press(spelt)
}

func landmark(g *world.Game, t world.Target) string {
	return button(strings.TrimSpace(parse.Spell(g, world.Command{Object: t})))
}

// aimAt returns the selector of where a door or an item shows: in the room, in a pocket, or as its container.
func aimAt(g *world.Game, t world.Target) string {
	if t.Kind != world.AnItem {
		return landmark(g, t)
	}
	if g.Holds(t.Item) {
		return button("held " + strconv.Itoa(int(t.Item)))
	}
	outer, _ := g.Outermost(t.Item)
	return landmark(g, world.Item(outer))
}
