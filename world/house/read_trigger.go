package house

import (
	"errors"
	"slices"
	"strings"
)

var effectKinds = map[string]EffectKind{
	"say": SayEffect, "open": OpenEffect, "unlock": UnlockEffect, "reveal": RevealEffect,
	"remove": RemoveEffect, "win": WinEffect, "lose": LoseEffect, "light": LightEffect,
}

func (r *reader) readTriggers(statements []statement) {
	for _, s := range statements {
		trigger, err := r.readCause(&s)
		if err == nil {
			trigger.Effects, err = r.readEffects(s.rest, s.line)
		}
		if err != nil {
			r.leaveOut(s.line, err.Error())
			continue
		}
		r.Triggers = append(r.Triggers, trigger)
	}
	joinPhrasalVerbs(r.Triggers)
}

// readCause reads VERB ITEM [with ITEM] [in ROOM] and the colon.
func (r *reader) readCause(s *statement) (t Trigger, err error) {
	t = Trigger{Verb: Verb(s.name().Key()), Room: NoRoom, Line: s.line, Index: len(r.Triggers)}
	if word := fold(s.peek()); slices.Contains(beforeItem, word) && len(r.ItemsNamed(Name(word))) == 0 {
		t.Phrasing.BeforeItem = fold(s.next())
	}
	name := s.name()
	if t.Items, err = r.knownItems(name, s.line); err != nil && r.isDeclared(name) {
		err = errors.New(quote(name) + " is a room, and on needs an item; to say something on arrival, give the room a description")
	}
	if err == nil && r.isPrize(t, s) {
		return r.readPrize(t, s)
	}
	for err == nil && !s.literal {
		switch word, name := fold(s.next()), s.name(); {
		case word == "" && s.literal:
		case word == "in" && (r.isDeclared(name) || len(r.ItemsNamed(name)) == 0):
			t.Room, err = r.knownRoom(name)
		case slices.Contains(beforeTool, word):
			t.Phrasing.BeforeTool = word
			t.With, err = r.knownItems(name, s.line)
		default:
			err = errors.New("write it as on VERB ITEM [with ITEM] [in ROOM]: EFFECT; EFFECT")
		}
	}
	return t, err
}

func (r *reader) readEffects(text string, line int) ([]Effect, error) {
	var effects []Effect
	for _, clause := range splitEffects(text) {
		effect, err := r.readEffect(statement{fields: fields{rest: clause}, line: line})
		if err != nil {
			return nil, err
		}
		effects = append(effects, effect)
	}
	if len(effects) == 0 {
		return nil, errors.New("no effect follows the colon; add one, such as say or reveal")
	}
	return effects, nil
}

// splitEffects splits at semicolons, but for those within what is said.
func splitEffects(text string) []string {
	var clauses []string
	speaking, quotes := false, 0
	start, end := 0, -1 // of the last clause, and of the last part
	for part := range strings.SplitSeq(text, ";") {
		end += len(";") + len(part)
		kind, isEffect := effectKinds[fold((&fields{rest: part}).peek())]
		switch {
		case strings.TrimSpace(part) == "":
		case speaking && (!isEffect || quotes%2 == 1):
			clauses[len(clauses)-1] = text[start:end]
		default:
			clauses, speaking = append(clauses, part), isEffect && kind.speaks()
			start, quotes = end-len(part), 0
		}
		quotes += strings.Count(part, `"`)
	}
	return clauses
}

func (k EffectKind) speaks() bool {
	return k == SayEffect || k == WinEffect || k == LoseEffect
}

func (r *reader) readEffect(s statement) (effect Effect, err error) {
	word := s.next()
	kind, known := effectKinds[fold(word)]
	effect.Kind = kind
	switch {
	case !known:
		return effect, errors.New(quote(word) + " is not an effect; they are say, open, unlock, reveal, remove, light, win and lose")
	case kind.speaks():
		s.literal = true
		r.warnOfSpokenEffect(strings.TrimSpace(s.rest), s.line)
		effect.Text, _ = s.text()
		return effect, nil
	}
	name := s.name()
	onLock := kind == OpenEffect || kind == UnlockEffect
	if room, isRoom := r.RoomNamed(name); kind == LightEffect && isRoom {
		effect.Room = room
	} else if onLock && s.peek() != "" {
		effect.Exit, err = r.knownExit(name, s.name())
	} else {
		effect.Items, err = r.knownItems(name, s.line)
		if onLock && (err != nil || len(r.containers[name.Key()]) < len(effect.Items)) {
			err = errors.New(quote(name) + " is not a container; write " + word + " ROOM DIR for a door, or give the item container=closed")
		}
	}
	if err == nil {
		r.expectEnd(&s)
	}
	return effect, err
}

func (r *reader) knownExit(roomName, dir Name) (Exit, error) {
	room, err := r.knownRoom(roomName)
	if err != nil {
		return Exit{}, err
	}
	exits := r.ExitsToward(room, ParseDirection(dir))
	if len(exits) != 1 {
		return Exit{}, errors.New(quote(roomName) + " has no one door " + quote(dir) + "; write the direction as the door's line has it")
	}
	return exits[0], nil
}
