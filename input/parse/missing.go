package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// unknownVerb notes the item that the words are about, so that the reply can say what it is good for.
func (r *reading) unknownVerb(words []string) *Problem {
	problem := &Problem{Trouble: UnknownVerb, Words: strings.Join(words, " ")}
	if len(words) > 1 {
		problem.Command.Object, _ = r.mentioned(words[1:])
		problem.Suggestion = r.suggestPairing(words[1:])
	}
	return problem
}

// missing says what is wrong with words that name nothing.
func (r *reading) missing(kinds world.Kind, c world.Command, words []string) *Problem {
	bare := withoutArticles(words)
	if kinds&world.AnItem == 0 {
		bare = without(bare, "to")
	}
	if len(bare) == 0 {
		bare = words
	}
	problem := &Problem{Trouble: NoSuchThing, Command: c, Words: strings.Join(bare, " ")}
	switch {
	case isPronoun(words):
		problem.Trouble = NoIt
	case everything(words) != nil && kinds&world.AnItem != 0:
		problem.Trouble = OneAtATime
	case kinds&world.AHeading != 0:
		problem.Trouble = What
	case kinds&world.ADoor != 0 && (direction(words).Bearing != house.Nowhere || len(without(bare, doorWords...)) == 0):
		problem.Trouble = NoSuchDoor
	case kinds&world.ARoom != 0 && isBack(words):
		problem.Trouble = NoWayBack
	case kinds&world.ARoom != 0 && (words[0] == "to" || r.isRoom(bare)):
		problem.Trouble = NoSuchRoom
	case kinds&world.ADoor != 0 && (r.isRoom(bare) || slices.Contains(doorWords, bare[len(bare)-1])):
		problem.Trouble = UnknownDoor
	case kinds&(world.AnItem|world.ACreature) == 0:
		problem.Trouble = NoSuchDoor
	case c.Object.Kind == world.Nothing && slices.Contains(doorWords, bare[len(bare)-1]) && len(r.doors(words)) > 0:
		c.Object = r.doors(words)[0]
		return &Problem{Trouble: CannotDo, Command: c, Words: string(c.Verb)}
	case r.pieceCalled(bare) != "":
		return &Problem{Trouble: OnlyAPiece, Command: c, Words: r.pieceCalled(bare)}
	case c.Object.Kind == world.Nothing && kinds&world.AnItem != 0 && len(bare) > 1 && !slices.ContainsFunc(bare, isJoining) && len(r.items(bare[len(bare)-1:])) == 1:
		problem.Suggestion = string(c.Verb) + " " + Name(r.g, r.items(bare[len(bare)-1:])[0])
		return problem
	}
	if c.Object.Kind == world.Nothing && direction(words).Bearing == house.Nowhere && !isRealWord(problem.Words) {
		if name := nearest(problem.Words, r.names(kinds, true)); name != "" {
			problem.Suggestion = string(c.Verb) + " " + name
			if problem.Trouble == NoSuchRoom {
				problem.Suggestion = string(c.Verb) + " to " + name
			}
		}
	}
	return problem
}

// pieceCalled explains the piece of a block room that some words name, if they do.
func (r *reading) pieceCalled(words []string) string {
	if room := r.g.Player().Room; r.g.BlockRooms().Unsolved(room) {
		for _, explanation := range r.g.BlockRooms().Board(room).Explanations() {
			if names, _, _ := strings.Cut(explanation, ":"); speaksOf(names, words) {
				return explanation
			}
		}
	}
	return ""
}

// isRoom reports whether words name a room, seen or not.
func (r *reading) isRoom(words []string) bool {
	_, found := r.g.House.RoomNamed(nameOf(words))
	return found
}
