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

func (desktop) Deliver(*input.Frame)       {}
func (desktop) Mirror(*ui.Sheet)           {}
func (desktop) Announce(prose.Line)        {}
func (desktop) TitleButtons() []ui.Button  { return nil }
func (desktop) PauseButtons() []ui.Button  { return nil }
func (desktop) DescribeStorage(*ui.Column) {}
func (desktop) CanQuit() bool              { return true }
