package store

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"time"

	"latchkey/world"
	"latchkey/world/load"
)

// Slot is the name of a save, with underscores for spaces.
type Slot string

func (s Slot) String() string { return strings.ReplaceAll(string(s), "_", " ") }

// Some scripts spell with combining marks and joiners.
var slotName = regexp.MustCompile(`^[\pL\pM\p{Nd}\x{200c}\x{200d}_-]{1,40}$`)

// SlotNamed checks a name that a player gave. "Slot 1" is what the menu calls
// the save named 1, unless the house has one of that very name.
func (s *Store) SlotNamed(id load.ID, name string) (Slot, error) {
	slot := Slot(strings.ToLower(strings.ReplaceAll(name, " ", "_")))
	if !slotName.MatchString(string(slot)) {
		return "", errors.New("a save's name is up to 40 letters, digits, spaces and hyphens")
	}
	number := Slot(strings.TrimLeft(strings.TrimPrefix(string(slot), "slot"), "_"))
	if slices.Contains(NumberedSlots(), number) && len(s.list(slotPath(id, slot))) == 0 {
		return number, nil
	}
	return slot, nil
}

// NumberedSlots returns the slots that the menu always offers.
func NumberedSlots() []Slot { return []Slot{"1", "2", "3"} }

const (
	slotPrefix     = "save-" // Windows has no file called con or nul
	replacedPrefix = "replaced-"
)

func slotPath(id load.ID, slot Slot) string {
	return savesFolder(id) + slotPrefix + string(slot) + ".json"
}

// slotOf returns the slot that a document is, or was until it was replaced.
func slotOf(name string) Slot {
	base := strings.TrimSuffix(path.Base(name), ".json")
	if strings.HasPrefix(base, slotPrefix) || strings.HasPrefix(base, replacedPrefix) {
		_, slot, _ := strings.Cut(base, slotPrefix)
		return Slot(slot)
	}
	return ""
}

// Save keeps a game in a slot of its house. What was there joins the house's
// earlier games. The error may be one that is only KeptAside.
func (s *Store) Save(slot Slot, saved Saved) error {
	id, file := saved.House.ID, saved.file()
	file.Written = time.Now().UTC()
	var replaced []byte
	notice := s.read(slotPath(id, slot), func(old []byte) error {
		_, err := DecodeSave(old, saved.House)
		replaced = old
		return err
	})
	switch {
	case errors.Is(notice, fs.ErrNotExist):
		notice = nil
	case notice == nil:
		if err := s.keepReplaced(id, slot, replaced); err != nil {
			return err
		}
	case !KeptAside(notice):
		return notice
	}
	return afterNotice(notice, write(s, slotPath(id, slot), file))
}

func (s *Store) keepReplaced(id load.ID, slot Slot, data []byte) error {
	prefix := savesFolder(id) + replacedPrefix
	if err := s.drive.Write(s.replacedName(id, slot), data); err != nil {
		return err
	}
	names := s.list(prefix + "*.json")
	slices.Reverse(names)
	s.trim(names, gamesKept)
	return nil
}

func (s *Store) replacedName(id load.ID, slot Slot) string {
	return s.nextName(savesFolder(id)+replacedPrefix) + "-" + slotPrefix + string(slot) + ".json"
}

// Load reads a slot of a house. If the house lacks it, it is the newest one under any
// other ID that has the same text, so that moving a file does not lose its saves.
func (s *Store) Load(of *load.House, slot Slot) (Saved, error) {
	saved, err := s.readSave(slotPath(of.ID, slot), of)
	if !errors.Is(err, fs.ErrNotExist) {
		return saved, err
	}
	var elsewhere []storedGame
	for _, name := range s.list(slotPath(AllHouses, slot)) {
		if file, ok := s.peek(name); ok && SameText(file.House.Text, of.Text()) {
			elsewhere = append(elsewhere, storedGame{file, name})
		}
	}
	if len(elsewhere) == 0 {
		return saved, err
	}
	newest := slices.MaxFunc(elsewhere, func(a, b storedGame) int { return a.Written.Compare(b.Written) })
	return s.readSave(newest.name, of)
}

// Slots lists a house's named saves. One that cannot be read has no Room.
func (s *Store) Slots(id load.ID) (summaries []Summary) {
	for _, name := range s.list(slotPath(id, "*")) {
		file, _ := s.peek(name)
		summaries = append(summaries, summarise(name, file))
	}
	return summaries
}

// InProgress reports whether a slot holds a game that has not ended.
func (s *Store) InProgress(id load.ID, slot Slot) bool {
	file, ok := s.peek(slotPath(id, slot))
	return ok && file.Game.Outcome == world.Playing.String()
}
