package store

// Records is how far the player has come in each house.
type Records struct {
	header
	Last   HouseID            `json:"last,omitempty"` // the house with the newest autosave
	Houses map[HouseID]Record `json:"houses"`
	Arcade Arcade             `json:"arcade,omitzero"`
}

// Record is the player's progress in one house.
type Record struct {
	Title     string `json:"title"`
	RoomsSeen int    `json:"roomsSeen"`
	Best      Result `json:"best,omitzero"` // of the games finished
}

// Result is how a finished game went.
type Result struct {
	Score   int `json:"score"`
	Moves   int `json:"moves"`
	Seconds int `json:"seconds"`
}

// Beats reports whether a result has more points than another, or as many in fewer moves.
func (r Result) Beats(other Result) bool {
	return r.Score > other.Score || r.Score == other.Score && r.Moves < other.Moves
}

// Finished reports whether the house has been won, or seen whole if it has no goal.
func (r Record) Finished() bool { return r.Best != Result{} }

const recordsName = "records.json"

// Records reads the records. They are empty, and usable, if there is an error.
func (s *Store) Records() (Records, error) {
	records, err := load(s, recordsName, Records{})
	if records.Houses == nil {
		records.Houses = map[HouseID]Record{}
	}
	return records, err
}

// KeepRecords writes the records.
func (s *Store) KeepRecords(r Records) error {
	r.Format = format
	return keep(s, recordsName, r)
}
