package solve

import (
	"slices"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// gains reports whether a rule would open, reveal, win or tell anything new.
func (p *position) gains(rule *story.Rule) bool {
	isGain := func(w story.Write) bool { return w.Trend == story.Gain }
	return p.search.tellsCode[rule.ID] && !p.HasRun(rule.ID) || slices.ContainsFunc(rule.Effects, func(e story.Effect) bool {
		return slices.ContainsFunc(e.Writes(), isGain) && p.WouldChange(e)
	})
}

// helps reports whether a built-in verb is worth doing for its own sake.
func (p *position) helps(c world.Command) bool {
	item, declared := c.Object.Item, &p.House.Items[c.Object.Item]
	switch c.Verb {
	case world.Take:
		return !declared.Fixed && !p.Holds(item)
	case world.Open:
		return p.State(c.Object) == house.Closed && !p.OwnsVerb(item, c.Verb)
	case house.Unlock:
		return p.State(c.Object) == house.Locked
	case house.Eat, house.Drink:
		return declared.Action == c.Verb && p.hungry()
	default:
		return p.search.isClue[item] && !p.Noticed(item) && c.Verb == verbToRead(declared) && !p.OwnsVerb(item, c.Verb)
	}
}

// verbToRead returns the verb that shows an item's text.
func verbToRead(item *house.Item) house.Verb {
	if item.Action == house.Read {
		return house.Read
	}
	return world.Examine
}

func (p *position) hungry() bool { return p.search.heavy && !p.Energetic() }

// risky reports whether a command, with the rules that it has been seen to run, could lose the game or something that matters.
func (p *position) risky(c world.Command, ran []*story.Rule) bool {
	// What only these rules want has served its turn once they have run.
	isOther := func(id story.RuleID) bool {
		return !slices.ContainsFunc(ran, func(rule *story.Rule) bool { return rule.ID == id })
	}
	missed := func(item house.ItemID) bool {
		return !p.IsGone(item) && (p.search.needed[item] || slices.ContainsFunc(p.search.mentions[item], isOther))
	}
	if item := &p.House.Items[c.Object.Item]; isMeal(item) && item.Action == c.Verb && !item.Fixed && missed(c.Object.Item) {
		return true
	}
	return slices.ContainsFunc(ran, func(rule *story.Rule) bool {
		return harms(rule, func(item house.ItemID) bool {
			return missed(item) || isMeal(&p.House.Items[item]) && p.hungry() && !p.IsGone(item)
		})
	})
}

// harms reports whether a rule loses anything but items that would not be missed.
func harms(rule *story.Rule, missed func(house.ItemID) bool) bool {
	return slices.ContainsFunc(rule.Writes(), func(w story.Write) bool {
		return w.Trend == story.Loss && (w.Kind != story.Place || slices.ContainsFunc(w.Items, missed))
	})
}
