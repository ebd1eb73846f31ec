//go:build !unix

package terminal

import "os"

// Only Unix has shells that suspend a job.

func (*rawMode) suspend() {}

func notifyOfResuming(chan<- os.Signal) {}
