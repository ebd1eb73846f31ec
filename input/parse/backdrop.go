package parse

import (
	"regexp"
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plaintext"
)

// These are matched by hasStem, so they are spelt as stem gives them.
var (
	lids      = []string{"lid", "cover", "flap", "visor"}
	lidParts  = slices.Concat(lids, []string{"latch", "catch", "clasp", "lock", "keyhole", "hinge", "inside", "content"})
	doorParts = []string{"lock", "keyhole", "handle", "knob", "doorknob", "hinge", "bolt", "latch", "frame", "doorframe"}
	keypad    = []string{"keypad", "button"}
	stairs    = []string{"stair", "staircase", "stairway", "step", "banister", "ladder"}
	pageParts = []string{"writing", "word", "page", "text", "handwriting", "message"}
	bodyParts = []string{"hand", "finger", "arm", "leg", "foot", "feet", "head", "face", "hair", "eye", "nose", "teeth", "clothe", "pocket"}
	anywhere  = []string{"floor", "ground", "air", "dust", "shadow", "light", "dark", "darknes", "corner", "surrounding", "place"}
	indoors   = []string{"wall", "ceiling", "roof", "floorboard", "wallpaper", "carpet", "furniture", "house"}
	outdoors  = []string{"sky", "gras", "cloud", "path", "earth", "soil", "hedge", "wind", "weather", "view", "house"}
)

// backdrop finds what is not a thing of its own: a part of one, something that a text mentions, or what any room has.
func (r *reading) backdrop(words []string) (s Subject, found bool) {
	name, noun := strings.Join(words, " "), stem(words[len(words)-1])
	if owner := words[:len(words)-1]; slices.Contains(doorWords, noun) && len(owner) > 0 {
		s, found = r.subject(owner) // the fridge door, and not the north door that is not there
		s.Name = strings.Join(owner, " ")
		return s, found && s.Target.Kind&(world.AnItem|world.APiece) != 0
	}
	targets, doors := r.g.Targets(), len(r.g.Exits())
	for _, t := range slices.Concat(targets[doors:], targets[:doors]) { // a chest's lock comes before a door's
		if r.hasPart(t, noun) || len(words) > 1 && t.Kind == world.AnItem && r.g.House.Items[t.Item].Action != house.Read && strings.Contains(folded(r.g.TextOf(t)), name) {
			return Subject{Target: t, Name: asWritten(name, r.g.TextOf(t))}, true
		}
	}
	if sentence := r.sentenceWith(noun); sentence != "" {
		return Subject{Name: asWritten(name, sentence+" "+r.g.House.Intro), Sentence: sentence}, true
	}
	for _, t := range r.g.Furniture() {
		piece := r.g.PieceOf(t)
		if hasStem(decor.Standard().AccountOf(piece.Piece).Parts, noun) || strings.Contains(piece.Name, noun) && hasStem(strings.Split(piece.Name, "_"), noun) {
			return Subject{Target: t, Name: name}, true
		}
	}
	for item := range r.g.ItemsInReach() {
		if _, ends := strings.CutSuffix(stem(folded(Name(r.g, world.Item(item)))), noun); ends && decor.Standard().Knows(noun) && len(noun) > 3 {
			return Subject{Target: world.Item(item)}, true // a teaspoon is a spoon
		}
	}
	if r.g.Player().Room == r.g.House.Start && hasStem(lettersOf(r.g.House.Intro), noun) && !r.isThingElsewhere(noun) {
		return Subject{Name: asWritten(name, r.g.House.Intro)}, true
	}
	if hasStem(bodyParts, noun) {
		return Subject{Target: world.Self(), Name: name}, true
	}
	around := indoors
	if r.isOutdoors(r.g.Player().Room) {
		around = outdoors
	}
	return Subject{Name: name}, hasStem(anywhere, noun) || hasStem(around, noun)
}

// asWritten gives a name the capitals that mark it as somebody's: in the middle of a sentence, or with no article before "is".
func asWritten(name, text string) string {
	words := strings.Fields(name)
	last := plaintext.Capitalised(words[len(words)-1])
	quoted := regexp.QuoteMeta(last)
	if !strings.Contains(text, last) || !regexp.MustCompile(`[\pL,] `+quoted+`\b|`+quoted+`(?: is| has| was|'s)\b`).MatchString(text) {
		return name
	}
	for i, word := range words {
		words[i] = plaintext.Capitalised(word)
	}
	return strings.Join(words, " ")
}

func (r *reading) isOutdoors(room house.RoomID) bool { return r.g.Plan.Rooms[room].Kind.Outdoors }

func (r *reading) hasPart(t world.Target, noun string) bool {
	if t.Kind == world.ADoor {
		isStairs := r.g.Plan.Opening(t.Exit).Climb != 0
		isShut := r.g.State(t) != house.Open
		return isStairs && hasStem(stairs, noun) || isShut && (hasStem(doorParts, noun) || r.g.LockOf(t).Code != "" && hasStem(keypad, noun))
	}
	item := &r.g.House.Items[t.Item]
	switch piece := r.g.Plan.Theme.PieceCalled(item.Name); {
	case item.HasLid() && hasStem(lidParts, noun), item.Lock.Code != "" && hasStem(keypad, noun):
		return true
	case item.Action == house.Read:
		return hasStem(pageParts, noun)
	case piece != nil && item.Role != house.Person && (piece.Called(house.Name(noun)) || hasStem(decor.Standard().AccountOf(piece).Parts, noun)):
		return true
	}
	isInRoomText := hasStem(lettersOf(r.g.TextOf(world.Room(r.g.Player().Room))), noun)
	return hasStem(lettersOf(r.g.TextOf(t)), noun) && !isInRoomText && !r.isThingElsewhere(noun)
}

// isThingElsewhere reports whether a noun is the name of an item, which a description may mention without its being there.
func (r *reading) isThingElsewhere(typed string) bool {
	words := stems(folded(typed))
	return len(words) > 0 && slices.ContainsFunc(r.g.House.Items, func(item house.Item) bool {
		name := lettersOf(string(item.Name))
		return len(name) > 0 && stem(name[len(name)-1]) == words[len(words)-1] || isProper(string(item.Name)) && hasStem(name, words[len(words)-1])
	})
}

// sentenceWith returns the first sentence of the room's text, or its doors', that has a noun.
func (r *reading) sentenceWith(noun string) string {
	texts := []string{r.g.TextOf(world.Room(r.g.Player().Room))}
	for _, exit := range r.g.Exits() {
		texts = append(texts, r.g.TextOf(world.Door(exit)))
	}
	for _, text := range append(texts, r.g.TextOf(world.Self())) {
		for sentence := range strings.SplitAfterSeq(text, ". ") {
			if hasStem(lettersOf(sentence), noun) {
				return strings.TrimSpace(sentence)
			}
		}
	}
	return ""
}
