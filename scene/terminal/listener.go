package terminal

import (
	"fmt"
	"io"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/world"
)

func (p *player) transcribe(line prose.Line) {
	if p.Transcript == io.Discard {
		return
	}
	// The transcript reports its own trouble, and must not end the game.
	_, _ = fmt.Fprintln(p.Transcript, line)
}

// Print implements session.Listener.
func (p *player) Print(line prose.Line) {
	p.transcribe(line)
	if err := p.screen.show(line); p.err == nil {
		p.err = err
	}
}

// Happened implements session.Listener. Here, the map is a list.
func (p *player) Happened(_ world.Command, events []world.Event) {
	for _, event := range events {
		if asked, ok := event.(world.Asked); ok && asked.Command.Verb == world.Map {
			for _, line := range prose.Map(p.session.Game) {
				p.Print(line)
			}
		}
	}
}

// Puzzled implements session.Listener.
func (p *player) Puzzled(*parse.Problem) {}

// Replaced implements session.Listener.
func (p *player) Replaced() {}
