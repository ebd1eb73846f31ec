package world

import (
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
	slices.SortStableFunc(offers, func(a, b Command) int { return menuOrder(a) - menuOrder(b) })
	return offers
}

func menuOrder(c Command) int {
	if verb := BuiltIn(c.Verb); verb != nil && verb.Name == c.Verb {
		return verb.menuOrder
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

// ownOffers offers the item's action, and the verbs that the author wrote rules for.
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
		isPresent := verb.ToPerson && (len(rule.With) == 0 || g.IsPerson(Item(rule.With[0]))) // presentOffers has those
		if isPresent || rule.IsSpent(g.storyState()) {
			continue
		}
		if tool := slices.IndexFunc(rule.With, func(tool house.ItemID) bool { return g.canWield(Item(tool)) }); tool >= 0 {
			offer(verb.Name, Item(rule.With[tool]))
			continue
		}
		onlyByRule := verb.Own || verb.native != nil && !verb.native(g, Command{Object: Item(item)})
		if onlyByRule && !g.NeedsContainer(Command{Verb: verb.Name, Object: Item(item)}) {
			offer(verb.Name, Target{})
		}
	}
}
