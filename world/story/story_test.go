package story_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"latchkey/world"
	"latchkey/world/house"
	"latchkey/world/story"
	"latchkey/world/worldtest"
)

func TestTheManualHasEveryKindOfGoalCauseAndEffect(t *testing.T) {
	manual, err := os.ReadFile("../../docs/house-format.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, help := range story.Reference() {
		if row := "| " + help.Usage + " | " + help.Meaning + " |"; !strings.Contains(string(manual), row) {
			t.Errorf("it lacks the row\n%s", row)
		}
	}
}

// witness is a game in which everything can still happen. It notes each fact that is changed, or else read.
type witness struct{ written, read []story.Fact }

func of(kind story.FactKind, item house.ItemID) story.Fact {
	return story.Fact{Kind: kind, Items: []house.ItemID{item}}
}

func (w *witness) writes(fact story.Fact) { w.written = append(w.written, fact) }

func (w *witness) reads(fact story.Fact) bool {
	w.read = append(w.read, fact)
	return false
}

func (w *witness) PlayerRoom() house.RoomID {
	w.reads(story.Fact{Kind: story.PlayerRoom})
	return 0
}

func (w *witness) Holds(item house.ItemID) bool               { return w.reads(of(story.Place, item)) }
func (w *witness) IsIn(item house.ItemID, _ house.Place) bool { return w.reads(of(story.Place, item)) }
func (w *witness) IsGone(item house.ItemID) bool              { return w.reads(of(story.Place, item)) }
func (*witness) Hidden(house.ItemID) bool                     { return true }
func (*witness) StateOf(story.Openable) house.State           { return house.Locked }
func (*witness) Burning(house.ItemID) bool                    { return false }
func (*witness) Dark(house.RoomID) bool                       { return true }
func (w *witness) Remove(item house.ItemID)                   { w.writes(of(story.Place, item)) }
func (w *witness) Reveal(item house.ItemID)                   { w.writes(of(story.Hidden, item)) }
func (w *witness) Light(item house.ItemID)                    { w.writes(of(story.Burning, item)) }
func (w *witness) LightRoom(room house.RoomID) {
	w.writes(story.Fact{Kind: story.Darkness, Room: room})
}
func (*witness) Say(string)    {}
func (w *witness) Win(string)  { w.writes(story.Fact{Kind: story.Outcome}) }
func (w *witness) Lose(string) { w.writes(story.Fact{Kind: story.Outcome}) }

func (w *witness) SetState(o story.Openable, _ house.State) {
	if o.Item == house.NoItem {
		w.writes(story.Fact{Kind: story.DoorState, Door: o.Exit.Door})
	} else {
		w.writes(of(story.Lid, o.Item))
	}
}

func covers(declared, done story.Fact) bool {
	return declared.Kind == done.Kind && declared.Door == done.Door && declared.Room == done.Room &&
		(len(done.Items) == 0 || slices.Contains(declared.Items, done.Items[0]))
}

// The solver's proofs rest on this.
func TestEffectsAndConditionsTouchOnlyWhatTheyDeclare(t *testing.T) {
	for seed := range worldtest.Seeds(100) {
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 4, Items: 8, Rules: 12, Dark: true})
		s := worldtest.Load(t, text).Story
		for _, rule := range slices.Concat(s.Rules, s.AfterMove()) {
			var w witness
			rule.Holds(&w)
			for _, fact := range w.read {
				if !slices.ContainsFunc(rule.Condition.Reads(), func(declared story.Fact) bool { return covers(declared, fact) }) {
					t.Errorf("line %d reads %+v, in\n%s", rule.Source.Line, fact, text)
				}
			}
			for _, effect := range rule.Effects {
				effect.Apply(&w)
			}
			for _, fact := range w.written {
				if !slices.ContainsFunc(rule.Writes(), func(declared story.Write) bool { return covers(declared.Fact, fact) }) {
					t.Errorf("line %d writes %+v, in\n%s", rule.Source.Line, fact, text)
				}
			}
		}
	}
}

func TestAStoryWithoutItsWinsPlaysOn(t *testing.T) {
	loaded := worldtest.Load(t, "room Hall\nitem ring Hall MOVE\non take ring: win\ngoal hold ring")
	whole := loaded.Story
	for s, wins := range map[*story.Story]bool{whole.Without(story.Write.Wins): false, whole: true} {
		loaded.Story = s
		g := world.New(loaded)
		g.Do(world.Command{Verb: world.Take, Object: world.Item(0)})
		if g.IsOver() != wins || !g.HasRun(0) {
			t.Errorf("it is over: %t, want %t", g.IsOver(), wins)
		}
	}
}
