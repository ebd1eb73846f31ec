package scene

import (
	"slices"

	"latchkey/render/prose"
	"latchkey/world"
)

// heard is the author's words since the player came into the room. A house does
// not mark its riddles, so the question that a thing has asked is sought here.
type heard []remark

type remark struct {
	about world.Target // nothing, for what was said on coming in
	text  string
}

func (h *heard) note(g *world.Game, c world.Command, events []world.Event) {
	if !g.Story.HasAnswers() {
		return
	}
	about := c.Object
	if g.IsPerson(c.With) {
		about = c.With
	}
	if slices.ContainsFunc(events, isArrival) {
		*h = nil
		for _, text := range saidIn(events) {
			h.add(remark{text: text})
		}
	} else if about.Kind&world.Things != 0 {
		for _, line := range prose.Tell(g, g.Reply(events)) {
			if line.Tone == prose.Story {
				h.add(remark{about, line.String()})
			}
		}
	}
}

func (h *heard) add(latest remark) {
	const mostKept = 100
	*h = append(slices.DeleteFunc(*h, func(r remark) bool { return r == latest }), latest)
	*h = (*h)[max(len(*h)-mostKept, 0):]
}

func isArrival(e world.Event) bool {
	switch e.(type) {
	case world.Entered, world.Transported:
		return true
	default:
		return false
	}
}

// from returns the last few things heard that may be a target's question.
func (h *heard) from(t world.Target) (texts []string) {
	const most = 3
	for _, r := range *h {
		if r.about == t || r.about.Kind == world.Nothing {
			texts = append(texts, r.text)
		}
	}
	return texts[max(len(texts)-most, 0):]
}

// question returns what a thing that takes answers has said, or else what a look at it would show.
func (p *play) question(t world.Target) []string {
	if slices.ContainsFunc(p.heard, func(r remark) bool { return r.about == t }) {
		return p.heard.from(t)
	}
	glance, look, more := p.game().Clone(), world.Command{Verb: world.Examine, Object: t}, slices.Clone(p.heard)
	more.note(glance, look, glance.Do(look))
	return more.from(t)
}
