package physics

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func TestFalloff(t *testing.T) {
	for distanceSquared, want := range map[int]Intensity{0: 4900, 1: 4900, 4: 1225, 49: 100, 50: 98} {
		if got := Falloff(Lamplight, distanceSquared); got != want {
			t.Errorf("at d² = %d got %d, want %d", distanceSquared, got, want)
		}
	}
	if light, sound := Range(Lamplight, Visible), Range(Footstep, Audible); light != 7 || sound != 8 {
		t.Errorf("a lamp reaches %d tiles and a step %d, want 7 and 8", light, sound)
	}
}

func TestSleepCycles(t *testing.T) {
	var stages []Stage
	var lengths []int
	for turns := 0; len(stages) == 0 || stages[len(stages)-1] != Awake; {
		stage, left := Sleeper{Cycles: 3}.StageAfter(turns)
		stages, lengths, turns = append(stages, stage), append(lengths, left), turns+left
	}
	if want := []Stage{N1, N2, N3, REM, N2, N3, REM, N2, N3, REM, Awake}; !slices.Equal(stages, want) {
		t.Errorf("got the stages %v, want %v", stages, want)
	}
	if want := []int{12, 24, 32, 12, 23, 29, 16, 22, 26, 20, 0}; !slices.Equal(lengths, want) {
		t.Errorf("got the lengths %v, want %v", lengths, want)
	}
}

func TestALeadMovesTheStagesButNotTheWaking(t *testing.T) {
	leads := map[int]bool{}
	for nth := range cycleLength {
		sleeper, turns := Sleeper{Cycles: 2, Lead: LeadOf(nth)}, 0
		leads[sleeper.Lead] = true
		for stage, left := sleeper.StageAfter(0); stage != Awake; stage, left = sleeper.StageAfter(turns) {
			turns += left
		}
		if turns != 148 {
			t.Errorf("%+v wakes after %d turns, want 148", sleeper, turns)
		}
	}
	if len(leads) != cycleLength {
		t.Errorf("%d sleepers have only %d clocks", cycleLength, len(leads))
	}
}

func TestDeeperSleepTakesMoreNoise(t *testing.T) {
	for noise, deepestWoken := range map[Intensity]Stage{Unit: Awake, Sneaking: N1, Handling: N2, 9 * Unit: N3, Footstep: REM} {
		for stage := N1; stage <= REM; stage++ {
			if got := stage.Wakes(noise); got != (stage <= deepestWoken) {
				t.Errorf("a noise of %d wakes %v: %t", noise, stage, got)
			}
		}
	}
}

var leather = Armour{Elasticity: 30, Thickness: 4, Area: 600, Breaking: 600, Plastic: 30, Toughness: 2, Hardness: 200, Durability: 200}

func TestStrikes(t *testing.T) {
	tests := []struct {
		name   string
		blow   Blow
		layers []Layer
		want   Impact
	}{
		{"a club on nothing", Blow{2000, 10, 900}, nil, Impact{nil, 100 * Joule, 0, 25}},
		{"a club on leather", Blow{2000, 10, 900}, []Layer{{Armour: leather}}, Impact{[]Passage{{false, 100_000, 43_750, 70_000}}, 43_750, 0, 11}},
		{"a club on half-worn leather", Blow{2000, 10, 900}, []Layer{{leather, 100 * Joule}}, Impact{[]Passage{{false, 100_000, 65_384, 70_000}}, 65_384, 0, 16}},
		{"a blade through leather", Blow{2000, 10, 50}, []Layer{{Armour: leather}}, Impact{[]Passage{{true, 100_000, 92_000, 70_000}}, 92_000, 0, 23}},
		{"a point right through", Blow{2000, 10, 3}, nil, Impact{nil, 100 * Joule, 15, 10}},
	}
	for _, test := range tests {
		if got := Strike(test.blow.Energy(100), test.blow.Area, test.layers, 30); !reflect.DeepEqual(got, test.want) {
			t.Errorf("%s: got %+v, want %+v", test.name, got, test.want)
		}
	}
}

func TestEachOfTheEightFiguresMatters(t *testing.T) {
	beating := func(a Armour) (total Energy) {
		layer := Layer{Armour: a}
		for _, blow := range []Blow{{1500, 10, 80}, {1500, 10, 10}, {1500, 10, 900}, {1500, 10, 900}} {
			impact := Strike(blow.Energy(100), blow.Area, []Layer{layer}, 60)
			total, layer.Wear = total+impact.body, layer.Wear+impact.Layers[0].Wear
		}
		return total
	}
	for i := range reflect.TypeFor[Armour]().NumField() {
		better := leather
		figure := reflect.ValueOf(&better).Elem().Field(i)
		figure.SetInt(2 * figure.Int())
		if beating(better) >= beating(leather) {
			t.Errorf("twice the %s protects no better", reflect.TypeFor[Armour]().Field(i).Name)
		}
	}
}

func TestEnergyNeverRisesAndFasterNeverCarriesLess(t *testing.T) {
	r := rand.New(rand.NewPCG(8, 8))
	for range 3000 {
		layers := make([]Layer, r.IntN(4))
		for i := range layers {
			layers[i] = Layer{Armour{r.IntN(101), r.IntN(20), r.IntN(2000), r.IntN(5000), r.IntN(100), r.IntN(30), r.IntN(5000), 1 + r.IntN(800)}, Energy(r.IntN(400)) * Joule}
		}
		blow, before := Blow{Mass: 1 + r.IntN(5000), Area: 1 + r.IntN(300)}, Energy(0)
		for blow.Velocity = range 60 {
			impact := Strike(blow.Energy(100), blow.Area, layers, 60)
			entering := blow.Energy(100)
			for _, p := range impact.Layers {
				if p.In != entering || p.Out > p.In {
					t.Fatalf("%+v on %+v: energy rises in %+v", blow, layers, impact)
				}
				entering = p.Out
			}
			if impact.body < before || impact.body > blow.Energy(100) || impact.Spared > 0 && impact.Damage != 20 {
				t.Fatalf("%+v on %+v: %+v, after %d from a slower blow", blow, layers, impact, before)
			}
			before = impact.body
		}
	}
}
