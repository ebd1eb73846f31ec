package store

import (
	"cmp"
	"hash/crc32"
	"time"

	"latchkey/world/house/sokoban"
	"latchkey/world/load"
)

// Records is how far the player has come in each house.
type Records struct {
	header
	Last   load.ID            `json:"last,omitempty"` // the house played last
	Houses map[load.ID]Record `json:"houses"`
	Arcade Arcade             `json:"arcade,omitzero"`
}

// Record is the player's progress in one house.
type Record struct {
	Title     string    `json:"title"`
	RoomsSeen int       `json:"roomsSeen"`
	Best      Result    `json:"best,omitzero"`      // of the games finished
	BestText  Checksum  `json:"bestText,omitempty"` // of the house as it was for that game
	Furthest  int       `json:"furthest,omitempty"` // of endless runs, in metres
	Entered   time.Time `json:"entered,omitzero"`   // when it became the house played last
}

// Result is how a finished game went.
type Result struct {
	Score   int `json:"score"`
	Moves   int `json:"moves"`
	Seconds int `json:"seconds"`
}

// Arcade is what lasts of the arcade game, whichever house its cabinet was in.
type Arcade struct {
	Found     bool `json:"found,omitempty"`
	HighScore int  `json:"highScore,omitempty"`
}

// Checksum tells one text of a house from another.
type Checksum uint32

// ChecksumOf returns the checksum of what matters in a house's text.
func ChecksumOf(text string) Checksum { return Checksum(crc32.ChecksumIEEE([]byte(substanceOf(text)))) }

// SameText reports whether two texts of a house differ in nothing that matters to its games and records.
func SameText(a, b string) bool { return substanceOf(a) == substanceOf(b) }

// substanceOf leaves out a Sokoban level's title and author, which depend on how its collection is read.
func substanceOf(text string) string {
	if grid, isLevel := sokoban.GridOf(text); isLevel {
		return grid
	}
	return text
}

// Finished reports whether the house has been won, or seen whole if it has no goal.
func (r Record) Finished() bool { return r.Best != Result{} }

// IsBestFor reports whether there is a best result, and it is not known to be of another text.
func (r Record) IsBestFor(text Checksum) bool {
	return r.Finished() && (r.BestText == 0 || r.BestText == text)
}

// AddWin keeps a result that beats the best for its text.
func (r *Record) AddWin(result Result, text Checksum) {
	if !r.IsBestFor(text) || result.isBetterWinThan(r.Best) {
		r.Best = result
	}
	r.BestText = text
}

// AddRun keeps an endless run that beats the best.
func (r *Record) AddRun(result Result, distance int) {
	if result.isBetterRunThan(r.Best) {
		r.Best = result
	}
	r.Furthest = max(r.Furthest, distance)
}

func (r Result) isBetterWinThan(other Result) bool {
	return r.Score > other.Score || r.Score == other.Score && r.Moves < other.Moves
}

func (r Result) isBetterRunThan(other Result) bool {
	return r.Score > other.Score || r.Score == other.Score && r.Moves > other.Moves
}

// merge adds another store's record of the house. A best for another text cannot be compared, so ours stands.
func (r *Record) merge(other Record) {
	r.Title = cmp.Or(r.Title, other.Title)
	r.RoomsSeen = max(r.RoomsSeen, other.RoomsSeen)
	if other.Entered.After(r.Entered) {
		r.Entered = other.Entered
	}
	isEndless := r.Furthest > 0 || other.Furthest > 0
	switch {
	case isEndless:
		r.AddRun(other.Best, other.Furthest)
	case !other.Finished():
	case !r.Finished(), r.IsBestFor(cmp.Or(other.BestText, r.BestText)) && other.Best.isBetterWinThan(r.Best):
		r.Best, r.BestText = other.Best, other.BestText
	}
}

const recordsName = "records.json"

// Records reads the records. They are empty, and usable, if there is an error.
func (s *Store) Records() (Records, error) {
	records, err := readOver(s, recordsName, Records{header: header{format}})
	if records.Houses == nil {
		records.Houses = map[load.ID]Record{}
	}
	return records, err
}

// UpdateRecord changes a house's record, which makes it the house played last.
// The change must come to the same if it is made twice.
func (s *Store) UpdateRecord(id load.ID, change func(*Record)) error {
	return update(s, recordsName, s.Records, func(records *Records) {
		record := records.Houses[id]
		change(&record)
		if records.Last != id {
			record.Entered = time.Now().UTC()
		}
		records.Houses[id] = record
		records.Last = id
	})
}

// KeepArcadeScore notes that the cabinet has been found, and keeps a score if it is the highest yet.
func (s *Store) KeepArcadeScore(score int) error {
	return update(s, recordsName, s.Records, func(records *Records) {
		records.Arcade = Arcade{Found: true, HighScore: max(score, records.Arcade.HighScore)}
	})
}

func (r Records) byLastPlayed(a, b load.ID) int {
	switch r.Last {
	case a:
		return -1
	case b:
		return 1
	}
	return r.Houses[b].Entered.Compare(r.Houses[a].Entered)
}

// merge adds the records of another store, and keeps the better of each.
func (r *Records) merge(other Records) {
	r.Last = cmp.Or(r.Last, other.Last)
	r.Arcade = Arcade{r.Arcade.Found || other.Arcade.Found, max(r.Arcade.HighScore, other.Arcade.HighScore)}
	for id, theirs := range other.Houses {
		ours := r.Houses[id]
		ours.merge(theirs)
		r.Houses[id] = ours
	}
}
