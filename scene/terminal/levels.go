package terminal

import (
	"fmt"

	"latchkey/render/prose"
	"latchkey/world"
)

// returnToLevel starts a series where the player last was in it, and says how to choose another level.
func (p *player) returnToLevel() {
	if p.Series == nil || len(p.Series.Levels) == 1 {
		return
	}
	records, err := p.Store.Records()
	p.complain(err)
	loaded, err := p.Series.Levels[p.Series.Next(records)].House()
	p.complain(err)
	if err == nil && loaded.ID != p.House.ID {
		p.House = loaded
		for _, line := range prose.Diagnostics(loaded.File, loaded.Diagnostics) {
			p.Print(line)
		}
	}
	place := fmt.Sprintf("%s: level %d of %d.", prose.Credited(p.Series.Title, p.Series.Author), p.Series.Find(p.House.ID)+1, len(p.Series.Levels))
	p.Print(prose.Compose(prose.Aside, "{} Type {} to choose another.", []prose.Span{{Text: place}}, []prose.Span{prose.Typed(string(world.Levels))}))
}
