package decor

import (
	"fmt"

	"latchkey/world/house"
	"latchkey/world/house/syntax"
)

// Check warns of each theme, style=, icon= and look= of a house that names nothing in the catalogue.
func (t *Theme) Check(h *house.House) (diagnostics []house.Diagnostic) {
	c := t.catalogue
	warn := func(at syntax.Span, option string, name house.Name, example string) {
		message := fmt.Sprintf("%q is ignored: there is no such picture; try a commoner word, as in %[2]s=%[3]s", option+"="+string(name), option, example)
		diagnostics = append(diagnostics, *house.WarningAt(at, message))
	}
	if h.Theme != "" && c.themeNamed(h.Theme) == nil {
		diagnostics = append(diagnostics, *house.WarningAt(h.ThemeSource, fmt.Sprintf("there is no theme %q; there are %s", h.Theme, c.themeNames())))
	}
	for _, room := range h.Rooms {
		if room.Style != "" && t.styledKind(room.Style) == nil {
			warn(room.StyleSource, "style", room.Style, "kitchen")
		}
	}
	for _, item := range h.Items {
		if item.Art.Sprite != nil {
			continue
		}
		if item.Icon != "" && !c.iconWords.findHead(item.Icon).ok() && !c.askedWords.findHead(item.Icon).ok() && t.PieceOf(&item) == nil {
			warn(item.IconSource, "icon", item.Icon, "box")
		}
		if item.Look != "" && !isLook(item.Look) {
			warn(item.IconSource, "look", item.Look, "chef")
		}
	}
	if h.Player.Look != "" && !isLook(h.Player.Look) && h.Player.Art.Sprite == nil {
		warn(h.Player.LookSource, "look", h.Player.Look, "girl")
	}
	return diagnostics
}
