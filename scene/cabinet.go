package scene

import (
	"cmp"
	"slices"
	"time"

	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/render/arcade"
	"latchkey/render/ui"
	"latchkey/scene/store"
	"latchkey/world/invaders"
)

// cabinet is the screen of the arcade machine.
type cabinet struct {
	app   *app
	visit *cabinetVisit // nil if the player came from the title screen
	game  *invaders.Game
	stick joystick
	voice arcade.Voice

	owed   time.Duration // that has passed, and is too short for a tick
	played time.Duration // in this real game
	// cooldown is how much longer the buttons are out of use after a game. It
	// lasts while the player goes on firing, so that no shot starts another.
	cooldown time.Duration
	news     string // of the last real game, or before it what the cabinet says

	screen   *arcade.Screen
	painted  int // the screen's version
	scroller ui.Scroller
}

// openCabinet shows the machine in attract mode.
func (a *app) openCabinet(visit *cabinetVisit) *cabinet {
	records, err := a.Store.Records()
	c := &cabinet{app: a, visit: visit, game: invaders.New(a.seed(), records.Arcade.HighScore), screen: arcade.NewScreen()}
	a.show(c)
	a.speaker.SetTune(sound.Silence)
	a.complain("Records", err)
	return c
}

func (c *cabinet) inPlay() bool { return c.game.View().Mode == invaders.Playing }

// wantsKeys reports whether arrows and Space are the game's, and not a menu's.
func (c *cabinet) wantsKeys() bool { return c.inPlay() || c.cooldown > 0 }

func (c *cabinet) insertCoin() {
	c.game.InsertCoin()
	c.stick, c.played, c.news = joystick{}, 0, ""
	c.app.speaker.Play(sound.ArcadeCoin)
}

func (c *cabinet) update(f input.Frame) bool {
	// After a stall the game goes on from where it was, and does not race to catch up.
	const longestFrame = 250 * time.Millisecond
	elapsed := min(f.Elapsed, longestFrame)
	back, pause := slices.Contains(f.Keys, input.Back), slices.Contains(f.Keys, input.Pause)
	switch {
	case len(c.app.dialogs) > 0:
		return false
	case c.inPlay() && (pause || back && f.Device != input.Gamepad):
		c.pause()
		return true
	case c.inPlay():
		c.stick.read(f, c.app.view(), c.screenBox(c.app.view()))
		c.played += elapsed
	case back:
		c.leave()
		return true
	case pause:
		c.insertCoin()
	default:
		wasCooling := c.cooldown > 0
		c.cooldown -= elapsed
		if wasCooling && isFiring(f) {
			c.cooldown = max(c.cooldown, afterLastShot)
		}
		if c.app.settings.ReducedMotion {
			return wasCooling
		}
	}
	return c.run(elapsed)
}

const afterGameOver, afterLastShot = time.Second, 600 * time.Millisecond

func isFiring(f input.Frame) bool {
	return f.Using || f.Pressing || slices.Contains(f.Keys, input.Use) || len(f.Gestures) > 0
}

// pause stops a real game behind its menu.
func (c *cabinet) pause() {
	if c.inPlay() && len(c.app.dialogs) == 0 {
		c.app.push(c.pauseDialog())
	}
}

// run gives the game the ticks that are due, and reports whether there were any.
func (c *cabinet) run(elapsed time.Duration) (ticked bool) {
	const period = time.Second / invaders.TicksPerSecond
	for c.owed += elapsed; c.owed >= period; c.owed -= period {
		counts := c.inPlay() // the robot plays in silence
		for _, event := range c.game.Tick(c.stick.controls(c.game)) {
			if counts {
				c.react(event)
			}
		}
		ticked = true
	}
	return ticked
}

func (c *cabinet) react(event invaders.Event) {
	c.app.speaker.Play(c.voice.Effect(event))
	switch event {
	case invaders.GameOver:
		c.cooldown = afterGameOver
		c.finish()
	case invaders.PlayerLost, invaders.FleetCleared:
		c.keepScore()
	default:
	}
}

// keepScore guards a game in progress against being closed without a word. Trouble is told of when it ends.
func (c *cabinet) keepScore() {
	_ = c.app.Store.KeepArcadeScore(c.game.View().Score)
}

// giveUp ends any real game where it stands. Its score counts.
func (c *cabinet) giveUp() {
	if c.inPlay() {
		c.game.GiveUp()
		c.finish()
	}
}

// finish keeps the score of a real game, and tells the house of it.
func (c *cabinet) finish() {
	score := c.game.View().Score
	c.news = scoreNews(score, c.game.View().HighScore)
	if c.visit != nil && c.visit.report(score) {
		c.news += " Something has happened in the house."
	}
	result := store.Finish{TimePlayed: int(c.played / time.Second), TimeJSONMade: time.Now().Unix(), GameName: arcadeTitle, Score: score}
	c.app.complain("Your score cannot be kept", cmp.Or(c.app.Store.KeepArcadeScore(score), c.app.Store.KeepResult(store.NewResultID(), result)))
}

func (c *cabinet) leave() {
	if c.visit == nil {
		c.app.toTitle()
	} else {
		c.app.show(c.visit.play)
	}
}
