package scene

import (
	"encoding/json"
	"io"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/houses"
	"latchkey/scene/internal/speed"
	"latchkey/scene/session"
	"latchkey/scene/store"
	"latchkey/world/house/sample"
	"latchkey/world/load"
)

// scenarioVariable makes the test binary a measured game, since a process can open only one window.
// It is "idle", "dark", or the number of rooms in a house to walk in.
const scenarioVariable = "LATCHKEY_SPEED_SCENARIO"

// measured is the game's engine, with a meter and maybe a player who never stops walking.
type measured struct {
	*engine
	meter speed.Meter
	route []string
	legs  int
}

func (m *measured) Update() error {
	if err := m.meter.Tick(); err != nil {
		return err
	}
	if len(m.route) > 0 && m.app != nil && m.app.playing.stage.Backlog() == 0 {
		m.app.playing.submit(m.route[m.legs%len(m.route)])
		m.legs++
	}
	return m.engine.Update()
}

func (m *measured) Draw(screen *ebiten.Image) {
	before := m.painted
	m.engine.Draw(screen)
	if m.painted != before {
		m.meter.Painted()
	}
}

func measureGame(scenario string) (err error) {
	m := &measured{engine: &engine{config: Config{Store: store.New(store.UserDrive()), Transcript: io.Discard}}}
	if rooms, _ := strconv.Atoi(scenario); rooms > 0 {
		m.route = []string{"go E", "go S", "go W", "go N"}
		m.config.House, err = load.Read("grid", "grid.house", strings.NewReader(sample.Grid(rooms)))
	} else if scenario == "dark" {
		m.route = []string{"take lamp", "light lamp", "go E", "go S", "go W", "go N", "go E", "go S", "go W", "go N"}
		text := regexp.MustCompile(`(?m)^room Room_[1-3]$`).ReplaceAllString(sample.Grid(4), "$0 light=dark") + "item lamp Room_0 USE light\n"
		m.config.House, err = load.Read("dark", "dark.house", strings.NewReader(text))
	} else {
		example, _ := houses.Named("example")
		m.config.House, err = session.Shipped(example)
	}
	if err != nil {
		return err
	}
	describeWindow()
	return ebiten.RunGame(m)
}

// best is the best of each figure over several runs, which is the least disturbed by other work.
type best struct{ fps, load, frameCost, firstFrame float64 }

func newBest() *best { return &best{0, math.Inf(1), math.Inf(1), math.Inf(1)} }

func (so *best) run(b *testing.B, d display, program, scenario string) {
	b.Helper()
	cmd := d.command(b, program)
	cmd.Env = append(cmd.Env, scenarioVariable+"="+scenario, "LATCHKEY_DATA_DIR="+b.TempDir())
	cmd.Stderr = os.Stderr
	started := time.Now()
	var f speed.Figures
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &f)
	}
	if err != nil {
		b.Fatal(err)
	}
	so.fps = max(so.fps, float64(f.Frames)/f.Wall.Seconds())
	so.load = min(so.load, f.CPU.Seconds()/f.Wall.Seconds())
	so.frameCost = min(so.frameCost, 1000*f.CPU.Seconds()/float64(f.Frames))
	so.firstFrame = min(so.firstFrame, 1000*f.FirstFrame.Sub(started).Seconds())
}

// BenchmarkWindow runs the game by turns with a bare program, and reports the ratios in docs/speed.md.
func BenchmarkWindow(b *testing.B) {
	d, yardstick := newDisplay(b), built(b, "latchkey/scene/internal/speed/bare")
	bare, idle, small, large, dark := newBest(), newBest(), newBest(), newBest(), newBest()
	for b.Loop() {
		bare.run(b, d, yardstick, "")
		idle.run(b, d, os.Args[0], "idle")
		small.run(b, d, os.Args[0], "4")
		dark.run(b, d, os.Args[0], "dark")
		large.run(b, d, os.Args[0], "10000")
	}
	b.Logf("walking %.1f fps, by lamplight %.1f, bare %.1f; idle %.3f cores, bare %.3f; a frame %.1f ms of CPU in 10,000 rooms, %.1f in four; first frame %.0f ms, bare %.0f",
		small.fps, dark.fps, bare.fps, idle.load, bare.load, large.frameCost, small.frameCost, idle.firstFrame, bare.firstFrame)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(small.fps/bare.fps, "walking-fps/bare")
	b.ReportMetric(dark.fps/bare.fps, "lamplit-fps/bare")
	b.ReportMetric(idle.load/bare.load, "idle-cpu/bare")
	b.ReportMetric(large.frameCost/small.frameCost, "large-frame/small")
	b.ReportMetric(idle.firstFrame/bare.firstFrame, "first-frame/bare")
}
