package session_test

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"latchkey/input/parse"
	"latchkey/render/prose"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world"
	"latchkey/world/load"
)

// console is a Listener that keeps what is printed.
type console struct {
	lines    []string
	mapShown bool
}

func (c *console) Print(line prose.Line) { c.lines = append(c.lines, line.String()) }
func (*console) Puzzled(*parse.Problem)  {}
func (*console) Replaced()               {}

func (c *console) Happened(_ world.Command, events []world.Event) {
	c.mapShown = c.mapShown || slices.Contains(events, world.Event(world.Asked{Command: world.Command{Verb: world.Map}}))
}

// take returns what has been printed since it was last called.
func (c *console) take() string {
	text := strings.Join(c.lines, "\n")
	*c = console{}
	return text
}

// memory is a Drive that can be made to fail.
type memory struct {
	files   map[string][]byte
	claimed map[string]bool
	full    bool
}

func newMemory() *memory { return &memory{files: map[string][]byte{}, claimed: map[string]bool{}} }

func (m *memory) Read(name string) ([]byte, error) {
	if data, ok := m.files[name]; ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func (m *memory) Write(name string, data []byte) error {
	if m.full {
		return errors.New("no space left")
	}
	m.files[name] = data
	return nil
}

func (m *memory) Rename(from, to string) error {
	m.files[to] = m.files[from]
	return m.Remove(from)
}

func (m *memory) Remove(name string) error {
	delete(m.files, name)
	return nil
}

func (m *memory) List(pattern string) ([]string, error) {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(m.files)), func(name string) bool {
		matches, _ := path.Match(pattern, name)
		return !matches
	}), nil
}

func (*memory) Locked(work func() error) error {
	if err := work(); err != nil {
		return err
	}
	return work() // as a page does
}

func (m *memory) Claim(name string) func() {
	m.claimed[name] = true
	return func() { delete(m.claimed, name) }
}

func (m *memory) RemoveUnclaimed(name string) {
	if !m.claimed[name] {
		delete(m.files, name)
	}
}

const shrine = `room Hall
room Garden
door N-S closed Hall Garden
item hat Hall MOVE
item idol Hall MOVE
on take idol: lose
goal reach Garden
start Hall
`

func readHouse(t testing.TB, text string) *load.House {
	t.Helper()
	loaded, err := load.Read("test", "test.house", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}

func start(t testing.TB, text string, options session.Options) (*session.Session, *console) {
	t.Helper()
	out := &console{}
	options.Store = cmp.Or(options.Store, store.New(newMemory()))
	s := session.New(readHouse(t, text), options, out)
	out.take()
	return s, out
}
