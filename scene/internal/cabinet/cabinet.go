// Package cabinet is the screen of the arcade machine.
package cabinet

import (
	"cmp"
	"slices"
	"time"

	"latchkey/assets/sound"
	"latchkey/input"
	"latchkey/render/arcade"
	"latchkey/render/speaker"
	"latchkey/render/ui"
	"latchkey/scene/store"
	"latchkey/world/invaders"
)

// Host is what the cabinet needs of the program round it.
type Host interface {
	Store() *store.Store
	Speaker() *speaker.Speaker
	Device() input.Device
	ReducedMotion() bool
	View() *ui.Sheet
	Complain(heading string, err error)

	OpenMenu(fill func(*ui.Column))
	InMenu() bool
	CloseMenu()
	SettingsButton() ui.Button
	// WayOut leads back to where the player came from.
	WayOut() ui.Button
	// Report tells any house that the cabinet stands in of a score, and returns whether it won a prize.
	Report(score int) bool
}

// Screen is the machine, with its words and buttons.
type Screen struct {
	host  Host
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

// New returns the machine in attract mode.
func New(host Host, seed uint64, highScore int) *Screen {
	return &Screen{host: host, game: invaders.New(seed, highScore), screen: arcade.NewScreen()}
}

// View returns the game as it stands.
func (c *Screen) View() invaders.View { return c.game.View() }

// Say shows some words beside the game, until it ends.
func (c *Screen) Say(news string) { c.news = news }

func (c *Screen) inPlay() bool { return c.game.View().Mode == invaders.Playing }

// WantsKeys reports whether arrows and Space are the game's, and not a menu's.
func (c *Screen) WantsKeys() bool { return c.inPlay() || c.cooldown > 0 }

// InsertCoin starts a real game.
func (c *Screen) InsertCoin() {
	c.game.InsertCoin()
	c.stick, c.played, c.news = joystick{}, 0, ""
	c.host.Speaker().Play(sound.ArcadeCoin)
}

// Update takes a frame of input, and reports whether anything looks different.
func (c *Screen) Update(f input.Frame) bool {
	// After a stall the game goes on from where it was, and does not race to catch up.
	const longestFrame = 250 * time.Millisecond
	elapsed := min(f.Elapsed, longestFrame)
	back, pause := slices.Contains(f.Keys, input.Back), slices.Contains(f.Keys, input.Pause)
	switch {
	case c.host.InMenu():
		return false
	case c.inPlay() && (pause || back && f.Device != input.Gamepad):
		c.Pause()
		return true
	case c.inPlay():
		c.stick.read(f, c.host.View(), c.screenBox(c.host.View()))
		c.played += elapsed
	case back:
		c.host.WayOut().Press()
		return true
	case pause:
		c.InsertCoin()
	default:
		wasCooling := c.cooldown > 0
		c.cooldown -= elapsed
		if wasCooling && isFiring(f) {
			c.cooldown = max(c.cooldown, afterLastShot)
		}
		if c.host.ReducedMotion() {
			return wasCooling
		}
	}
	return c.run(elapsed)
}

const afterGameOver, afterLastShot = time.Second, 600 * time.Millisecond

func isFiring(f input.Frame) bool {
	return f.Using || f.Pressing || slices.Contains(f.Keys, input.Use) || len(f.Gestures) > 0
}

// Pause stops a real game behind its menu.
func (c *Screen) Pause() {
	if c.inPlay() && !c.host.InMenu() {
		c.host.OpenMenu(c.fillPauseMenu)
	}
}

// run gives the game the ticks that are due, and reports whether there were any.
func (c *Screen) run(elapsed time.Duration) (ticked bool) {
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

func (c *Screen) react(event invaders.Event) {
	c.host.Speaker().Play(c.voice.Effect(event))
	switch event {
	case invaders.GameOver:
		c.cooldown = afterGameOver
		c.finish()
	case invaders.PlayerLost, invaders.FleetCleared:
		c.KeepScore()
	default:
	}
}

// KeepScore guards a game in progress against being closed without a word. Trouble is told of when it ends.
func (c *Screen) KeepScore() {
	_ = c.host.Store().KeepArcadeScore(c.game.View().Score)
}

// GiveUp ends any real game where it stands. Its score counts.
func (c *Screen) GiveUp() {
	if c.inPlay() {
		c.game.GiveUp()
		c.finish()
	}
}

// finish keeps the score of a real game, and tells the house of it.
func (c *Screen) finish() {
	score := c.game.View().Score
	c.news = scoreNews(score, c.game.View().HighScore)
	if c.host.Report(score) {
		c.news += " Something has happened in the house."
	}
	result := store.Finish{TimePlayed: int(c.played / time.Second), TimeJSONMade: time.Now().Unix(), GameName: Title, Score: score}
	c.host.Complain("Your score cannot be kept", cmp.Or(c.host.Store().KeepArcadeScore(score), c.host.Store().KeepResult(store.NewResultID(), result)))
}
