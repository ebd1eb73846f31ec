package world

import (
	"cmp"
	"slices"

	"latchkey/world/house"
)

// Targets returns the doors of the room and the items in reach.
func (g *Game) Targets() []Target {
	var targets []Target
	for _, exit := range g.Exits() {
		targets = append(targets, Door(exit))
	}
	for item := range g.ItemsInReach() {
		targets = append(targets, Item(item))
	}
	return targets
}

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
	case t.Kind == ADoor && g.KeyFor(t).Kind != 0:
		return do(house.Unlock, Open, Go)
	case t.Kind == ADoor && g.LockOf(t).Code != "":
		return do(Keycode)
	case t.Kind == ADoor:
		return do(Go)
	case shut && g.State(t) == house.Locked && g.KeyFor(t).Kind != 0:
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

// Offers returns the commands that apply to a door, an item or the player now, for a menu.
func (g *Game) Offers(t Target) []Command {
	if t.Kind == Oneself {
		return g.selfOffers()
	}
	var offers []Command
	offer := func(verb house.Verb, with Target) {
		if c := (Command{Verb: verb, Object: t, With: with}); !slices.Contains(offers, c) {
			offers = append(offers, c)
		}
	}
	switch t.Kind {
	case AnItem:
		g.ownOffers(t.Item, offer)
	case ADoor:
		g.doorOffers(t, offer)
	default:
	}
	for _, verb := range Verbs() {
		switch {
		case !verb.exists.metBy(g) || !verb.Suits(g, t) || verb.ToPerson:
		case verb.Aimed:
			for _, exit := range g.Exits() {
				offer(verb.Name, Door(exit))
			}
		case !verb.Into:
			offer(verb.Name, Target{})
		default:
			for item := range g.ItemsInReach() {
				if g.isContainer(Item(item)) && g.items[item].lid == house.Open && !g.encloses(t.Item, item) {
					offer(verb.Name, Item(item))
				}
			}
		}
	}
	offers = slices.Concat(offers, g.toolOffers(t), g.coinOffers(t), g.presentOffers(t))

	slices.SortStableFunc(offers, func(a, b Command) int { return riddance(a) - riddance(b) })
	return offers
}

func riddance(c Command) int {
	if verb := BuiltIn(c.Verb); verb != nil && verb.Name == c.Verb {
		return verb.riddance
	}
	return 0
}

// toolOffers returns the commands in which an item is the tool or the place, such as a key or a pianola.
func (g *Game) toolOffers(tool Target) (offers []Command) {
	if tool.Kind != AnItem || !g.canWield(tool) {
		return nil
	}
	for other := range g.ItemsInReach() {
		if !g.Holds(tool.Item) && !g.Holds(other) {
			continue
		}
		g.ownOffers(other, func(verb house.Verb, with Target) {
			if c := (Command{Verb: verb, Object: Item(other), With: with}); with == tool && other != tool.Item && !slices.Contains(offers, c) {
				offers = append(offers, c)
			}
		})
	}
	return offers
}

func (g *Game) doorOffers(door Target, offer func(house.Verb, Target)) {
	for _, rule := range g.Story.Actions(door.Thing()) {
		if g.OwnsDoorVerb(door.Exit.Door, rule.Verb) && !rule.IsSpent(g.storyState()) {
			offer(rule.Verb, g.withTool(OwnDoorVerb(rule.Verb), Command{Object: door}).With)
		}
	}
}

func (g *Game) ownOffers(item house.ItemID, offer func(house.Verb, Target)) {
	if action := g.House.Items[item].Action; action != "" && g.answersTo(item, action) {
		if g.OwnsVerb(item, action) {
			offer(action, Target{})
		} else if action == Take || action == Release {
			offer(Use, Target{})
		}
	}
	for _, rule := range g.Story.ActionsOn(item) {
		verb := VerbIn(g, rule.Verb)
		if verb == nil || g.OwnsVerb(item, rule.Verb) {
			verb = OwnVerb(rule.Verb)
		}
		tool := slices.IndexFunc(rule.With, func(tool house.ItemID) bool { return g.canWield(Item(tool)) })
		switch {
		case rule.IsSpent(g.storyState()) || verb.ToPerson && (len(rule.With) == 0 || g.IsPerson(Item(rule.With[0]))):
		case tool >= 0:
			offer(verb.Name, Item(rule.With[tool]))
		case !g.NeedsContainer(Command{Verb: verb.Name, Object: Item(item)}) && (verb.Own || verb.native != nil && !verb.native(g, Command{Object: Item(item)})):
			offer(verb.Name, Target{})
		}
	}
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
