package story

import (
	"slices"
	"strings"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// reader reads the statements of a story, in a house that has been resolved.
type reader struct {
	*house.Resolver
	causes     []causeKind
	conditions []conditionKind
	effects    []effectKind
	counters   counters
	traits     map[traitOfName]bool
	inSpeech   bool // the words being tried as an effect may be only more of what is said
}

// unfinished is a rule whose effects have yet to be read.
type unfinished struct {
	Rule
	rest syntax.Fields // of its own line
	body []syntax.Fields
}

// Read returns the story of a house, and reports its mistakes to the resolver.
func Read(resolver *house.Resolver) *Story {
	r := &reader{Resolver: resolver, causes: causeKinds(), conditions: conditionKinds(), effects: effectKinds(), counters: newCounters(), traits: map[traitOfName]bool{}}
	r.adoptFurniture()
	s := &Story{house: r.House, Goals: r.readGoals()}
	r.readDescriptions(&s.wording)
	s.Rules = r.readRules()
	s.Incomplete = len(s.Goals) < len(r.Statements(syntax.Goal)) || len(s.Rules) < len(r.Statements(syntax.On))
	s.Counters, s.counterIDs = r.counters.names, r.counters.ids
	s.index()
	r.readSynonyms(s)
	return s
}

// readRules reads every condition before any effect, since whether words are an effect depends on what is tested.
func (r *reader) readRules() (rules []Rule) {
	var heads []unfinished
	for _, s := range r.Statements(syntax.On) {
		head, mistake := r.readHead(s)
		if mistake != nil {
			r.Report(mistake)
			continue
		}
		heads = append(heads, head)
	}
	r.noteShownCounters(heads)
	for _, head := range heads {
		if mistake := r.readEffects(&head); mistake != nil {
			r.Report(mistake)
			continue
		}
		head.ID = RuleID(len(rules))
		rules = append(rules, head.Rule)
	}
	r.settleAnswers(rules)
	joinPhrasalVerbs(rules)
	r.warnOfUnsetCounters(rules)
	r.warnOfHiddenRules(rules)
	r.refuseIfTooBusy(rules)
	return rules
}

func (r *reader) readHead(s syntax.Statement) (head unfinished, mistake *house.Diagnostic) {
	head = unfinished{Rule{Source: s.Span()}, s.Fields(), s.Body()}
	fields := &head.rest
	head.Wording = wordingOf(*fields, head.body)
	kind := r.causes[slices.IndexFunc(r.causes, func(kind causeKind) bool { return kind.matches(r, *fields) })]
	head.Cause, mistake = kind.read(r, fields)
	for mistake == nil && !fields.InText() {
		switch word := fields.Next(); {
		case word.Text == "" && fields.InText():
		case word.Folded() == "once":
			head.Once = true
		case word.Folded() == "if" && head.Condition == nil:
			head.Condition, mistake = r.readCondition(fields)
		default:
			mistake = house.ErrorAt(word.Span, "write it as "+strings.Trim(kind.Usage, "`")+": EFFECT; EFFECT")
		}
	}
	return head, mistake
}

func wordingOf(head syntax.Fields, body []syntax.Fields) string {
	lines := []string{head.Rest().Text}
	for _, line := range body {
		lines = append(lines, line.Rest().Text)
	}
	return strings.Join(lines, " ")
}

func (r *reader) noteShownCounters(heads []unfinished) {
	r.counters.noteShown(r.Intro + r.Ending + r.Player.Text)
	for _, room := range r.Rooms {
		r.counters.noteShown(room.Text)
	}
	for _, door := range r.Doors {
		r.counters.noteShown(door.Text)
	}
	for _, item := range r.Items {
		r.counters.noteShown(item.Text)
	}
	for _, head := range heads {
		r.counters.noteShown(head.Wording)
	}
}

func (r *reader) readEffects(rule *unfinished) *house.Diagnostic {
	clauses := rule.body
	if len(clauses) == 0 {
		clauses = r.clauses(rule.rest)
	}
	for _, clause := range clauses {
		effect, mistake := r.readEffect(&clause, len(rule.body) == 0)
		if mistake != nil {
			return mistake
		}
		r.ExpectEnd(&clause)
		rule.Effects = append(rule.Effects, effect)
	}
	if len(rule.Effects) == 0 {
		return house.ErrorAt(rule.rest.Rest().Span, "no effect follows the colon; add one, such as say or reveal, here or on indented lines below")
	}
	r.settleStop(&rule.Rule)
	return nil
}

// settleStop gives words to a rule that would stop a command in silence, and warns where there is nothing to stop.
func (r *reader) settleStop(rule *Rule) {
	at := slices.IndexFunc(rule.Effects, isStop)
	switch {
	case at < 0:
	case !rule.isForCommand():
		r.Report(house.WarningAt(rule.Source, "stop comes too late here, as the command has been done; to bar a way, write on go ROOM DIR"))
	case !rule.Speaks() && !rule.Wins() && !rule.Loses():
		rule.Effects[at] = Stop{Say{"You think better of it."}}
	}
}

func (r *reader) effectKind(word syntax.Field) (kind effectKind, known bool) {
	at := slices.IndexFunc(r.effects, func(kind effectKind) bool { return kind.word == word.Folded() })
	if at < 0 {
		return kind, false
	}
	return r.effects[at], true
}

func (r *reader) readEffect(fields *syntax.Fields, sharesLine bool) (Effect, *house.Diagnostic) {
	word := fields.Next()
	kind, known := r.effectKind(word)
	if !known {
		return nil, house.ErrorAt(word.Span, plaintext.Quote(word.Text)+" is not an effect; they are "+r.effectWords())
	}
	if kind.speak == nil {
		return kind.read(r, word, fields)
	}
	if sharesLine {
		r.warnOfSpokenEffect(*fields)
	}
	return kind.speak(r, fields.Speech().Text), nil
}

func (r *reader) effectWords() string {
	var words []string
	for _, kind := range r.effects {
		words = append(words, kind.word)
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " and " + words[last]
}
