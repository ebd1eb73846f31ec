package store

import "cmp"

// Arcade is what lasts of the arcade game, whichever house its cabinet was in.
type Arcade struct {
	Found     bool `json:"found,omitempty"`
	HighScore int  `json:"highScore,omitempty"`
}

// KeepArcadeScore notes that the cabinet has been found, and keeps a score if it is the highest yet.
func (s *Store) KeepArcadeScore(score int) error {
	records, err := s.Records()
	if err != nil && !KeptAside(err) {
		return err
	}
	kept := Arcade{Found: true, HighScore: max(score, records.Arcade.HighScore)}
	if kept == records.Arcade {
		return err
	}
	records.Arcade = kept
	return cmp.Or(s.KeepRecords(records), err)
}
