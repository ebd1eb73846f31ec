package scene

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"latchkey/input"
	"latchkey/render"
	"latchkey/render/speaker"
	"latchkey/render/ui"
)

// NoDisplayError says that the window never opened.
type NoDisplayError struct{ cause error }

func (e *NoDisplayError) Error() string {
	return fmt.Sprintf("no window could be opened (%v)", e.cause)
}

func describeWindow() {
	ebiten.SetWindowTitle("Latchkey")
	ebiten.SetWindowSize(1280, 720)
	ebiten.SetWindowSizeLimits(320, 320, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false)
	// Animation goes by the clock, so one update a frame is enough, and a slow frame brings no burst of them.
	ebiten.SetTPS(ebiten.SyncWithFPS)
}

// Run opens the window and plays until it is closed.
func Run(config Config) error {
	describeWindow()
	e := &engine{config: config}
	err := ebiten.RunGameWithOptions(e, &ebiten.RunGameOptions{X11ClassName: "Latchkey", X11InstanceName: "latchkey"})
	if e.app == nil && err != nil {
		return &NoDisplayError{err}
	}
	if e.app != nil {
		e.app.leaveHouse()
	}
	return err
}

// engine fits the app to Ebitengine.
type engine struct {
	config     Config
	app        *app // made on the first tick, so that nothing is said or kept unless a window opens
	reader     input.Reader
	window     render.Window
	painted    *ui.Sheet
	size       image.Point
	density    float64
	fullScreen bool
}

func (e *engine) Update() error {
	if e.app == nil {
		e.app = newApp(e.config, speaker.Open())
		setWindowIcon()
	}
	a := e.app
	a.resize(e.size, e.density)
	if files := ebiten.DroppedFiles(); files != nil {
		a.receive(files)
	}
	a.update(e.reader.Read(e.density))
	if e.fullScreen != a.settings.FullScreen {
		e.fullScreen = a.settings.FullScreen
		ebiten.SetFullscreen(e.fullScreen)
	}
	select {
	case <-e.config.Stop:
		return ebiten.Termination
	default:
	}
	if a.quitting || ebiten.IsWindowBeingClosed() {
		return ebiten.Termination
	}
	return nil
}

func (e *engine) Draw(screen *ebiten.Image) {
	if e.app == nil {
		return
	}
	if sheet := e.app.view(); sheet != e.painted || e.window.Lost(screen) {
		e.window.Paint(screen, sheet)
		e.painted = sheet
	}
}

// LayoutF makes the screen as many pixels as the device has, so that text is sharp.
func (e *engine) LayoutF(width, height float64) (float64, float64) {
	e.density = pixelDensity()
	e.size = image.Pt(int(math.Round(width*e.density)), int(math.Round(height*e.density)))
	return float64(e.size.X), float64(e.size.Y)
}

// Layout is never called, since there is LayoutF.
func (e *engine) Layout(width, height int) (int, int) { return width, height }
