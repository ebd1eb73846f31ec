package house

import "slices"

var (
	// beforeItem may stand between a verb and its item, and beforeTool between that and a tool.
	beforeItem = []string{"to", "on", "off", "at", "in", "into", "inside", "out", "up", "down", "over", "under", "behind", "around", "through"}
	beforeTool = []string{"with", "in", "into", "on", "onto", "to", "at"}
	// phrasalVerbs become other verbs with a small word: to pick up is not to pick.
	phrasalVerbs = []Verb{"look", "pick", "put", "take", "turn", "switch"}
)

// joinPhrasalVerbs makes a small word part of its verb where it changes the meaning: after
// some verbs always, and otherwise where it alone tells triggers apart, as in "push up" and "push down".
func joinPhrasalVerbs(triggers []Trigger) {
	type deed struct {
		verb Verb
		item ItemID
	}
	words := map[deed][]string{}
	for _, t := range triggers {
		if d, word := (deed{t.Verb, t.Items[0]}), t.Phrasing.BeforeItem; word != "" && !slices.Contains(words[d], word) {
			words[d] = append(words[d], word)
		}
	}
	for i := range triggers {
		t := &triggers[i]
		if word := t.Phrasing.BeforeItem; word != "" && (slices.Contains(phrasalVerbs, t.Verb) || len(words[deed{t.Verb, t.Items[0]}]) > 1) {
			t.Verb, t.Phrasing.BeforeItem = t.Verb+" "+Verb(word), ""
		}
	}
}
