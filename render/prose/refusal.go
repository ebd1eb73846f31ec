package prose

import (
	"slices"
	"strings"

	"latchkey/world"
)

// In these, IT is the command's object, TOOL what it was done with, and VERB its verb.
var refusals = map[world.Reason]string{
	world.Senseless:       "You cannot VERB that.",
	world.OutOfReach:      "That is not here.",
	world.GameOver:        "This game is over. You can undo, restart, load or quit.",
	world.NothingFits:     "There is nothing to VERB.",
	world.NothingToUndo:   "There is nothing to undo.",
	world.NothingToRedo:   "There is nothing to redo.",
	world.NotACount:       "Say how many moves, as in VERB 3.",
	world.Blocked:         "Something is in the way.",
	world.WillNotMove:     "The block will not move.",
	world.NothingToPush:   "There is no block there to push.",
	world.NoClearWay:      "There is no clear way to IT from here.",
	world.Barred:          "A creature bars your way to IT. You could wait, lure it off or fight.",
	world.Halted:          "You stop short: there is danger here.",
	world.AlreadyLit:      "IT is already lit.",
	world.NotLit:          "IT is not lit.",
	world.AlreadyInUse:    "You have IT on you already.",
	world.NotInUse:        "You are not wearing or wielding IT.",
	world.NotAWeapon:      "You cannot VERB with TOOL.",
	world.NoBow:           "You have nothing to shoot with.",
	world.NameAFoe:        "Say what to shoot.",
	world.AlreadyDown:     "IT is out cold already.",
	world.NoRoomBeyond:    "There is no room on the far side of IT.",
	world.NeedsDirection:  "Say which way as well: a door, or N, E, S or W.",
	world.NoSuchClass:     "The classes are warrior, ranger and thief.",
	world.ClassChosen:     "You have chosen already. A restart lets you choose again.",
	world.WrongClass:      "That is not a skill of your class.",
	world.NotReady:        "You are not ready to VERB again. Type status to see when.",
	world.AlreadyThere:    "You are in IT already.",
	world.NoOpenWay:       "No open way leads to IT from here.",
	world.IsClosed:        "IT is closed.",
	world.IsLocked:        "IT is locked.",
	world.IsOpen:          "IT is open. Close it first.",
	world.AlreadyOpen:     "IT is already open.",
	world.AlreadyClosed:   "IT is already closed.",
	world.AlreadyLocked:   "IT is already locked.",
	world.NotLocked:       "IT is not locked.",
	world.HasNoLid:        "You cannot VERB IT.",
	world.TooHeavy:        "IT is too heavy for you. Something to eat or drink would give you the strength.",
	world.NoKey:           "You do not hold a key that fits IT.",
	world.NoKeyhole:       "IT has no keyhole.",
	world.WrongKey:        "TOOL does not fit IT.",
	world.NeedsCode:       "IT has a keypad and no keyhole.",
	world.NoKeypad:        "IT has no keypad.",
	world.WrongCode:       "The keypad buzzes. That is the wrong code.",
	world.NothingToUnlock: "There is nothing here to unlock.",
	world.SeveralLocks:    "IT fits more than one lock here. Say what to unlock.",
	world.IsFixed:         "It is not possible to take IT.",
	world.AlreadyHeld:     "You are already holding IT.",
	world.NotHeld:         "You do not hold IT.",
	world.ToolNotHeld:     "You do not hold TOOL.",
	world.NotAContainer:   "Nothing can be put in or on TOOL.",
	world.ContainerShut:   "TOOL is closed.",
	world.InsideItself:    "You cannot put IT inside itself.",
	world.NothingWritten:  "Nothing is written on IT.",
	world.CannotDo:        "You cannot VERB IT.",
	world.NoUse:           "You can think of no use for IT here.",
	world.NeedsTool:       "You need something to VERB IT with.",
	world.NothingHappens:  "Nothing happens.",
	world.NoDoor:          "There is no door that way.",
	world.OneWay:          "IT leads only the other way.",
	world.NoReply:         "You get no reply from IT.",
	world.NameAPerson:     "Say who is to have IT, or to see it.",
	world.Declined:        "TOOL does not want IT.",
	world.NoInterest:      "TOOL has no interest in IT.",
	world.NeedsAnswer:     "Say what your answer is.",
}

func (t teller) refusal(e world.Refused) Line {
	pattern := refusals[e.Why]
	var parts [][]Span
	for word := range strings.FieldsSeq(pattern) {
		switch gap := strings.TrimRight(word, ".,"); gap {
		case "IT":
			pattern = t.withGapFor(e.Command.Object, gap, pattern)
			parts = append(parts, t.subject(e.Command.Object))
		case "TOOL":
			pattern = t.withGapFor(e.Command.With, gap, pattern)
			parts = append(parts, t.subject(e.Command.With))
		case "VERB":
			pattern = strings.Replace(pattern, gap, "{}", 1)
			parts = append(parts, verbatim(verbWithParticle(e.Command)))
		}
	}
	line := Compose(Refusal, pattern, parts...)
	line.Spans = capital(line.Spans)
	line.Spans = append(line.Spans, slices.Concat(t.keypadAdvice(e), t.doorAdvice(e), t.takingAdvice(e))...)
	return line
}

// withGapFor puts {} for the first of a word in a pattern, and makes any verb after it agree with what will go there.
func (t teller) withGapFor(subject world.Target, word, pattern string) string {
	before, after, _ := strings.Cut(pattern, word)
	verb, _, _ := strings.Cut(strings.TrimPrefix(after, " "), " ")
	return before + "{}" + strings.Replace(after, verb, t.agreeing(subject, verb)[0].Text, 1)
}

func verbWithParticle(c world.Command) string {
	if particle := usualParticles[c.Verb]; particle != "" && c.Object.Kind != world.Nothing {
		return string(c.Verb) + " " + particle
	}
	return string(c.Verb)
}

// subject names a target in a refusal, where "the door" is the one just named.
func (t teller) subject(target world.Target) []Span {
	switch target.Kind {
	case world.Nothing:
		return verbatim("that")
	case world.ADoor:
		return []Span{{Text: "the "}, {Text: "door", Target: target}}
	default:
		return t.the(target)
	}
}
