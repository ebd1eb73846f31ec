package sound

import (
	"bytes"
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

// TestExportWAVs lets whoever edits a score hear it without playing the game.
func TestExportWAVs(t *testing.T) {
	dir := os.Getenv("LATCHKEY_WAV_DIR")
	if dir == "" {
		t.Skip("set LATCHKEY_WAV_DIR to write every sound there")
	}
	if err := os.MkdirAll(dir, 0o750); err != nil {
		t.Fatal(err)
	}
	library := load(t)
	for effect, score := range library.effects {
		writeWAV(t, filepath.Join(dir, string(effect)+".wav"), 1, score.render(0))
	}
	for tune, score := range library.tunes {
		pastTheLoop := score.length + frames(10)
		writeWAV(t, filepath.Join(dir, string(tune)+".wav"), 2, record(score, pastTheLoop))
	}
}

func writeWAV(t *testing.T, path string, channels uint16, samples any) {
	t.Helper()
	const floatFormat, sampleBytes = 3, 4
	size := uint32(binary.Size(samples))
	var file bytes.Buffer
	for _, field := range []any{
		[]byte("RIFF"), 38 + size, []byte("WAVEfmt "), uint32(18),
		uint16(floatFormat), channels, uint32(SampleRate), uint32(channels) * SampleRate * sampleBytes,
		channels * sampleBytes, uint16(8 * sampleBytes), uint16(0),
		[]byte("data"), size, samples,
	} {
		if err := binary.Write(&file, binary.LittleEndian, field); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(path, file.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
}
