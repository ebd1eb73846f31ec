package world

import (
	"latchkey/world/blocks"
	"latchkey/world/plaintext"
)

// Outcome is how a game stands.
type Outcome uint8

// The outcomes.
const (
	Playing Outcome = iota
	Won
	Lost
)

func (o Outcome) String() string { return [...]string{"playing", "won", "lost"}[o] }

// Ending is a game's outcome, with the author's words for it.
type Ending struct {
	Outcome Outcome
	Text    string
	Slain   bool
	Fate    blocks.Fate // Live, unless a block room ended the game
}

// What the score is made of.
const (
	pointsPerRoom   = 10
	pointsPerFind   = 5
	pointsPerSecret = 20
	pointsForWin    = 100
)

type progressPart struct {
	moves, score int
	ending       Ending
}

type savedProgress struct {
	Moves   int    `json:"moves"`
	Score   int    `json:"score"`
	Outcome string `json:"outcome"`
	Ending  string `json:"ending,omitempty"`
}

func (*progressPart) start(*Game) {}

func (*progressPart) unshare() {}

func (p *progressPart) writeKey(w *keyWriter) {
	if w.wants(Tally) {
		w.numbers(p.moves, p.score)
	}
	w.numbers(int(p.ending.Outcome), int(p.ending.Fate))
	w.flags(p.ending.Slain)
	w.text(p.ending.Text)
}

// save leaves how a game was lost to the part that lost it.
func (p *progressPart) save(_ *Game, s *Snapshot) {
	s.savedProgress = savedProgress{p.moves, p.score, p.ending.Outcome.String(), p.ending.Text}
}

func (p *progressPart) restore(r *restorer, s *Snapshot) {
	*p = progressPart{s.Moves, s.Score, Ending{Outcome: decodeEnum(r, s.Outcome, Lost), Text: plaintext.Printable(s.Ending)}}
}

func (p *progressPart) carry(_ *carrier, s *Snapshot) {
	if p.ending.Outcome == Won && p.ending.Fate == blocks.Live {
		s.Score -= pointsForWin
	}
	s.Outcome, s.Ending = Playing.String(), ""
}

// Moves counts the commands that changed something, and among blocks each step.
func (p *progressPart) Moves() int { return p.moves }

// Score returns the points for rooms, finds, secrets and winning.
func (p *progressPart) Score() int { return p.score }

// Ending returns how the game stands.
func (p *progressPart) Ending() Ending { return p.ending }

// IsOver reports whether the game has been won or lost.
func (p *progressPart) IsOver() bool { return p.ending.Outcome != Playing }

func (g *Game) award(points int) { change(g, &g.score, g.score+points) }

// end settles the game. The first ending stands.
func (g *Game) end(outcome Outcome, text string) {
	if g.IsOver() {
		return
	}
	change(g, &g.ending, Ending{Outcome: outcome, Text: text})
	if outcome == Won {
		g.award(pointsForWin)
	}
}
