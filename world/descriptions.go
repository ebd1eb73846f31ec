package world

import (
	"latchkey/world/story"
)

// Fill puts the values of any counters in an author's text.
func (g *Game) Fill(text string) string { return g.Story.Fill(text, g.storyState()) }

// TextOf returns the author's description of a room, a door, an item or the player, as it now is.
func (g *Game) TextOf(t Target) string {
	subject, usual := story.PlayerSubject(), g.House.Player.Text
	switch t.Kind {
	case ARoom:
		subject, usual = story.RoomSubject(t.Room), g.House.Rooms[t.Room].Text
	case ADoor:
		subject.Thing, usual = t.Thing(), g.House.Doors[t.Exit.Door].Text
	case AnItem:
		subject.Thing, usual = t.Thing(), g.House.Items[t.Item].Text
	case Oneself:
	default:
		return ""
	}
	return g.Story.Describe(subject, usual, g.storyState())
}

// shown is TextOf for a text that the player is about to see.
func (g *Game) shown(t Target) string {
	text := g.TextOf(t)
	g.learnWords(text)
	return text
}

func (g *Game) noteRoomShown() {
	if len(g.known) > 0 {
		g.shown(Room(g.player.Room))
	}
}
