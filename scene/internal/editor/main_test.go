package editor

import (
	"os"
	"testing"

	"latchkey/world/worldtest"
)

func TestMain(m *testing.M) {
	worldtest.FixRapidSeed()
	os.Exit(m.Run())
}
