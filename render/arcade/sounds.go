package arcade

import (
	"latchkey/assets/sound"
	"latchkey/world/invaders"
)

// Voice picks the sounds of a game. The fleet marches to a tune of four notes.
type Voice struct{ steps int }

// Effect returns the sound of an event.
func (v *Voice) Effect(event invaders.Event) sound.Effect {
	if event == invaders.Marched {
		tune := [...]sound.Effect{sound.ArcadeMarch1, sound.ArcadeMarch2, sound.ArcadeMarch3, sound.ArcadeMarch4}
		v.steps++
		return tune[(v.steps-1)%len(tune)]
	}
	return [...]sound.Effect{
		invaders.Fired:        sound.ArcadeShot,
		invaders.InvaderHit:   sound.ArcadeHit,
		invaders.ShieldHit:    sound.ArcadeChip,
		invaders.SaucerHummed: sound.ArcadeSaucer,
		invaders.SaucerHit:    sound.ArcadePrize,
		invaders.PlayerLost:   sound.ArcadeCrash,
		invaders.FleetCleared: sound.ArcadeClear,
		invaders.GameOver:     sound.ArcadeOver,
	}[event]
}
