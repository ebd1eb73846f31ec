//go:build !js

package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
)

// interruption turns a signal that would end the program at once into a request
// to stop, so that the game is kept and the terminal is left as it was.
type interruption struct {
	stop   chan struct{}
	signal syscall.Signal // set before stop is closed
}

func catchSignals() *interruption {
	i := &interruption{stop: make(chan struct{})}
	caught := make(chan os.Signal, 1)
	for _, ending := range [...]os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT, syscall.SIGPIPE} {
		if !signal.Ignored(ending) { // as under nohup
			signal.Notify(caught, ending)
		}
	}
	go func() {
		i.signal, _ = (<-caught).(syscall.Signal)
		signal.Stop(caught) // a second one is not kept waiting
		close(i.stop)
	}()
	return i
}

// outcome returns the exit code that shells give for the signal, if one came, or else the game's own error.
func (i *interruption) outcome(err error) error {
	const bySignal = 128
	select {
	case <-i.stop:
		return exitCode(bySignal + i.signal)
	default:
	}
	if errors.Is(err, syscall.EPIPE) { // the write can fail before its signal is delivered
		return exitCode(bySignal + syscall.SIGPIPE)
	}
	return err
}
