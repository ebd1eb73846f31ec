//go:build !js

package scene

import (
	"latchkey/input"
	"latchkey/render/prose"
	"latchkey/render/ui"
)

// desktop is the host of a native window, which adds nothing.
type desktop struct{}

func newHost(*app) host { return desktop{} }

func (desktop) deliver(*input.Frame)      {}
func (desktop) mirror(*ui.Sheet)          {}
func (desktop) announce(prose.Line)       {}
func (desktop) buttons(*play) []ui.Button { return nil }
func (desktop) canQuit() bool             { return true }
