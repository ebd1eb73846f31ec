package world

import (
	"cmp"

	"latchkey/world/house"
)

// Obvious returns what a click on a door or an item comes to: take it, open it,
// or unlock it, open it and go. If that cannot work, the command says why.
func (g *Game) Obvious(t Target) []Command {
	do := func(verbs ...house.Verb) (chain []Command) {
		for _, verb := range verbs {
			chain = append(chain, Command{Verb: verb, Object: t})
		}
		return chain
	}
	if t.Kind&(ADoor|AnItem) == 0 {
		f, _ := g.figureWhere(func(f figure) bool { return f.Target == t })
		return do(cmp.Or(f.obvious, Examine))
	}
	shut := g.hasLid(t) && g.State(t) != house.Open
	switch {
	case g.IsPerson(t):
		return do(Talk)
	case t.Kind == ADoor && (!shut || !g.House.LeadsOut(t.Exit)):
		return do(Go)
	case t.Kind == ADoor && g.State(t) == house.Closed:
		return do(Open, Go)
	case t.Kind == ADoor && g.hasKeyFor(t):
		return do(house.Unlock, Open, Go)
	case t.Kind == ADoor && g.LockOf(t).Code != "":
		return do(Keycode)
	case t.Kind == ADoor:
		return do(Go)
	case shut && g.State(t) == house.Locked && g.hasKeyFor(t):
		return do(house.Unlock, Open)
	case shut && BuiltIn(Keycode).Suits(g, t):
		return do(Keycode)
	case shut && (g.State(t) == house.Closed || g.House.Items[t.Item].Fixed):
		return do(Open)
	case g.isCabinet(t):
		return do(house.Play)
	case BuiltIn(Take).Suits(g, t):
		return do(Take)
	case g.House.Items[t.Item].Action == house.Read:
		return do(house.Read)
	}
	return do(Examine)
}

// Ahead returns the door or the item that the player faces or stands on, or the zero Target.
func (g *Game) Ahead() Target {
	if exit, found := g.DoorToward(g.player.Facing); found {
		return Door(exit)
	}
	ahead := g.player.Tile.Add(g.player.Facing.Step())
	if f, found := g.figureWhere(func(f figure) bool { return f.upright && f.tile == ahead }); found {
		return f.Target
	}
	var underfoot Target
	for item := range g.ItemsAt(Floor(g.player.Room)) {
		spot := g.Spot(item)
		if ahead.In(spot.Foot) {
			return Item(item)
		}
		if g.player.Tile.In(spot.Foot) {
			underfoot = Item(item)
		}
	}
	return underfoot
}
