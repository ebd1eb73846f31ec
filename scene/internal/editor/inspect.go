package editor

import (
	"slices"
	"strings"

	"latchkey/world/decor"
	"latchkey/world/edit"
	"latchkey/world/house"
	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// inspector makes the form for a line.
type inspector struct {
	*edit.Source
	line    int
	subject edit.Subject
}

// Inspect returns the form for what a line declares, for its rule, or else for the whole house.
func Inspect(source *edit.Source, line int) Form {
	in := inspector{source, line, source.DeclaredAt(line)}
	if room, found := source.Room(in.subject); found {
		return in.withRules(in.room(room))
	}
	if door, found := source.Door(in.subject); found {
		return in.withRules(in.door(door))
	}
	if item, found := source.Item(in.subject); found {
		return in.withRules(in.item(item))
	}
	statement, found := source.StatementAt(line)
	if found && (statement.Keyword() == syntax.On || statement.Keyword() == syntax.Describe || statement.Keyword() == syntax.Goal) {
		words := statement.Words()
		return Form{words.Rest().Text, []Field{request("rule", "Write another rule…", WriteRule, source.About(line)), in.delete()}}
	}
	return in.house()
}

func (in inspector) house() Form {
	statement := func(keyword syntax.Keyword, label string, kind FieldKind, value string) Field {
		set := func(words string) edit.Change { return in.SetStatement(keyword, words) }
		return Field{ID: string(keyword), Label: label, Kind: kind, Value: value, Edit: sure(set)}
	}
	theme := statement(syntax.Theme, "Theme", List, string(in.Theme))
	return Form{"The house", []Field{
		statement(syntax.Title, "Title", ShortText, in.Title),
		statement(syntax.Author, "Author", ShortText, in.Author),
		list(theme.ID, theme.Label, theme.Value, named(themeNames(), Choice{"", "By the rooms' names"}), theme.Edit),
		statement(syntax.Intro, "Beginning", LongText, in.Intro),
		statement(syntax.Ending, "Ending", LongText, in.Ending),
		request("rule", "Write a rule…", WriteRule, edit.Subject{}),
	}}
}

func (in inspector) room(id house.RoomID) Form {
	room := &in.Rooms[id]
	others := slices.Delete(roomNames(in.Source), int(id), int(id)+1)
	styles := named(styleNames(decor.Standard().ThemeOf(in.House)), Choice{"", "By its name"})
	start := tick("start", "Start here", in.Start == id, func(bool) edit.Change { return in.SetStatement(syntax.Start, string(room.Name)) })
	return Form{"Room", slices.Concat([]Field{
		in.name(room.Name), in.description("Description", room.Text),
		list("style", "Furnished as", string(room.Style), styles, in.option("style")),
		list("join", "Add a door to", "", named(others, Choice{"", "Choose a room"}), func(name string) (edit.Change, error) {
			other, _ := in.RoomNamed(house.Name(name))
			return join(in.Source, id, other), nil
		}),
		start, in.goal("Reach it to win", "reach "+string(room.Name)), in.flag("light", "dark", "Dark", room.Dark),
		request("thing", "Add a thing…", AddThing, in.subject), request("person", "Add a person…", AddPerson, in.subject),
		button("up", "Room above", func() edit.Change { return in.AddRoom(id, house.Up) }),
		button("down", "Room below", func() edit.Change { return in.AddRoom(id, house.Down) }),
		request("rule", "Write a rule…", WriteRule, in.subject), request("play", "Play from here", PlayHere, in.subject), in.delete(),
	}, in.unseenIn(id))}
}

func (in inspector) door(id house.DoorID) Form {
	door := &in.Doors[id]
	setState := func(word string) edit.Change {
		return in.SetDoorState(id, house.State(slices.Index(stateWords, word)))
	}
	fields := []Field{list("state", "It is", door.State.String(), named(stateWords), sure(setState))}
	if door.State == house.Locked {
		fields = append(fields, in.lock(door.Lock)...)
	}
	from, to := in.Rooms[door.Ends[0].Room].Name.Shown(), in.Rooms[door.Ends[1].Room].Name.Shown()
	return Form{"Door from " + from + " to " + to, append(fields,
		in.description("Description", door.Text),
		in.flag("hidden", "yes", "Secret until a rule reveals it", door.Hidden), in.flag("oneway", "yes", "One way", door.OneWay),
		request("rule", "Write a rule…", WriteRule, in.subject), in.delete(),
	)}
}

var stateWords = []string{house.Open.String(), house.Closed.String(), house.Locked.String()}

func (in inspector) lock(lock house.Lock) []Field {
	keys := named(itemNames(in.Source, isPortable), Choice{"", "Any key, or its code"}, Choice{"none", "Only a rule"})
	return []Field{
		list("key", "Unlocked by", lock.KeyName.Text, keys, in.option("key")),
		{ID: "code", Label: "Code", Kind: ShortText, Value: lock.Code, Edit: in.option("code")},
	}
}

// uses are the sorts of thing that a form offers.
var uses = []struct {
	edit.Use
	label string
}{
	{edit.Use{Type: house.Move}, "Can be carried"}, {edit.Use{Type: house.Stationary}, "Fixed in place"},
	{edit.Use{Type: house.Use, Action: house.Unlock}, "A key"}, {edit.Use{Type: house.Use, Action: house.Read}, "Something to read"},
	{edit.Use{Type: house.Use, Action: house.Eat}, "Food"}, {edit.Use{Type: house.Use, Action: house.Drink}, "A drink"},
	{edit.Use{Type: house.Use, Action: house.Wear}, "Something to wear"}, {edit.Use{Type: house.Use, Action: house.Light}, "A lamp"},
}

func (in inspector) item(id house.ItemID) Form {
	item := &in.Items[id]
	places, describing := roomNames(in.Source), "Description"
	if item.Role == house.Plain {
		places = slices.Concat(places, itemNames(in.Source, (*house.Item).CanHold), []string{string(syntax.Player)})
	}
	if item.Action == house.Read {
		describing = "It says"
	}
	fields := []Field{in.name(item.Name), in.description(describing, item.Text), list("place", "Where", string(in.PlaceName(item.Place)), named(places),
		func(name string) (edit.Change, error) { return in.Move(id, in.placeNamed(house.Name(name))) })}
	if item.Role == house.Plain {
		fields = append(fields, in.plainItem(id)...)
	}
	fields = append(fields, in.flag("hidden", "yes", "Hidden until a rule reveals it", item.Hidden), request("picture", "Picture…", ChoosePicture, in.subject))
	if item.CanHold() {
		fields = append(fields, request("thing", "Add a thing…", AddThing, in.subject))
	}
	heading := [...]string{house.Plain: "Thing", house.Person: "Person", house.Scenery: "Scenery"}[item.Role]
	return Form{heading, slices.Concat(fields, []Field{request("rule", "Write a rule…", WriteRule, in.subject), in.delete()}, in.links("Has: ", func(other *house.Item) bool {
		return other.Place == house.Inside(id)
	}))}
}

func (in inspector) plainItem(id house.ItemID) []Field {
	item := &in.Items[id]
	var sorts []Choice
	for _, use := range uses {
		sorts = append(sorts, Choice{use.String(), use.label})
	}
	setUse := func(words string) edit.Change {
		kind, action, _ := strings.Cut(words, " ")
		return in.SetUse(id, edit.Use{Type: house.Type(kind), Action: house.Verb(action)})
	}
	fields, lid := []Field{list("use", "It is", edit.UseOf(item).String(), sorts, sure(setUse))}, ""
	if item.HasLid() {
		lid = item.Lid.String()
	}
	if !item.Surface {
		fields = append(fields, list("container", "Holds things", lid, named(stateWords, Choice{"", "no"}), in.option("container")))
	}
	if item.HasLid() && item.Lid == house.Locked {
		fields = append(fields, in.lock(item.Lock)...)
	}
	if !item.Fixed {
		fields = append(fields, in.goal("Hold it to win", "hold "+string(item.Name)))
	}
	return fields
}

func (in inspector) placeNamed(name house.Name) house.Place {
	if room, isRoom := in.RoomNamed(name); isRoom {
		return house.InRoom(room)
	}
	if holders := in.ItemsNamed(name); len(holders) > 0 {
		return house.Inside(holders[0])
	}
	return house.InHand()
}

// unseenIn leads to what the plan cannot show of a room: scenery with no picture, and what the player starts with.
func (in inspector) unseenIn(room house.RoomID) []Field {
	theme := decor.Standard().ThemeOf(in.House)
	return in.links("Also: ", func(item *house.Item) bool {
		return item.Place == house.InRoom(room) && !theme.IsDrawn(item) || item.Place == house.InHand() && room == in.Start
	})
}

func (in inspector) links(prefix string, wanted func(*house.Item) bool) (fields []Field) {
	for id := range in.Items {
		if item := &in.Items[id]; wanted(item) && !item.Adopted {
			fields = append(fields, link(prefix+item.Name.Shown(), item.Source.Line))
		}
	}
	return fields
}

// withRules adds a link to each rule that names the subject.
func (in inspector) withRules(form Form) Form {
	for _, rule := range in.RulesNaming(in.subject) {
		words := rule.Words()
		form.Fields = append(form.Fields, link(plaintext.Printable(words.Rest().Text), rule.Line()))
	}
	return form
}

func (in inspector) name(name house.Name) Field {
	rename := func(words string) (edit.Change, error) { return in.Rename(in.subject.Kind, in.subject.Key, words) }
	return Field{ID: "name", Label: "Name", Kind: ShortText, Value: name.Shown(), Edit: rename}
}

func (in inspector) description(label, text string) Field {
	return Field{ID: "text", Label: label, Kind: LongText, Value: text, Edit: sure(func(words string) edit.Change { return in.SetText(in.line, words) })}
}

func (in inspector) option(key string) func(string) (edit.Change, error) {
	return sure(func(value string) edit.Change { return in.SetOption(in.line, key, value) })
}

// flag is a tick for an option that is either there with some value, or not at all.
func (in inspector) flag(key, value, label string, isSet bool) Field {
	return tick(key, label, isSet, func(isTicked bool) edit.Change {
		if !isTicked {
			return in.SetOption(in.line, key, "")
		}
		return in.SetOption(in.line, key, value)
	})
}

func (in inspector) goal(label, words string) Field {
	return tick("goal", label, in.HasGoal(words), func(isTicked bool) edit.Change { return in.SetGoal(words, isTicked) })
}

func (in inspector) delete() Field {
	return Field{ID: "delete", Label: "Delete", Kind: Button, Edit: func(string) (edit.Change, error) { return in.Delete(in.line) }}
}

// RenameForm returns a form for the name at a place in the text, which may be a flag's.
func RenameForm(source *edit.Source, line, column int) (Form, bool) {
	mention, found := source.MentionAt(line, column)
	in := inspector{source, line, edit.Subject{Kind: mention.Of, Key: mention.Key}}
	return Form{"Rename it everywhere", []Field{in.name(house.Name(mention.Key))}}, found
}
