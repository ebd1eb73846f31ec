package story

import (
	"slices"

	"latchkey/world/house"
)

var (
	// beforeItem may stand between a verb and its item, and beforeTool between that and a tool.
	beforeItem = []string{"to", "on", "off", "at", "in", "into", "inside", "out", "up", "down", "over", "under", "behind", "around", "through"}
	beforeTool = []string{"with", "in", "into", "on", "onto", "to", "at"}
	// phrasalVerbs become other verbs with a small word: to pick up is not to pick.
	phrasalVerbs = []house.Verb{"look", "pick", "put", "take", "turn", "switch"}
)

// joinPhrasalVerbs makes a small word part of its verb where it changes the meaning: after
// some verbs always, and otherwise where it alone tells rules apart, as in "push up" and "push down".
func joinPhrasalVerbs(rules []Rule) {
	type verbOnItem struct {
		verb house.Verb
		item Thing
	}
	words := map[verbOnItem][]string{}
	for _, rule := range rules {
		if a, _ := rule.Cause.(Action); a.Phrasing.BeforeItem != "" {
			key := verbOnItem{a.Verb, a.First()}
			if !slices.Contains(words[key], a.Phrasing.BeforeItem) {
				words[key] = append(words[key], a.Phrasing.BeforeItem)
			}
		}
	}
	for i := range rules {
		a, _ := rules[i].Cause.(Action)
		if a.Phrasing.BeforeItem != "" && (slices.Contains(phrasalVerbs, a.Verb) || len(words[verbOnItem{a.Verb, a.First()}]) > 1) {
			a.Verb += " " + house.Verb(a.Phrasing.BeforeItem)
			a.Phrasing.BeforeItem = ""
			rules[i].Cause = a
		}
	}
}
