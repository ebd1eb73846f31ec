package editor

import (
	"slices"
	"strings"

	"latchkey/assets/figure"
	"latchkey/world/decor"
	"latchkey/world/edit"
	"latchkey/world/house"
)

// Palette is the game's art, to add something from or to choose its picture.
type Palette struct {
	Heading  string
	source   *edit.Source
	subject  edit.Subject
	request  Request
	isPeople bool
	pictures []decor.Picture
}

// favourites come first until something is searched for, since most games need them.
var favourites = []house.Name{"key", "note", "book", "chest", "box", "lantern", "candle", "coin", "gem", "apple", "cake", "lever", "rope", "cat"}

// NewPalette returns the one for a request to add a thing or a person to a subject, or to choose its picture.
func NewPalette(source *edit.Source, request Request, subject edit.Subject) *Palette {
	p := &Palette{source: source, subject: subject, request: request, isPeople: request == AddPerson}
	p.Heading = map[Request]string{AddThing: "Add a thing", AddPerson: "Add a person", ChoosePicture: "Choose a picture"}[request]
	if item, found := source.Item(subject); found && request == ChoosePicture {
		p.isPeople = isPerson(&source.Items[item])
		p.pictures = slices.DeleteFunc(p.all(), func(picture decor.Picture) bool { return picture.IsFurniture && !source.Items[item].Fixed })
		return p
	}
	p.pictures = p.all()
	return p
}

func (p *Palette) all() []decor.Picture {
	if p.isPeople {
		return decor.PersonPictures()
	}
	return decor.Standard().ThemeOf(p.source.House).ThingPictures()
}

// Find returns the pictures that a search finds, the likeliest first. What is added may have any name, so one that has no art comes last.
func (p *Palette) Find(search string) []decor.Picture {
	name := house.Name(edit.NameFrom(search))
	found := slices.DeleteFunc(slices.Clone(p.pictures), func(picture decor.Picture) bool { return !picture.Matches(search) })
	rank := func(picture decor.Picture) int {
		switch {
		case picture.Word.Key() == name.Key():
			return 0
		case name == "" && slices.Contains(favourites, picture.Word) && !picture.IsFurniture:
			return 1 + slices.Index(favourites, picture.Word)
		case name != "" && strings.HasPrefix(string(picture.Word.Key()), string(name.Key())):
			return 1
		}
		return 1 + len(favourites)
	}
	slices.SortStableFunc(found, func(a, b decor.Picture) int { return rank(a) - rank(b) })
	if name == "" || p.request == ChoosePicture || len(found) > 0 && rank(found[0]) == 0 {
		return found
	}
	own := decor.Picture{Word: name, Sprite: decor.Standard().IconOf(&house.Item{Name: name}).Sprite}
	if p.isPeople {
		own.Sprite = decor.LookOf(&house.Item{Name: name}).Sprite(figure.Pose{Facing: figure.South})
	}
	return append(found, own)
}

// Choose makes the edit that the palette was opened for.
func (p *Palette) Choose(picture decor.Picture) edit.Change {
	room, _ := p.source.Room(p.subject)
	item, isItem := p.source.Item(p.subject)
	switch {
	case p.request == ChoosePicture && p.isPeople:
		return p.source.SetOption(p.source.LineOf(p.subject), "look", string(picture.Word))
	case p.request == ChoosePicture:
		return p.source.SetOption(p.source.LineOf(p.subject), "icon", string(picture.Word))
	case p.isPeople && slices.Contains(decor.Roles(), picture.Word):
		return p.source.AddPerson(picture.Word, picture.Word, room)
	case p.isPeople:
		return p.source.AddPerson(picture.Word, "", room)
	case isItem:
		return p.source.AddItem(picture.Word, house.Inside(item), useOf(picture))
	}
	return p.source.AddItem(picture.Word, house.InRoom(room), useOf(picture))
}

// usualActions has what the commonest things are plainly for.
var usualActions = map[house.Verb]string{
	house.Unlock: "key keycard", house.Read: "note letter book scroll map newspaper diary", house.Light: "lantern candle torch flashlight",
	house.Eat: "apple cake pie bread cheese biscuit sandwich", house.Drink: "tea potion", house.Wear: "hat cloak coat crown",
}

func useOf(picture decor.Picture) edit.Use {
	if picture.IsFurniture {
		return edit.Use{Type: house.Stationary}
	}
	for action, names := range usualActions {
		if slices.Contains(strings.Fields(names), string(picture.Word)) {
			return edit.Use{Type: house.Use, Action: action}
		}
	}
	return edit.Use{Type: house.Move}
}
