package editor

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"latchkey/world/edit"
	"latchkey/world/house"
)

// phrase is a way to fill one part of a rule. Its pattern has a blank in braces for each thing to choose or type.
type phrase struct{ label, pattern string }

var (
	causes = []phrase{
		{"the player looks at", "examine {thing}"}, {"the player takes", "take {portable}"}, {"the player opens", "open {lid}"},
		{"the player does something to", "{verb} {thing}"}, {"the player uses a thing on another", "use {thing} with {portable}"},
		{"the player talks to", "talk to {person}"}, {"the player asks", "ask {person} about {topic}"},
		{"the player gives", "give {portable} to {person}"}, {"the player shows", "show {portable} to {person}"},
		{"the player answers", "answer {answer} to {person}"},
		{"the player enters", "enter {room}"}, {"the player leaves", "leave {room}"}, {"the player tries a door", "go {exit}"},
		{"the game starts", "start"}, {"some turns go by", "every {number}"},
	}
	conditions = []phrase{
		{"always", ""}, {"the first time", "once"}, {"the player has", "if holding {portable}"}, {"the player does not have", "if not holding {portable}"},
		{"a flag is set", "if {flag}"}, {"a flag is not set", "if not {flag}"}, {"the player has been in", "if seen {room}"},
	}
	effects = []phrase{
		{"say", "say {speech}"}, {"give the player", "give {portable}"}, {"reveal", "reveal {secret}"}, {"take away", "remove {item}"},
		{"unlock", "unlock {lid}"}, {"open", "open {lid}"}, {"lock", "lock {lid}"}, {"move", "move {item} {room}"}, {"move the player to", "move player {room}"},
		{"bring along", "follow {person}"}, {"set a flag", "set {flag}"}, {"clear a flag", "clear {flag}"}, {"give points", "points {number}"},
		{"stop it, and say", "stop {speech}"}, {"win, and say", "win {speech}"}, {"lose, and say", "lose {speech}"},
	}
	noEffect = phrase{"nothing more", ""}
)

// blank is what goes between a pattern's braces: one of the house's names, or with no choices, typed words.
type blank struct {
	label   string
	choices func(*edit.Source) []string
	tidy    func(string) string
}

func items(wanted func(*house.Item) bool) func(*edit.Source) []string {
	return func(s *edit.Source) []string { return itemNames(s, wanted) }
}

var blanks = map[string]blank{
	"{thing}": {label: "Thing", choices: items(isThing)}, "{portable}": {label: "Thing to carry", choices: items(isPortable)},
	"{person}": {label: "Person", choices: items(isPerson)}, "{item}": {label: "Thing or person", choices: items(anyItem)},
	"{room}": {label: "Room", choices: roomNames},
	"{exit}": {label: "Door", choices: func(s *edit.Source) []string { return doorNames(s, 2) }},
	"{lid}": {label: "Door or container", choices: func(s *edit.Source) []string {
		return append(doorNames(s, 1), itemNames(s, func(i *house.Item) bool { return i.HasLid() })...)
	}},
	"{secret}": {label: "Thing or door", choices: func(s *edit.Source) []string {
		return slices.Concat(itemNames(s, func(i *house.Item) bool { return i.Hidden }), doorNames(s, 1))
	}},
	"{verb}": {label: "Verb, such as pull", tidy: edit.NameFrom}, "{flag}": {label: "Flag, such as fed", tidy: edit.NameFrom},
	"{number}": {label: "Number", tidy: edit.NameFrom}, "{speech}": {label: "Words", tidy: strings.TrimSpace},
	"{topic}": {label: "About", tidy: quoted}, "{answer}": {label: "Answer", tidy: quoted},
}

func quoted(words string) string {
	plain := house.Name(edit.NameFrom(words)).Shown()
	if strings.Contains(plain, " ") {
		return `"` + plain + `"`
	}
	return plain
}

// Rule is one that is being put together in a form.
type Rule struct {
	source *edit.Source
	about  string            // the name that lists begin on, if they have it
	values map[string]string // by field
}

// NewRule begins a rule that suits a subject.
func NewRule(source *edit.Source, subject edit.Subject) *Rule {
	r := &Rule{source: source, values: map[string]string{"when": "start"}}
	if room, found := source.Room(subject); found {
		r.about, r.values["when"] = string(source.Rooms[room].Name), "enter {room}"
	}
	if door, found := source.Door(subject); found {
		r.about, r.values["when"] = doorNames(source, 1)[door], "go {exit}"
	}
	if item, found := source.Item(subject); found {
		r.about, r.values["when"] = string(source.Items[item].Name), "examine {thing}"
		if isPerson(&source.Items[item]) {
			r.values["when"] = "talk to {person}"
		}
	}
	return r
}

// Set takes what was chosen or typed in a field.
func (r *Rule) Set(id, value string) { r.values[id] = value }

// Form returns the fields as they stand, the rule that they make, and any field that is still empty.
func (r *Rule) Form() (form Form, text string, missing error) {
	const mostEffects = 6
	w := ruleWriter{Rule: r}
	head := strings.TrimSpace("on " + w.part("when", "When", causes) + " " + w.part("if", "Only if", conditions))
	lines := []string{w.part("then0", "Then", effects)}
	for len(lines) < mostEffects {
		effect := w.part("then"+strconv.Itoa(len(lines)), "And", append([]phrase{noEffect}, effects...))
		if effect == "" {
			break
		}
		lines = append(lines, effect)
	}
	text = head + ": " + lines[0]
	if len(lines) > 1 || strings.Contains(lines[0], ";") {
		text = head + ":\n    " + strings.Join(lines, "\n    ")
	}
	return Form{Fields: w.fields}, text, w.missing
}

// Change adds the rule to the house, unless the reader finds fault with it.
func (r *Rule) Change() (edit.Change, error) {
	_, text, missing := r.Form()
	if missing != nil {
		return edit.Change{}, missing
	}
	change := r.source.Add(text)
	added, err := edit.Read(change.Text)
	if err != nil {
		return change, err
	}
	for _, d := range added.Diagnostics {
		if statement, _ := added.StatementAt(d.Line); d.Severity == house.Error && statement.Line() == change.Line {
			return change, errors.New(d.Message)
		}
	}
	return change, nil
}

type ruleWriter struct {
	*Rule
	fields  []Field
	missing error
}

// part adds the list of some phrases, and the blanks of the one chosen. It returns that phrase filled in.
func (w *ruleWriter) part(id, label string, phrases []phrase) string {
	usable := slices.DeleteFunc(slices.Clone(phrases), w.lacksNames)
	pattern := w.choose(id, label, mapped(usable, func(p phrase) Choice { return Choice{p.pattern, p.label} }))
	words := strings.Fields(pattern)
	for i, word := range words {
		if b, isBlank := blanks[word]; isBlank {
			words[i] = w.fill(id+"-"+strings.Trim(word, "{}"), b)
		}
	}
	return strings.Join(words, " ")
}

func (w *ruleWriter) lacksNames(p phrase) bool {
	return slices.ContainsFunc(strings.Fields(p.pattern), func(word string) bool {
		return blanks[word].choices != nil && len(blanks[word].choices(w.source)) == 0
	})
}

func (w *ruleWriter) choose(id, label string, choices []Choice) string {
	value := choices[0].Value
	for _, wanted := range [...]string{w.about, w.values[id]} {
		if wanted != "" && slices.ContainsFunc(choices, func(c Choice) bool { return c.Value == wanted }) {
			value = wanted
		}
	}
	w.fields = append(w.fields, Field{ID: id, Label: label, Kind: List, Value: value, Choices: choices})
	return value
}

func (w *ruleWriter) fill(id string, b blank) string {
	if b.choices != nil {
		return w.choose(id, b.label, named(b.choices(w.source)))
	}
	w.fields = append(w.fields, Field{ID: id, Label: b.label, Kind: LongText, Value: w.values[id]})
	words := b.tidy(w.values[id])
	if words == "" && w.missing == nil {
		w.missing = errors.New(`fill in "` + b.label + `"`)
	}
	return cmp.Or(words, "…")
}
