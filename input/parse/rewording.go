package parse

import (
	"slices"
	"strings"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/house"
)

// reports are the commands that are also nouns, as in "show me the map".
var reports = strings.Fields("map score inventory commands exits status")

// A number is for a keypad if it has only such words round it.
var (
	keyingWords = strings.Fields("key punch try dial input press tap put use")
	keypadWords = strings.Fields("in into on the code number keypad door")
)

// reworded returns a roundabout sentence as a verb and its objects, or nil if it is not one.
// What it returns is shorter or has a plainer verb, so rewording comes to an end.
func (r *reading) reworded(words []string) []string {
	if len(words) < 2 {
		return nil
	}
	first, rest := words[0], words[1:]
	if code := without(rest, keypadWords...); slices.Contains(keyingWords, first) && len(code) == 1 && r.looksLikeCode(code) {
		return []string{string(world.Keycode), code[0]}
	}
	switch first {
	case "trade", "swap", "exchange":
		if at := slices.Index(rest, "for"); at > 0 && len(r.g.PeopleHere()) > 0 {
			return append([]string{"give"}, rest[:at]...)
		}
	case "give":
		return r.afterGiving(rest)
	case "have", "take":
		return r.afterHaving(rest, first == "take")
	case "use":
		return r.afterUsing(rest)
	case "go", "try", "start", "keep":
		return r.afterBeginning(rest)
	case "return", "lend", "pass", "feed", "present", "deliver", "bring":
		if at := slices.Index(rest, "to"); at > 0 && slices.ContainsFunc(r.targets(world.AnItem, rest[at+1:]), r.g.IsPerson) {
			return append([]string{"give"}, rest...)
		}
	case "be", "become", "am", "im", "choose", "pick", "play":
		if class := without(withoutArticles(rest), "as"); r.isClass(class) {
			return class
		}
	case "show", "list", "check", "view":
		if shown := without(withoutArticles(rest), "me"); len(shown) == 1 && slices.Contains(reports, shown[0]) && !r.isThingElsewhere(shown[0]) {
			return shown
		}
	case "put", "drop", "lower":
		if at := slices.Index(words, "down"); at > 1 && at < len(rest) {
			return slices.Concat([]string{"put"}, words[1:at], []string{"in"}, words[at+1:])
		}
	}
	if slices.Contains(common.Peer.Verb().Words, first) {
		return append([]string{"look"}, rest...)
	}
	return nil
}

// isVerb reports whether a word can begin a command, and is not also the name of an item.
func (r *reading) isVerb(word string) bool {
	return !isSmallWord(word) && len(r.commonVerbsAt([]string{word})) > 0 && !r.isThingElsewhere(word)
}

// afterGiving reads "the tin a good shake" as "shake the tin". To give somebody a drink is not to drink them.
func (r *reading) afterGiving(words []string) []string {
	last := len(words) - 1
	article := slices.Index(words, "a")
	if article < 1 || article < last-2 || !r.isVerb(words[last]) || slices.Contains(r.commonVerbsAt(words[last:])[0].Means, house.Drink) {
		return nil
	}
	return slices.Concat(words[last:], words[:article])
}

// afterHaving reads "a quick look in the box" as "look in the box". Most of what can be taken is a thing, so
// there only a look counts.
func (r *reading) afterHaving(words []string, onlyLooks bool) []string {
	if words[0] != "a" && words[0] != "another" {
		return nil
	}
	words = without(words[1:], "quick", "good", "close", "closer", "little", "of")
	if len(words) == 0 || !r.isVerb(words[0]) || onlyLooks && r.commonVerbsAt(words[:1])[0].Is != common.IsLooking {
		return nil
	}
	return words
}

// afterUsing reads "the net to catch the hen" as "catch the hen with the net".
func (r *reading) afterUsing(words []string) []string {
	at := slices.Index(words, "to")
	if at < 1 || len(r.commonVerbsAt(words[at+1:])) == 0 {
		return nil
	}
	return slices.Concat(words[at+1:], []string{"with"}, words[:at])
}

// afterBeginning reads "pulling the lever" as "pull the lever".
func (r *reading) afterBeginning(words []string) []string {
	base, isGerund := strings.CutSuffix(words[0], "ing")
	if !isGerund || len(base) < 2 || r.isThingElsewhere(words[0]) {
		return nil
	}
	for _, verb := range [...]string{base, base + "e", base[:len(base)-1]} {
		if r.isVerb(verb) {
			return append([]string{verb}, words[1:]...)
		}
	}
	return nil
}

// inAuthorsNouns puts "cask" for "barrel", if only the one is here. It returns nil if there is no such noun to change.
func (r *reading) inAuthorsNouns(words []string) (changed []string) {
	namesThing := func(noun string) bool {
		return slices.ContainsFunc(r.targets(world.AnItem|world.ACreature, []string{noun}), func(t world.Target) bool {
			return t.Kind == world.ACreature || r.g.IsPerson(t) || r.endsIn(t, noun)
		})
	}
	for i := 1; i < len(words); i++ {
		nouns := common.NounsLike(words[i])
		if nouns == nil || namesThing(words[i]) || r.isThingElsewhere(words[i]) {
			continue
		}
		if at := slices.IndexFunc(nouns, namesThing); at >= 0 {
			if changed == nil {
				changed = slices.Clone(words)
			}
			changed[i] = nouns[at]
		}
	}
	return changed
}

// readAfresh reads words that the parser has itself put together, strictly if it can.
func (r *reading) readAfresh(words []string) (meaning, bool) {
	m := asCommand(r.command(words))
	switch {
	case !r.isSettled(m.command, m.problem) || r.isHollow(words, m):
		return r.readLoosely(words)
	case m.problem != nil:
		return m, true
	}
	if asked, found := r.raisingTopic(words, m); found {
		return asked, true
	}
	return r.unlessFatal(r.inContext(words, m.command)), true
}
