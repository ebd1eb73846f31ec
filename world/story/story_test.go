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

func TestTheManualHasEveryKindOfGoalCauseConditionAndEffect(t *testing.T) {
	manual, err := os.ReadFile("../../docs/stories.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, help := range story.Reference() {
		if row := "| " + help.Usage + " | " + help.Meaning + " |"; !strings.Contains(string(manual), row) {
			t.Errorf("it lacks the row\n%s", row)
		}
	}
}

// witness is a game in which things stand at random. It notes each fact that is read, and each that is changed.
type witness struct {
	worldtest.Dice
	written, read []story.Fact
}

func of(kind story.FactKind, item house.ItemID) story.Fact {
	return story.Fact{Kind: kind, Things: story.Things{Items: []house.ItemID{item}}}
}

func ofThing(kind story.FactKind, t story.Thing) story.Fact {
	if t.Item == house.NoItem {
		return story.Fact{Kind: kind, Things: story.Things{Door: t.Door}}
	}
	return of(kind, t.Item)
}

func (w *witness) writes(fact story.Fact) { w.written = append(w.written, fact) }

func (w *witness) reads(fact story.Fact) int {
	w.read = append(w.read, fact)
	return w.IntN(3)
}

func (w *witness) PlayerRoom() house.RoomID {
	return house.RoomID(w.reads(story.Fact{Kind: story.PlayerRoom}))
}
func (w *witness) Seen(room house.RoomID) bool {
	return w.reads(story.Fact{Kind: story.RoomSeen, Room: room}) > 0
}
func (w *witness) PlaceOf(item house.ItemID) house.Place {
	return house.InRoom(house.RoomID(w.reads(of(story.Place, item))))
}
func (w *witness) IsGone(item house.ItemID) bool  { return w.reads(of(story.Place, item)) == 0 }
func (w *witness) InUse(item house.ItemID) bool   { return w.reads(of(story.Worn, item)) > 0 }
func (w *witness) Follows(item house.ItemID) bool { return w.reads(of(story.Following, item)) > 0 }
func (w *witness) IsHidden(t story.Thing) bool {
	return w.reads(ofThing(story.Hidden, t)) > 0
}
func (w *witness) StateOf(t story.Thing) house.State {
	return house.State(w.reads(ofThing(story.Shut, t)))
}
func (w *witness) Burning(item house.ItemID) bool { return w.reads(of(story.Burning, item)) > 0 }
func (w *witness) Dark(room house.RoomID) bool {
	return w.reads(story.Fact{Kind: story.Darkness, Room: room}) > 0
}
func (w *witness) HasLamp(room house.RoomID) bool { return w.Dark(room) }
func (w *witness) Counter(id story.CounterID) int {
	return w.reads(story.Fact{Kind: story.Count, Counter: id})
}
func (*witness) HasRun(story.RuleID) bool { return false }

func (w *witness) MovePlayer(room house.RoomID) {
	w.writes(story.Fact{Kind: story.PlayerRoom, Room: room})
}
func (w *witness) Move(item house.ItemID, _ house.Place) { w.writes(of(story.Place, item)) }
func (w *witness) Remove(item house.ItemID)              { w.writes(of(story.Gone, item)) }
func (w *witness) SetFollows(item house.ItemID, _ bool)  { w.writes(of(story.Following, item)) }
func (w *witness) SetHidden(t story.Thing, _ bool) {
	w.writes(ofThing(story.Hidden, t))
}
func (w *witness) SetState(t story.Thing, _ house.State) {
	w.writes(ofThing(story.Shut, t))
}
func (w *witness) Light(item house.ItemID) { w.writes(of(story.Burning, item)) }
func (w *witness) SetDark(room house.RoomID, _ bool) {
	w.writes(story.Fact{Kind: story.Darkness, Room: room})
}
func (w *witness) SetCounter(id story.CounterID, _ int) {
	w.writes(story.Fact{Kind: story.Count, Counter: id})
}
func (w *witness) Award(int)   { w.writes(story.Fact{Kind: story.Points}) }
func (*witness) Say(string)    {}
func (w *witness) Win(string)  { w.writes(story.Fact{Kind: story.Outcome}) }
func (w *witness) Lose(string) { w.writes(story.Fact{Kind: story.Outcome}) }

// answers has the kinds of fact that State gives by the same method as another kind.
var answers = map[story.FactKind]story.FactKind{story.Locked: story.Shut, story.Gone: story.Place}

func covers(declared, done story.Fact) bool {
	isAnyRoom := done.Kind == story.PlayerRoom && done.Room == 0
	return (declared.Kind == done.Kind || answers[declared.Kind] == done.Kind && done.Kind != story.Outcome) &&
		declared.Door == done.Door && (declared.Room == done.Room || isAnyRoom) && declared.Counter == done.Counter &&
		(len(done.Items) == 0 || slices.Contains(declared.Items, done.Items[0]))
}

// The solver's proofs rest on this.
func TestEffectsAndConditionsTouchOnlyWhatTheyDeclare(t *testing.T) {
	for seed := range worldtest.Seeds(100) {
		text := worldtest.RandomHouse(seed, worldtest.Size{Rooms: 4, Items: 8, Rules: 12, Dark: true, Story: true})
		s := worldtest.Load(t, text).Story
		for _, rule := range slices.Concat(s.Rules, s.AfterMove()) {
			w := witness{Dice: worldtest.NewDice(seed)}
			rule.Holds(&w)
			for _, fact := range w.read {
				if !slices.ContainsFunc(slices.Concat(rule.Condition.Tests()...), func(declared story.Test) bool { return covers(declared.Fact, fact) }) {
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
	for s, wins := range map[*story.Story]bool{whole.Without(func(_ *story.Rule, w story.Write) bool { return w.Wins() }): false, whole: true} {
		loaded.Story = s
		g := world.New(loaded)
		g.Do(world.Command{Verb: world.Take, Object: world.Item(0)})
		if g.IsOver() != wins || !g.HasRun(0) {
			t.Errorf("it is over: %t, want %t", g.IsOver(), wins)
		}
	}
}
