package parse

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"latchkey/input/parse/common"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
	"latchkey/world/plaintext"
)

// Subject is whatever a player may speak of as being here. Beside the doors, items and creatures,
// that is furniture, the parts of things, what a text mentions, and the room itself.
type Subject struct {
	Target   world.Target // the thing itself, or what it is part of. It is Nothing for the rest
	Name     string       // as it was typed, unless it is the target itself
	Sentence string       // of the author's, in which it is mentioned

	isUnknown bool // nothing here goes by the name
}

func (s Subject) isPart() bool { return s.Name != "" && s.Target.Kind != world.Nothing }

func (s Subject) isWhole() bool { return s.Name == "" }

var (
	lidParts  = []string{"lid", "cover", "latch", "catch", "clasp", "lock", "keyhole", "hinge", "inside", "content"}
	doorParts = []string{"lock", "keyhole", "handle", "knob", "doorknob", "hinge", "bolt", "latch", "frame", "doorframe"}
	keypad    = []string{"keypad", "button"}
	stairs    = []string{"stair", "staircase", "stairway", "step", "banister", "ladder"}
	pageParts = []string{"writing", "word", "page", "text", "handwriting", "message"}
	bodyParts = []string{"hand", "finger", "arm", "leg", "foot", "feet", "head", "face", "hair", "eye", "nose", "teeth", "clothe", "pocket"}
	anywhere  = []string{"floor", "ground", "air", "dust", "shadow", "light", "dark", "darknes", "corner", "surrounding", "place"}
	indoors   = []string{"wall", "ceiling", "roof", "floorboard", "wallpaper", "carpet", "furniture", "house"}
	outdoors  = []string{"sky", "gras", "cloud", "path", "earth", "soil", "hedge", "wind", "weather", "view", "house"}
)

// subject finds what some words name.
func (r reading) subject(words []string) (s Subject, found bool) {
	if len(words) > 1 && (words[0] == "her" || words[0] == "his") {
		return r.possession(words)
	}
	bare := without(withoutArticles(words), "their", "your", "these", "those", "any", "other", "more")
	if len(bare) == 0 {
		bare = words
	}
	if isPronoun(words) && r.it.Kind == world.Nothing && r.mentionedLast != "" {
		bare = strings.Fields(r.mentionedLast)
	}
	if t := r.whole(words, bare); t.Kind == world.APiece && r.isAuthorsOwn(t, bare) {
		return r.backdrop(bare)
	} else if t.Kind == world.APiece && !isPronoun(words) || r.isNamedForPart(t, bare) {
		return Subject{Target: t, Name: strings.Join(bare, " ")}, true
	} else if t.Kind != world.Nothing {
		return Subject{Target: t}, true
	}
	if len(bare) == 0 || isPronoun(bare) || isSmallWord(bare[len(bare)-1]) {
		return s, false
	}
	if at := slices.Index(bare, "of"); at > 0 {
		return r.subjectOf(bare[:at], bare[at+1:])
	}
	return r.backdrop(bare)
}

// isAuthorsOwn reports whether a noun is in the room's text, and only loosely a word for a piece, as vines are for a rack of lettuces.
func (r reading) isAuthorsOwn(piece world.Target, words []string) bool {
	return !isPronoun(words) && !speaksOf(Name(r.g, piece), words[len(words)-1:]) && r.sentenceWith(stem(words[len(words)-1])) != ""
}

// possession reads "her coat" as the coat, or else as something about the one person here.
func (r reading) possession(words []string) (Subject, bool) {
	s, found := r.subject(words[1:])
	if people := r.g.PeopleHere(); len(people) == 1 && (!found || s.Target.Kind == world.Oneself) {
		return Subject{Target: people[0]}, true
	}
	return s, found
}

// whole finds a door, an item, a creature, a piece of furniture or the player.
func (r reading) whole(words, bare []string) world.Target {
	if things := r.targets(world.Things, words); len(things) > 0 {
		return things[max(slices.Index(things, r.it), 0)]
	}
	if r.isSelf(nameOf(bare)) {
		return world.Self()
	}
	furniture := r.g.Furniture()
	if isPronoun(words) && slices.Contains(furniture, r.it) {
		return r.it
	}
	if r.g.Plan.Theme.PieceCalled(nameOf(bare)) != nil {
		if at := slices.IndexFunc(furniture, func(t world.Target) bool { return r.g.PieceOf(t).Called(nameOf(bare)) }); at >= 0 {
			return furniture[at]
		}
	}
	return r.byLastWord(bare)
}

// isNamedForPart reports whether words are only the start of a fixed item's name, as "apple" is of the apple tree.
func (r reading) isNamedForPart(t world.Target, words []string) bool {
	if t.Kind != world.AnItem || !r.g.House.Items[t.Item].Fixed || r.g.IsPerson(t) || len(words) == 0 {
		return false
	}
	name, last := Name(r.g, t), words[len(words)-1]
	return speaksOf(name, []string{last}) && !r.endsIn(t, last) && !slices.Contains(lettersOf(name), "of") && !isProper(name)
}

// isProper reports whether a name is somebody's, as "Doctor Okafor" and "hen Marjorie" are.
func isProper(name string) bool { return len(lettersOf(name)) > 1 && name != strings.ToLower(name) }

// byLastWord finds the duck from "rubber duck", unless the words are the name of something elsewhere.
func (r reading) byLastWord(words []string) world.Target {
	if len(words) < 2 || len(r.g.House.ItemsNamed(nameOf(words))) > 0 || slices.ContainsFunc(words, isSmallWord) {
		return world.Target{}
	}
	last := words[len(words)-1:]
	if len(r.itemsCalled(words[:len(words)-1])) > 0 {
		return world.Target{} // two things are named
	}
	things := r.distinct(r.targets(world.AnItem|world.ACreature, last))
	if len(things) != 1 || things[0].Kind == world.AnItem && !r.endsIn(things[0], last[0]) {
		return world.Target{}
	}
	return things[0]
}

func (r reading) endsIn(t world.Target, word string) bool {
	name := stems(folded(Name(r.g, t)))
	return len(name) > 0 && slices.Equal(name[len(name)-1:], stems(word))
}

// subjectOf reads "the back of the packet" as a part, and "a cup of tea" or "the suit of armour" as what follows.
func (r reading) subjectOf(first, second []string) (Subject, bool) {
	if s, found := r.subject(second); found {
		return s, true
	}
	return r.subject(first)
}

func (r reading) backdrop(words []string) (s Subject, found bool) {
	name, noun := strings.Join(words, " "), stem(words[len(words)-1])
	itemsFirst := func(a, b world.Target) int { return cmp.Compare(b.Kind, a.Kind) }
	for _, t := range slices.SortedStableFunc(slices.Values(r.g.Targets()), itemsFirst) {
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

func (r reading) isOutdoors(room house.RoomID) bool { return r.g.Plan.Rooms[room].Kind.Outdoors }

func (r reading) hasPart(t world.Target, noun string) bool {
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
func (r reading) isThingElsewhere(typed string) bool {
	words := stems(folded(typed))
	return slices.ContainsFunc(r.g.House.Items, func(item house.Item) bool {
		name := lettersOf(string(item.Name))
		return len(name) > 0 && stem(name[len(name)-1]) == words[len(words)-1] || isProper(string(item.Name)) && hasStem(name, words[len(words)-1])
	})
}

// sentenceWith returns the first sentence of the room's text, or its doors', that has a noun.
func (r reading) sentenceWith(noun string) string {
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

// lettersOf splits a text into words, in the form in which they are compared.
func lettersOf(text string) []string {
	return strings.FieldsFunc(folded(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) })
}

// hasStem also finds the label in "labelled".
func hasStem(words []string, noun string) bool {
	return slices.ContainsFunc(words, func(word string) bool {
		if word == "" || noun == "" || word[0] != noun[0] && word[0] < utf8.RuneSelf {
			return false // which most do, before the cost of a stem
		}
		rest, begins := strings.CutPrefix(stem(word), noun)
		return begins && (rest == "" || len(noun) > 3 && slices.Contains([]string{"d", "ed", "led", "ded", "ped"}, rest))
	})
}

// cases returns what replies may fit a subject, the most fitting first.
func (r reading) cases(s Subject) (cases []common.Case) {
	var piece *decor.Piece
	switch t := s.Target; t.Kind {
	case world.Oneself:
		cases = append(cases, common.Self)
	case world.ACreature:
		cases = append(cases, common.Person)
	case world.ADoor:
		cases = append(cases, common.Door)
	case world.APiece:
		piece = r.g.PieceOf(t).Piece
	case world.AnItem:
		item := &r.g.House.Items[t.Item]
		piece = r.g.Plan.Theme.PieceCalled(item.Name)
		if item.Role == house.Person && s.isWhole() {
			cases, piece = append(cases, common.Person), nil
		}
		if item.Action == house.Eat || item.Action == house.Drink {
			cases = append(cases, common.Food)
		}
	default:
		piece = r.g.Plan.Theme.PieceCalled(house.Name(s.Name))
	}
	if piece != nil {
		for _, use := range decor.Standard().AccountOf(piece).Uses {
			cases = append(cases, common.Case(use))
		}
	}
	return append(cases, common.Thing, common.Alone)
}

var smallWords = strings.Fields(`a an the and or but so if as of off in into inside on onto at to from with without by for up down out over under
	behind around round through about is are was were be been has have had do does did it its this that these those there here i me my you your
	he she they him her them we us not no very too all some any what who which where when how why then than now just only also`)

func isSmallWord(word string) bool { return word != "all" && slices.Contains(smallWords, word) }
