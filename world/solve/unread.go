package solve

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
)

// unreadFor finds writing that may explain a command of the author's devising, given the game as it will be just
// before. The writing is in the player's hands or in a room that they have seen, and speaks most of what the command names.
func unreadFor(g *world.Game, there world.Simulation, c world.Command) (best world.Target) {
	defer there.Rewind(there.Checkpoint())
	if _, ran := there.Play(c); c.Verb == world.Take || c.Verb == house.Read || !slices.ContainsFunc(ran, isForCommand) {
		return best
	}
	topics, most := topicsOf(g, c), 0
	for id := range house.ItemID(len(g.House.Items)) {
		if !isUnread(g, id) {
			continue
		}
		words := stemsOf(g.TextOf(world.Item(id)))
		count := len(slices.DeleteFunc(slices.Clone(topics), func(topic []string) bool { return !mentions(words, topic) }))
		if count > most {
			best = world.Item(id)
			most = count
		}
	}
	return best
}

func isForCommand(r *story.Rule) bool {
	t := triggerOf(r.Cause)
	return !t.isAutomatic()
}

func isUnread(g *world.Game, item house.ItemID) bool {
	outer, shows := g.Outermost(item)
	isKnown := shows && (g.Holds(outer) || g.Seen(g.Location(outer).Room) && (!g.Dark(g.Location(outer).Room) || g.InReach(item)))
	return g.House.Items[item].Action == house.Read && !g.Noticed(item) && isKnown
}

// topicsOf returns the words of each thing that a command names, of what it says, and of its verb if that is the author's.
func topicsOf(g *world.Game, c world.Command) (topics [][]string) {
	for _, t := range [...]world.Target{c.Object, c.With} {
		if t.Kind == world.AnItem {
			topics = append(topics, stemsOf(string(g.House.Items[t.Item].Name)))
		}
	}
	if world.BuiltIn(c.Verb) == nil {
		topics = append(topics, stemsOf(string(c.Verb)))
	}
	if c.Text != "" {
		topics = append(topics, stemsOf(c.Text))
	}
	return topics
}

// mentions goes by the last word of a name, which says what the thing is: a text may call the tuning fork a fork.
func mentions(words, topic []string) bool {
	return len(topic) > 0 && slices.Contains(words, topic[len(topic)-1])
}

func stemsOf(text string) []string {
	words := wordsOf(text)
	for i, word := range words {
		words[i] = strings.TrimSuffix(word, "s")
	}
	return words
}
