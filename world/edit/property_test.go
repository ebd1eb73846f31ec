package edit

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"latchkey/houses"
	"latchkey/world/house"
)

// untidy gives a house the comments, spacing and line breaks that people's files have.
func untidy(t *rapid.T, text string) string {
	lineBreak := rapid.SampledFrom([]string{"\n", "\r\n"}).Draw(t, "line break")
	var out strings.Builder
	for line := range strings.Lines(text) {
		line = strings.TrimSuffix(line, "\n")
		if word, rest, _ := strings.Cut(line, " "); word == "room" || word == "door" || word == "item" {
			line = rapid.SampledFrom([]string{word + " ", strings.ToUpper(word) + "\t", "# é, a note\t" + lineBreak + word + "\u00a0 "}).Draw(t, "form") + rest
		}
		out.WriteString(line + lineBreak)
	}
	return out.String()
}

// operation makes a random one, and returns which lines it has a right to touch.
func operation(t *rapid.T, s *Source) (Change, func(line int) bool) {
	room := house.RoomID(rapid.IntRange(0, len(s.Rooms)-1).Draw(t, "room"))
	words := rapid.SampledFrom([]string{"Back parlour", "ẞ:#x", "open", "N", "if", "a=b; win", "  ", "终点"}).Draw(t, "words")
	none := func(int) bool { return false }
	only := func(line int) func(int) bool { return func(other int) bool { return other == line } }
	line := rapid.SampledFrom(s.File.Statements).Draw(t, "statement").Line()
	subject := s.DeclaredAt(line)
	item, isItem := s.Item(subject)
	door, isDoor := s.Door(subject)
	switch kind := rapid.IntRange(0, 8).Draw(t, "kind"); {
	case kind == 0:
		return s.AddRoom(room, rapid.SampledFrom([]house.Bearing{house.North, house.West, house.Up}).Draw(t, "toward")), none
	case kind == 1:
		return s.AddItem("lamp", house.InRoom(room), Use{house.Use, house.Light}), none
	case kind == 2:
		return s.SetOption(line, "hidden", rapid.SampledFrom([]string{"", "yes"}).Draw(t, "hidden")), only(line)
	case kind == 3:
		return s.SetText(line, words), only(line)
	case kind == 4 && isDoor:
		return s.SetDoorState(door, house.Locked), only(line)
	case kind == 4 && isItem && s.Items[item].Role == house.Plain:
		return s.SetUse(item, Use{house.Use, house.Read}), only(line)
	case kind == 5 && isItem:
		change, _ := s.Move(item, house.InRoom(room))
		return change, only(line)
	case kind == 6 && subject.Key != "" && !isDoor:
		change, _ := s.Rename(subject.Kind, subject.Key, words)
		return change, func(n int) bool { return names(s, n, map[Subject]bool{subject: true}) }
	case kind == 7:
		change, _ := s.Delete(line)
		return change, func(n int) bool {
			statement, found := s.StatementAt(n)
			return found && (statement.Line() == line || names(s, statement.Line(), s.goneWith(subject)))
		}
	}
	return s.AddPerson("Ada", "cook", room), none
}

func names(s *Source, line int, subjects map[Subject]bool) bool {
	return slices.ContainsFunc(s.mentions[line], func(m house.Mention) bool {
		return subjects[Subject{Kind: m.Of, Key: m.Key}] || m.Of == house.ADoor && subjects[s.DoorSubject(m.Door)]
	})
}

func TestRandomEditsKeepEveryUntouchedLineByteForByte(t *testing.T) {
	texts := []string{houses.Starter()}
	for _, h := range houses.All() {
		texts = append(texts, h.Text())
	}
	rapid.Check(t, func(t *rapid.T) {
		text := untidy(t, rapid.SampledFrom(texts).Draw(t, "house"))
		for range rapid.IntRange(1, 6).Draw(t, "edits") {
			s := read(t, text)
			change, mayTouch := operation(t, s)
			if change.Text == "" {
				continue
			}
			rest := slices.Collect(strings.Lines(change.Text))
			for i, line := range slices.Collect(strings.Lines(text)) {
				if mayTouch(i + 1) {
					continue
				}
				at := slices.Index(rest, line)
				if at < 0 {
					t.Fatalf("line %d is lost, changed or out of order: %q", i+1, line)
				}
				rest = rest[at+1:]
			}
			isDeletion := strings.Count(change.Text, "\n") < strings.Count(text, "\n")
			if after := read(t, change.Text); !isDeletion && house.Count(after.Diagnostics, house.Error) > house.Count(s.Diagnostics, house.Error) {
				t.Fatalf("the edit made a mistake: %v", after.Diagnostics)
			}
			text = change.Text
		}
	})
}
