package sound

// Effect is a short sound that answers something the player did.
type Effect string

// The effects. Each value is the effect's name in scores/effects.score.
const (
	StepWood  Effect = "step_wood"
	StepStone Effect = "step_stone"
	StepSoft  Effect = "step_soft"
	StepGrass Effect = "step_grass"
	DoorOpen  Effect = "door_open"
	DoorClose Effect = "door_close"
	Rattle    Effect = "rattle" // a locked door
	Unlock    Effect = "unlock"
	Lock      Effect = "lock"
	Stairs    Effect = "stairs"
	Archway   Effect = "archway"
	Take      Effect = "take"
	Drop      Effect = "drop"
	Page      Effect = "page"
	Eat       Effect = "eat"
	Drink     Effect = "drink"
	LidOpen   Effect = "lid_open"
	LidClose  Effect = "lid_close"
	Use       Effect = "use"
	Reveal    Effect = "reveal"
	Beep      Effect = "beep" // a keypad key
	Refuse    Effect = "refuse"
	Click     Effect = "click" // a menu
	Undo      Effect = "undo"
	Saved     Effect = "saved"
	Hint      Effect = "hint"
	Win       Effect = "win"
	Lose      Effect = "lose"

	Push    Effect = "push"
	Plate   Effect = "plate" // a block covers one
	Fill    Effect = "fill"  // a block plugs a pit
	Pickup  Effect = "pickup"
	Power   Effect = "power"
	Speed   Effect = "speed" // a speed pad
	Burn    Effect = "burn"  // the laser destroys something
	Fall    Effect = "fall"
	Shock   Effect = "shock"   // a hazard block is touched
	Cleared Effect = "cleared" // a block room is solved
)

// The effects of dark houses, which are in scores/night.score.
const (
	Hit    Effect = "hit"  // a blow lands on a creature
	Hurt   Effect = "hurt" // a blow lands on the player
	Shoot  Effect = "shoot"
	Throw  Effect = "throw"
	Equip  Effect = "equip"
	Wake   Effect = "wake"
	Alert  Effect = "alert"  // a creature sees the player
	Down   Effect = "down"   // a creature is knocked out
	Strike Effect = "strike" // a match
	Douse  Effect = "douse"
)

// The effects of the arcade cabinet, which are in scores/arcade.score.
const (
	ArcadeCoin   Effect = "arcade_coin"
	ArcadeMarch1 Effect = "arcade_march_1"
	ArcadeMarch2 Effect = "arcade_march_2"
	ArcadeMarch3 Effect = "arcade_march_3"
	ArcadeMarch4 Effect = "arcade_march_4"
	ArcadeShot   Effect = "arcade_shot"
	ArcadeHit    Effect = "arcade_hit"
	ArcadeChip   Effect = "arcade_chip"
	ArcadeSaucer Effect = "arcade_saucer"
	ArcadePrize  Effect = "arcade_prize"
	ArcadeCrash  Effect = "arcade_crash"
	ArcadeClear  Effect = "arcade_clear"
	ArcadeOver   Effect = "arcade_over"
)
