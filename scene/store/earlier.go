package store

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"time"

	"latchkey/world/house"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// Summary is enough of a stored game to choose it by.
type Summary struct {
	House   load.ID
	File    string
	Slot    Slot // that it is in, or was in until it was saved over; "" for an autosave
	Room    house.Name
	Moves   int
	Written time.Time // zero if it is not known

	name string
	text Checksum
	left bool
}

func summarise(name string, file saveFile) Summary {
	return Summary{
		House: houseOf(name), File: plaintext.Printable(file.House.File), Slot: slotOf(name),
		Room: house.Name(plaintext.Printable(string(file.Game.Room))), Moves: file.Game.Moves, Written: file.Written,
		name: name, text: ChecksumOf(file.House.Text), left: file.Left,
	}
}

func houseOf(name string) load.ID { return load.ID(path.Base(path.Dir(name))) }

// HasTextOf reports whether the game is in this version of a house.
func (s Summary) HasTextOf(loaded *load.House) bool { return s.text == ChecksumOf(loaded.Text()) }

// Open reads a game. If it is of the known house, which may be nil, that is not laid out again.
func (s *Store) Open(game Summary, known *load.House) (Saved, error) {
	saved, err := s.readSave(game.name, known)
	if errors.Is(err, fs.ErrNotExist) {
		err = errors.New("another Latchkey has since taken it up, or finished it")
	}
	return saved, err
}

// Delete removes an earlier game, unless it has been played on since it was listed.
func (s *Store) Delete(game Summary) error {
	if file, ok := s.peek(game.name); ok && !file.Written.Equal(game.Written) {
		return errors.New("another Latchkey has since played on in it")
	}
	if err := s.drive.Remove(game.name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

type storedGame struct {
	saveFile
	name string
}

// readGames returns the games that match some patterns, the last written first.
// The error tells of the first that could not be read.
func (s *Store) readGames(patterns ...string) (games []storedGame, trouble error) {
	for _, pattern := range patterns {
		for _, name := range slices.Backward(s.list(pattern)) {
			file, err := readOver(s, name, saveFile{})
			trouble = cmp.Or(trouble, err)
			if file.Format != 0 {
				games = append(games, storedGame{file, name})
			}
		}
	}
	slices.SortStableFunc(games, func(a, b storedGame) int { return b.Written.Compare(a.Written) })
	return games, trouble
}

func (s *Store) autosaves(id load.ID) ([]storedGame, error) { return s.readGames(autosavePattern(id)) }

// AllHouses stands for every house, in EarlierGames.
const AllHouses load.ID = "*"

// EarlierGames lists a house's games in progress and its replaced saves, the last played first.
func (s *Store) EarlierGames(id load.ID) (summaries []Summary, trouble error) {
	games, trouble := s.readGames(autosavePattern(id), savesFolder(id)+replacedPrefix+"*.json")
	for _, game := range games {
		if game.Game.Moves > 0 {
			summaries = append(summaries, summarise(game.name, game.saveFile))
		}
	}
	return summaries, trouble
}

// HasEarlierGames reports whether any house may have one, without reading them.
func (s *Store) HasEarlierGames() bool {
	return len(s.list(autosavePattern(AllHouses))) > 0 || len(s.list(savesFolder(AllHouses)+replacedPrefix+"*.json")) > 0
}

// Resumable returns the game that a player would expect to go on with, out of some earlier games.
func Resumable(games []Summary) (game Summary, found bool) {
	at := slices.IndexFunc(games, func(game Summary) bool { return game.Slot == "" && !game.left })
	if at < 0 {
		return Summary{}, false
	}
	return games[at], true
}

// LastPlayed returns the resumable game of the last house played that has one, or else a Summary with no House.
func (s *Store) LastPlayed(records Records) (game Summary, trouble error) {
	var houses []load.ID
	for _, name := range s.list(autosavePattern(AllHouses)) {
		houses = append(houses, houseOf(name))
	}
	houses = slices.Compact(houses)
	slices.SortStableFunc(houses, records.byLastPlayed)
	for _, id := range houses {
		games, err := s.EarlierGames(id)
		trouble = cmp.Or(trouble, err)
		if game, found := Resumable(games); found {
			return game, trouble
		}
	}
	return Summary{}, trouble
}
