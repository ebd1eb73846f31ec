//go:build !linux

package speaker

// hushDrivers has nothing to do where there is no ALSA.
func hushDrivers() {}
