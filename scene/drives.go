//go:build !js && !windows

package scene

// drives returns none, since every disk is somewhere under the one root.
func drives() []string { return nil }
