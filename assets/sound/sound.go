// Package sound synthesises the game's effects and music from text scores.
package sound
