package scene

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"testing"
	"time"

	"golang.org/x/image/draw"

	"latchkey/world/worldtest"
)

var (
	update = flag.Bool("update", false, "rewrite the golden images in testdata")
	retake = flag.Bool("retake", false, "retake the recording and the screenshot in docs/images")
)

func poseManor(w *window) {
	for _, line := range worldtest.Walkthrough(w.t, "manor") {
		w.say(line)
		if w.headless.room() == "Ballroom" {
			return
		}
	}
}

// waitUntilStill returns the screen once it has stopped changing.
func (w *window) waitUntilStill() (shot *image.RGBA) {
	w.t.Helper()
	shot, since := w.screenshot(w.t), time.Now()
	w.waitFor("a still screen", func() bool {
		if now := w.screenshot(w.t); !bytes.Equal(now.Pix, shot.Pix) {
			shot, since = now, time.Now()
		}
		return time.Since(since) > 2*time.Second
	})
	return shot
}

func writePNG(t *testing.T, path string, picture image.Image) {
	t.Helper()
	var data bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&data, picture)
	if err == nil {
		err = os.WriteFile(path, data.Bytes(), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestScreenshots(t *testing.T) {
	if !*retake {
		t.Skip("-retake rewrites docs/images")
	}
	t.Run("play", recordPlay)
	t.Run("manor", func(t *testing.T) {
		w := openWindow(t, "manor", true)
		poseManor(w)
		writePNG(t, "../docs/images/manor.png", w.waitUntilStill())
	})
}

// shrunk blurs away what differs between renderers, such as the edges of letters.
func shrunk(picture image.Image) *image.RGBA {
	small := image.NewRGBA(image.Rect(0, 0, 160, 90))
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Bounds(), draw.Src, nil)
	return small
}

// alike allows for a moved chair or a reworded line, but not for a missing room or panel.
func alike(a, b *image.RGBA) bool {
	const noticeable, mostPercent = 16, 3
	differing := 0
	for i := range a.Pix {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > noticeable {
			differing++
		}
	}
	return differing*100 <= mostPercent*len(a.Pix)*3/4 // alpha never differs
}

func (w *window) mustLookLike(name string) {
	w.t.Helper()
	path := "testdata/" + name + ".png"
	if *update {
		writePNG(w.t, path, shrunk(w.waitUntilStill()))
	}
	data, err := os.ReadFile(path)
	if err != nil {
		w.t.Fatal(err)
	}
	golden, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		w.t.Fatal(err)
	}
	want := shrunk(golden)
	w.waitFor("the screen to look like "+path+" (-update accepts a new look)", func() bool { return alike(shrunk(w.screenshot(w.t)), want) })
}

func TestTheMainScreensKeepTheirLook(t *testing.T) {
	w := openWindow(t, "", true)
	w.mustLookLike("title")
	w.click(middle(w.headless.control("example").Box))
	w.say("go N", "take key", "go E", "open S", "go S")
	w.mustLookLike("play")
	w.click(middle(w.headless.control("Menu").Box))
	w.mustLookLike("pause")
	w.click(middle(w.headless.control("Map").Box))
	w.mustLookLike("map")
}
