package session

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"latchkey/render/prose"
	"latchkey/scene/store"
	"latchkey/world/plaintext"
)

// defaultSlot is the name of a save that was given none.
const defaultSlot = "quick"

func (s *Session) slot(name string) (store.Slot, error) {
	return s.options.Store.SlotNamed(s.House.ID, cmp.Or(name, defaultSlot))
}

func (s *Session) save(name string) bool {
	const failure = "The game could not be saved"
	slot, err := s.slot(name)
	if err != nil {
		return s.report(failure, err)
	}
	if s.Game.IsOver() && s.options.Store.InProgress(s.House.ID, slot) {
		s.print(prose.Say(prose.Refusal, `This game is over, so "`+slot.String()+`" is left as it was. Undo first, or give another name.`))
		return false
	}
	if !s.report(failure, s.options.Store.Save(slot, s.Saved)) {
		return false
	}
	s.print(prose.Compose(prose.Plain, "Saved. To come back to this: {}.", []prose.Span{prose.Typed("load " + slot.String())}))
	return true
}

func (s *Session) load(name string) bool {
	const failure = "The game could not be loaded"
	slot, err := s.slot(name)
	if err != nil {
		return s.report(failure, err)
	}
	saved, err := s.options.Store.Load(s.newest, slot)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		s.print(prose.Say(prose.Refusal, `There is no save called "`+slot.String()+`". `+s.slotList()))
	case err != nil:
		s.report(failure, err)
	default:
		s.replace(saved, `Loaded "`+slot.String()+`".`)
	}
	return err == nil
}

func (s *Session) slotList() string {
	var names []string
	for _, summary := range s.options.Store.Slots(s.House.ID) {
		names = append(names, plaintext.Printable(summary.Slot.String()))
	}
	if len(names) == 0 {
		return "This house has no saves yet."
	}
	return "This house has: " + strings.Join(names, ", ") + "."
}
