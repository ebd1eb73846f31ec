package worldtest

import "fmt"

// Arcade returns a room with a cabinet, a coin, and a token that some score reveals.
func Arcade(score int) string {
	return fmt.Sprintf(`room Hall
item cabinet Hall STATIONARY game=invaders
item coin Hall USE insert
item token Hall MOVE hidden=yes
on score cabinet %d: reveal token
start Hall`, score)
}
