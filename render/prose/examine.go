package prose

import (
	"latchkey/input/parse"
	"latchkey/world"
	"latchkey/world/decor"
	"latchkey/world/house"
)

func (t teller) examined(e world.Examined) []Line {
	switch kind := e.Target.Kind; {
	case kind == world.Oneself && e.Text == "":
		return append(plain("You look much as you always do."), t.holding()...)
	case kind == world.Oneself || kind == world.APiece:
		return authored(e.Text)
	case kind == world.ACreature:
		return t.creature(e.Target)
	case kind == world.ADoor:
		return append(authored(e.Text), t.examinedDoor(e.Target)...)
	}
	return append(t.examinedItem(e.Target, e.Text), t.examinedContainer(e.Target)...)
}

func (t teller) examinedDoor(door world.Target) []Line {
	if !t.House.LeadsOut(door.Exit) {
		return plain("{} leads only the other way.", capital(t.the(door)))
	}
	lines := plain("{} is {}.", capital(t.the(door)), verbatim(State(t.Game, door)))
	if beyond := t.House.End(door.Exit.Back()).Room; t.Seen(beyond) {
		lines = append(lines, plain("It leads to {}.", t.the(world.Room(beyond)))...)
	}
	return lines
}

func (t teller) examinedItem(target world.Target, text string) []Line {
	switch item := &t.House.Items[target.Item]; {
	case item.Action == house.Read:
		read := Span{Text: Compose(Plain, "read {}", t.the(target)).String(), Command: parse.Spell(t.Game, world.Command{Verb: house.Read, Object: target})}
		return plain("There is writing on {}. You could {}.", t.the(target), []Span{read})
	case item.IsCabinet():
		return append(authored(text), plain("It is an arcade machine. You could {}.", typed("play "+parse.Name(t.Game, target)))...)
	case text != "" || item.Container:
		return authored(text)
	case t.Plan.Theme.PieceOf(item) != nil:
		return authored(decor.Standard().AccountOf(t.Plan.Theme.PieceOf(item)).TextIn(item.Name))
	}
	return plain("You see nothing special about {}.", t.the(target))
}

func (t teller) examinedContainer(target world.Target) []Line {
	switch {
	case !t.House.Items[target.Item].Container:
		return nil
	case t.State(target) == house.Open: // not said, since a boot or a nest has no lid
		return []Line{t.contents(target.Item)}
	}
	return plain("{} {}.", capital(t.theIs(target)), verbatim(State(t.Game, target)))
}
