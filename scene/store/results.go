package store

import (
	"cmp"
	"slices"
)

// Finish is the record of one finished game.
type Finish struct {
	TimePlayed   int    `json:"timePlayed"`   // whole seconds
	TimeJSONMade int64  `json:"timeJsonMade"` // Unix seconds
	GameName     string `json:"gameName"`
	Score        int    `json:"score"`
}

// ResultID tells which game a result is of, so that one that ends twice counts once.
type ResultID string

// NewResultID returns an ID that no other game has.
func NewResultID() ResultID { return ResultID(randomID()) }

type resultEntry struct {
	Finish
	ID ResultID `json:"id,omitempty"`
}

type resultsFile struct {
	header
	Results []resultEntry `json:"results"`
}

const resultsName = "results.json"

func (s *Store) readResults() (resultsFile, error) {
	return readOver(s, resultsName, resultsFile{header: header{format}})
}

// Results returns every finished game, the oldest first. It is never nil.
func (s *Store) Results() ([]Finish, error) {
	file, err := s.readResults()
	results := make([]Finish, len(file.Results))
	for i, entry := range file.Results {
		results[i] = entry.Finish
	}
	return results, err
}

// KeepResult records how a game ended. Of two endings of one game, the higher score stands.
func (s *Store) KeepResult(id ResultID, finish Finish) error {
	return update(s, resultsName, s.readResults, func(file *resultsFile) {
		at := slices.IndexFunc(file.Results, func(entry resultEntry) bool { return entry.ID == id })
		if at < 0 {
			file.Results = append(file.Results, resultEntry{finish, id})
		} else {
			file.Results[at].keepHigher(finish)
		}
	})
}

func (e *resultEntry) keepHigher(finish Finish) {
	if finish.Score > e.Score {
		e.Finish = finish
	}
}

// merge adds the results of another store that this one lacks, and their higher scores.
func (f *resultsFile) merge(other resultsFile) {
	unmatched := map[resultEntry][]int{}
	for at, entry := range f.Results {
		unmatched[entry.identity()] = append(unmatched[entry.identity()], at)
	}
	for _, entry := range other.Results {
		if ours := unmatched[entry.identity()]; len(ours) > 0 {
			f.Results[ours[0]].keepHigher(entry.Finish)
			unmatched[entry.identity()] = ours[1:]
		} else {
			f.Results = append(f.Results, entry)
		}
	}
	slices.SortStableFunc(f.Results, func(a, b resultEntry) int { return cmp.Compare(a.TimeJSONMade, b.TimeJSONMade) })
}

// identity is an entry's ID, or all of it if it has none.
func (e resultEntry) identity() resultEntry {
	if e.ID != "" {
		return resultEntry{ID: e.ID}
	}
	return e
}
