package parse

import (
	"slices"
	"strings"

	"latchkey/world"
	"latchkey/world/house"
)

// Verbs returns the verbs that the house uses. An author's own are there only
// while something in reach answers to them, so that they give no secret away.
func Verbs(g *world.Game) []*world.Verb {
	verbs := append(g.Verbs(), g.KnownBareVerbs()...)
	add := func(item house.ItemID, word house.Verb) {
		if word != "" && g.OwnsVerb(item, word) && !slices.ContainsFunc(verbs, func(v *world.Verb) bool { return v.Own && v.Name == word }) {
			verbs = append(verbs, world.OwnVerb(word))
		}
	}
	for item := range g.ItemsInReach() {
		add(item, g.House.Items[item].Action)
		for _, rule := range g.Story.ActionsOn(item) {
			add(item, rule.Verb)
		}
	}
	for _, exit := range g.Exits() {
		for _, rule := range g.Story.Actions(world.Door(exit).Thing()) {
			if g.OwnsDoorVerb(exit.Door, rule.Verb) && !slices.ContainsFunc(verbs, func(v *world.Verb) bool { return v.Name == rule.Verb }) {
				verbs = append(verbs, world.OwnDoorVerb(rule.Verb))
			}
		}
	}
	return verbs
}

// Complete returns the lines that a line may be the start of, likeliest first.
// Each begins with the line exactly as typed.
func Complete(g *world.Game, line string) (lines []string) {
	start := 0
	if all := marks.FindAllStringIndex(line, -1); len(all) > 0 {
		start = all[len(all)-1][1]
	}
	typed := strings.TrimLeft(strings.ReplaceAll(line[start:], "_", " "), " ")
	if typed == "" {
		return nil
	}
	length := len([]rune(typed))
	for _, command := range (&reading{g: g}).likelyCommands(typed) {
		letters := []rune(command)
		if len(letters) > length && strings.EqualFold(string(letters[:length]), typed) {
			if whole := line + string(letters[length:]); !slices.Contains(lines, whole) {
				lines = append(lines, whole)
			}
		}
	}
	return lines
}

// likelyCommands lists commands that make sense now, then ones that merely parse.
func (r *reading) likelyCommands(typed string) []string {
	var likely, possible []string
	typed = strings.ToLower(typed)
	targets := append(r.g.Targets(), r.g.Night().CreaturesHere()...)
	for _, verb := range Verbs(r.g) {
		for _, word := range append([]house.Verb{verb.Name}, verb.Synonyms...) {
			begun := strings.HasPrefix(typed, string(word)+" ")
			switch {
			case !begun && !strings.HasPrefix(string(word), typed):
				continue
			case !begun && word != verb.Name:
				possible = append(possible, string(word))
				continue
			case verb.Object == 0:
				likely = append(likely, string(word))
			case !begun:
				possible = append(possible, string(word)+" ")
			}
			for _, t := range targets {
				command := string(word) + " " + Name(r.g, t)
				if verb.Suits(r.g, t) {
					likely = append(likely, r.withContainers(verb, command, t)...)
				} else if begun && verb.Object&t.Kind != world.Nothing {
					possible = append(possible, command)
				}
			}
			if begun && verb.Object&world.ARoom != 0 {
				for _, room := range r.names(world.ARoom, false) {
					possible = append(possible, string(word)+" to "+room)
				}
			}
		}
	}
	return append(likely, possible...)
}

func (r *reading) withContainers(verb *world.Verb, command string, t world.Target) (commands []string) {
	if !verb.Into {
		return []string{command}
	}
	for item := range r.g.ItemsInReach() {
		if r.g.House.Items[item].Container && item != t.Item {
			commands = append(commands, command+" "+Preposition(r.g, world.Item(item))+" "+Name(r.g, world.Item(item)))
		}
	}
	return commands
}

// Cycle is what the Tab key does: each press gives the next completion.
type Cycle struct {
	lines []string
	at    int
}

// Next returns the line after one more press.
func (c *Cycle) Next(line string, complete func(string) []string) string {
	if len(c.lines) > 1 && line == c.lines[c.at] {
		c.at = (c.at + 1) % len(c.lines)
	} else {
		c.lines, c.at = complete(line), 0
	}
	if len(c.lines) == 0 {
		return line
	}
	return c.lines[c.at]
}
