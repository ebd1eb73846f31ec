package store

// Finish is the record of one finished game.
type Finish struct {
	TimePlayed   int    `json:"timePlayed"`   // whole seconds
	TimeJSONMade int64  `json:"timeJsonMade"` // Unix seconds
	GameName     string `json:"gameName"`
	Score        int    `json:"score"`
}

type resultsFile struct {
	header
	Results []Finish `json:"results"`
}

const resultsName = "results.json"

// Results returns every finished game, the oldest first. It is never nil.
func (s *Store) Results() ([]Finish, error) {
	file, err := load(s, resultsName, resultsFile{})
	return append([]Finish{}, file.Results...), err
}

// AddResult records one more.
func (s *Store) AddResult(f Finish) error {
	results, notice := s.Results()
	if notice != nil && !KeptAside(notice) {
		return notice
	}
	if err := keep(s, resultsName, resultsFile{header{format}, append(results, f)}); err != nil {
		return err
	}
	return notice
}
