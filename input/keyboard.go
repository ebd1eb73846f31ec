package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

var plainKeys = map[ebiten.Key]Key{
	ebiten.KeyArrowUp: Up, ebiten.KeyArrowRight: Right, ebiten.KeyArrowDown: Down, ebiten.KeyArrowLeft: Left,
	ebiten.KeyEnter: Enter, ebiten.KeyNumpadEnter: Enter, ebiten.KeySpace: Use, ebiten.KeyEscape: Back,
	ebiten.KeyContextMenu: Verbs, ebiten.KeyTab: Tab, ebiten.KeyBackspace: Backspace, ebiten.KeyDelete: Delete,
	ebiten.KeyHome: Home, ebiten.KeyEnd: End, ebiten.KeyPageUp: PageUp, ebiten.KeyPageDown: PageDown,
	ebiten.KeyF1: Help, ebiten.KeyF2: Fold, ebiten.KeyF11: FullScreen,
}

type keyboard struct {
	pressed []ebiten.Key
	letters []rune
	pasted  chan string
}

func (k *keyboard) read(f *Frame, held map[Key]bool) {
	shift := ebiten.IsKeyPressed(ebiten.KeyShift)
	// Windows reports AltGr, which types letters, as Ctrl and Alt together.
	control := (ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)) && !ebiten.IsKeyPressed(ebiten.KeyAlt)
	k.pressed = inpututil.AppendPressedKeys(k.pressed[:0])
	for _, physical := range k.pressed {
		fresh, down := inpututil.IsKeyJustPressed(physical), inpututil.KeyPressDuration(physical) > 0
		key, known := plainKeys[physical]
		if control {
			label := labelOn(physical)
			key, known = chords[label]
			if fresh && label == "v" {
				k.paste()
			}
		}
		switch {
		case !known:
			continue
		case shift && key == Tab:
			key = BackTab
		case shift && key == Undo:
			key = Redo
		}
		held[key] = held[key] || down
		if fresh {
			f.Keys, f.Device = append(f.Keys, key), Keyboard
		}
	}
	k.letters = ebiten.AppendInputChars(k.letters[:0])
	if len(k.letters) > 0 && !control {
		f.Text, f.Device = string(k.letters), Keyboard
	}
	select {
	case text := <-k.pasted:
		f.Text += text
	default:
	}
}

// paste asks for the clipboard, which may mean starting a program, without waiting for it.
func (k *keyboard) paste() {
	if k.pasted == nil {
		k.pasted = make(chan string, 1)
	}
	go func(pasted chan<- string) { pasted <- readClipboard() }(k.pasted)
}
