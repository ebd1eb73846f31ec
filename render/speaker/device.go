package speaker

import (
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"latchkey/assets/sound"
)

// startPlayer opens the device and connects a mixer to it. In a browser it
// blocks until the first click, tap or key.
func startPlayer(from *requests) (*oto.Player, error) {
	hushDrivers()
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sound.SampleRate,
		ChannelCount:    2,
		Format:          oto.FormatFloat32LE,
		BufferSize:      bufferTime(),
		ApplicationName: "Latchkey",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	if err := device.Err(); err != nil {
		return nil, err
	}
	followPage(device)
	library, err := sound.Load()
	if err != nil {
		return nil, err
	}

	player := device.NewPlayer(newMixer(library, from))
	// By default oto reads half a second ahead, and effects would be that late.
	// One device buffer is the least that can answer any single pull.
	player.SetBufferSize(int(bufferTime()*sound.SampleRate/time.Second) * frameBytes)
	player.Play()
	return player, nil
}

// bufferTime trades the delay of effects against gaps and wake-ups.
func bufferTime() time.Duration {
	if runtime.GOOS == "js" {
		return 60 * time.Millisecond // the one thread also has frames to draw
	}
	return 40 * time.Millisecond
}
