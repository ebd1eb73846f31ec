package scene

import (
	"latchkey/assets/sound"
	"latchkey/render/ui"
	"latchkey/scene/store"
)

func (a *app) settingsDialog() *dialog {
	s := &a.settings
	heard := func() {
		a.keepSettings()
		a.speaker.Play(sound.Take)
	}
	// The text size changes by buttons, since a slider would move under the hand that drags it.
	resize := func(label string, by int) ui.Button {
		b := ui.Button{Label: label}
		b.Press = func() {
			s.TextSize = min(max(s.TextSize+by, store.SmallestText), store.LargestText)
			a.keepSettings()
		}
		return b
	}
	return &dialog{width: 420, fill: func(c *ui.Column) {
		c.Say("Settings", ui.Heading(), ui.Left)
		c.Slider(c.Row(40), "Volume", &s.Volume, 0, 100, heard)
		c.Slider(c.Row(40), "Effects", &s.EffectsVolume, 0, 100, heard)
		c.Slider(c.Row(40), "Music", &s.MusicVolume, 0, 100, a.keepSettings)
		c.Toggle(c.Row(40), "Mute", &s.Mute, a.keepSettings)
		c.Stepper(c.Row(40), "Text size", s.TextSize, resize("Smaller", -10), resize("Larger", 10))
		c.Toggle(c.Row(40), "Reduced motion", &s.ReducedMotion, a.keepSettings)
		c.Toggle(c.Row(40), "Lasers wait for me", &s.TurnsWait, a.keepSettings)
		c.Toggle(c.Row(40), "Full screen", &s.FullScreen, a.keepSettings)
		c.Buttons(ui.Button{Label: "Done", Primary: true, Press: a.pop})
	}}
}

func (a *app) applySettings() {
	s := a.settings
	if s.Mute {
		s.Volume = 0
	}
	const whole = 100 * 100
	a.speaker.SetVolume(float64(s.Volume*s.EffectsVolume)/whole, float64(s.Volume*s.MusicVolume)/whole)
}

// keepSettings applies the settings and writes them. They hold for this run
// whether or not that works, so a failure is told only once.
func (a *app) keepSettings() {
	a.applySettings()
	err := a.Store.ChangeSettings(a.keptSettings, a.settings)
	if err == nil || store.KeptAside(err) {
		a.keptSettings = a.settings
	}
	if err != nil && !a.settingsLost {
		a.settingsLost = !store.KeptAside(err)
		a.complain("Settings not kept", err)
	}
}
