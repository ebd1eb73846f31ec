package store

import "reflect"

// Settings are the player's choices. Volumes and the text size are percentages.
type Settings struct {
	header
	Volume        int  `json:"volume"`
	EffectsVolume int  `json:"effectsVolume"`
	MusicVolume   int  `json:"musicVolume"`
	Mute          bool `json:"mute"`
	TextSize      int  `json:"textSize"`
	ReducedMotion bool `json:"reducedMotion"`
	FullScreen    bool `json:"fullScreen"`
	TurnsWait     bool `json:"turnsWait"`     // a laser moves only when the player does
	Taught        bool `json:"taught"`        // the first-time tips have been followed
	StorageWarned bool `json:"storageWarned"` // the author has been told that the browser may clear their drafts
}

// The range of the text size.
const (
	SmallestText = 80
	LargestText  = 150
)

const settingsName = "settings.json"

// Settings reads the settings. They are the defaults if there is an error.
func (s *Store) Settings() (Settings, error) {
	settings, err := readOver(s, settingsName, Settings{header: header{format}, Volume: 80, EffectsVolume: 100, MusicVolume: 80, TextSize: 100})
	for _, volume := range [...]*int{&settings.Volume, &settings.EffectsVolume, &settings.MusicVolume} {
		*volume = min(max(*volume, 0), 100)
	}
	settings.TextSize = min(max(settings.TextSize, SmallestText), LargestText)
	return settings, err
}

// ChangeSettings writes those settings that differ between before and after, and
// leaves the others as another sitting may have set them.
func (s *Store) ChangeSettings(before, after Settings) error {
	was, now := reflect.ValueOf(before), reflect.ValueOf(after)
	return update(s, settingsName, s.Settings, func(stored *Settings) {
		for i := range now.NumField() {
			if now.Type().Field(i).IsExported() && !now.Field(i).Equal(was.Field(i)) {
				reflect.ValueOf(stored).Elem().Field(i).Set(now.Field(i))
			}
		}
	})
}
