package sound

import (
	"slices"
	"testing"
)

func steps() []Effect {
	return []Effect{StepWood, StepStone, StepSoft, StepGrass}
}

func actions() []Effect {
	return []Effect{
		DoorOpen, DoorClose, Rattle, Unlock, Lock, Stairs, Archway, Take, Drop, Page, Eat, Drink,
		LidOpen, LidClose, Use, Reveal, Beep, Refuse, Click, Undo, Saved, Hint, Win, Lose,
		Push, Plate, Fill, Pickup, Power, Speed, Burn, Fall, Shock, Cleared,
		Hit, Hurt, Shoot, Throw, Equip, Wake, Alert, Down, Strike, Douse,
		ArcadeCoin, ArcadeMarch1, ArcadeMarch2, ArcadeMarch3, ArcadeMarch4, ArcadeShot, ArcadeHit,
		ArcadeChip, ArcadeSaucer, ArcadePrize, ArcadeCrash, ArcadeClear, ArcadeOver,
	}
}

func TestEveryEffectHasAScoreAndEveryScoreAnEffect(t *testing.T) {
	library, all := load(t), append(steps(), actions()...)
	for _, effect := range all {
		if len(library.Clip(effect)) == 0 {
			t.Errorf("%s has no score", effect)
		}
	}
	for effect := range library.effects {
		if !slices.Contains(all, effect) {
			t.Errorf("the score %s is never played", effect)
		}
	}
}

func TestEveryTakeIsClean(t *testing.T) {
	for effect, score := range load(t).effects {
		for take := range score.takes {
			clip := score.render(take)
			if got := peak(clip); !(got > amplitude(-30) && got < amplitude(-6)) {
				t.Errorf("%s, take %d: peak %.3f is not between -30 and -6 dB", effect, take, got)
			}
			if clip[0] != 0 || clip[len(clip)-1] != 0 {
				t.Errorf("%s, take %d: starts or ends with a jump", effect, take)
			}
			if got := offset(clip); got > amplitude(-80) {
				t.Errorf("%s, take %d: offset %g", effect, take, got)
			}
		}
	}
}

func TestStepsAreQuieterThanActions(t *testing.T) {
	library := load(t)
	for _, step := range steps() {
		loudness := library.effects[step].render(0).loudness()
		for _, action := range actions() {
			if loudness >= library.Clip(action).loudness() {
				t.Errorf("%s is as loud as %s", step, action)
			}
		}
	}
}

func TestNoStepSoundsLikeTheOneBefore(t *testing.T) {
	library := load(t)
	for _, step := range steps() {
		var before Clip
		for range 30 {
			clip := library.Clip(step)
			if slices.Equal(clip, before) {
				t.Fatalf("%s repeats itself", step)
			}
			before = clip
		}
	}
}

func TestEffectsAreMadeOnFirstUseAndKept(t *testing.T) {
	library := load(t)
	for effect, score := range library.effects {
		if slices.ContainsFunc(score.takes, func(take Clip) bool { return take != nil }) {
			t.Errorf("%s was made by Load", effect)
		}
	}
	if first, second := library.Clip(Win), library.Clip(Win); &first[0] != &second[0] {
		t.Error("an effect was made twice")
	}
}
