package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"latchkey/world/worldtest"
)

func TestFirefox(t *testing.T) { playAndWrite(t, startFirefox) }

func TestWebKit(t *testing.T) { playAndWrite(t, startWebKit) }

// playAndWrite wins the cottage, adds rooms by clicking, and keeps a draft across a reload.
func playAndWrite(t *testing.T, start func(*testing.T) driver) {
	const inAHouse = `document.title.includes("·")`
	site := hostSite(t)
	b := drivenTab{t, start(t)}
	t.Cleanup(func() { b.shoot("last") })
	b.send(navigate, object{"url": site + "nothing"}, nil) // a page of the site, to reach its storage
	b.run(thriftySettings, nil)
	b.send(navigate, object{"url": site}, nil)
	b.waitForGame()
	b.checkThatItIsDrawn()
	b.shoot("title")

	b.click(button("cottage"))
	b.waitFor(inAHouse)
	lines := worldtest.Walkthrough(t, "cottage")
	for _, line := range lines {
		b.keys(line + "\n")
	}
	b.waitFor(`document.getElementById("reply").textContent.includes("You win")`)
	var given []string
	b.run(`return [...document.getElementById("history").children].map(p => p.textContent).filter(s => s.startsWith("> ")).map(s => s.slice(2))`, &given)
	if len(given) == 0 || len(given) > len(lines) || !slices.Equal(given, lines[len(lines)-len(given):]) {
		t.Errorf("the game's last commands were %q, want the end of %q", given, lines)
	}
	b.shoot("won")
	b.reload()

	const added = "# kept"
	b.choose(button("Write a house"))
	b.addRoom("east of Kitchen", "Pantry")
	b.addRoom("south of Pantry", "Cellar")
	b.shoot("built")
	b.click("#draft")
	b.run(`const draft = document.getElementById("draft"); draft.selectionStart = draft.selectionEnd = draft.value.length`, nil)
	b.keys("\n" + added + "\n")
	var draft string
	b.run(`return document.getElementById("draft").value`, &draft)
	if !strings.Contains(draft, "\n"+added+"\n") {
		t.Fatalf("the typing is not in the draft:\n%s", draft)
	}
	b.reload()
	b.waitFor(`document.getElementById("draft").value === %q`, draft)
	b.waitFor(inAHouse)
	b.checkForFaults()
}

// drivenTab is a page in a browser that speaks WebDriver. Its keys and clicks are real events.
type drivenTab struct {
	*testing.T
	driver driver
}

func (b drivenTab) send(c driverCommand, params object, result any) {
	b.Helper()
	answer, err := b.driver(c, params)
	must(b.T, err)
	if result != nil {
		must(b.T, json.Unmarshal(answer, result))
	}
}

func (b drivenTab) run(script string, result any) {
	b.Helper()
	b.send(executeScript, object{"script": script, "args": []string{}}, result)
}

// waitFor waits for a JavaScript expression to be truthy.
func (b drivenTab) waitFor(format string, args ...any) {
	b.Helper()
	condition := fmt.Sprintf(format, args...)
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		var holds bool
		b.run("return !!("+condition+")", &holds)
		if holds {
			return
		}
	}
	var words string
	b.run(`return ["loading-note", "reply", "controls"].map(id => document.getElementById(id).textContent).join("\n")`, &words)
	b.Fatalf("gave up waiting for %s\n%s", condition, words)
}

func (b drivenTab) waitForGame() {
	b.Helper()
	b.run(`window.faults = [];
		for (const kind of ["error", "unhandledrejection"]) window.addEventListener(kind, e => window.faults.push(String(e.message ?? e.reason)))`, nil)
	b.waitFor(`document.getElementById("loading").hidden`)
}

func (b drivenTab) checkForFaults() {
	b.Helper()
	var faults []string
	b.run(`return window.faults`, &faults)
	for _, fault := range faults {
		b.Error("a script threw:", fault)
	}
}

func (b drivenTab) reload() {
	b.Helper()
	b.checkForFaults()
	b.send(refresh, object{}, nil)
	b.waitForGame()
}

// choose presses a button as a screen reader does, which needs no scrolling to it.
func (b drivenTab) choose(selector string) {
	b.Helper()
	b.waitFor(`document.querySelector(%q)?.focus() ?? document.activeElement.matches(%[1]q)`, selector)
	b.keys("\n")
}

func (b drivenTab) click(selector string) {
	b.Helper()
	b.waitFor(`document.querySelector(%q)?.checkVisibility()`, selector)
	var box image.Point
	b.run(fmt.Sprintf(`const box = document.querySelector(%q).getBoundingClientRect();
		return {X: Math.round(box.x + box.width / 2), Y: Math.round(box.y + box.height / 2)}`, selector), &box)
	b.act("pointer", object{"type": "pointerMove", "x": box.X, "y": box.Y}, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
}

func (b drivenTab) addRoom(where, name string) {
	b.Helper()
	wall := labelled("Add a room " + where)
	b.waitFor(`document.getElementById("findings").ariaBusy === "false" && document.querySelector(%q)`, wall)
	b.run(fmt.Sprintf(`document.querySelector(%q).scrollIntoView({block: "center", inline: "center"})`, wall), nil)
	b.click(wall)
	b.waitFor(`document.activeElement.value === "New room"`)
	b.keys(name + "\n")
	b.waitFor(`document.getElementById("draft").value.includes(%q)`, "\nroom "+name+"\n")
}

func (b drivenTab) keys(text string) {
	b.Helper()
	const enter = "\ue006"
	var actions []object
	for _, key := range strings.ReplaceAll(text, "\n", enter) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	b.act("key", actions...)
}

func (b drivenTab) act(device string, actions ...object) {
	b.Helper()
	b.send(performActions, object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (b drivenTab) screenshot() (file []byte) {
	b.Helper()
	b.send(takeScreenshot, object{"full": false}, &file)
	return file
}

// checkThatItIsDrawn looks at the canvas, since the page's buttons would work over a blank one.
func (b drivenTab) checkThatItIsDrawn() {
	b.Helper()
	const enough = 50
	colours := map[color.Color]bool{}
	for deadline := time.Now().Add(patience); len(colours) < enough; {
		if time.Now().After(deadline) {
			b.Fatalf("the page has %d colours", len(colours))
		}
		shot, err := png.Decode(bytes.NewReader(b.screenshot()))
		must(b.T, err)
		for y := range shot.Bounds().Dy() {
			for x := range shot.Bounds().Dx() {
				colours[shot.At(x, y)] = true
			}
		}
	}
}

// shoot keeps a screenshot, if LATCHKEY_SHOTS names a folder for them.
func (b drivenTab) shoot(name string) {
	b.Helper()
	if dir := os.Getenv("LATCHKEY_SHOTS"); dir != "" {
		must(b.T, os.MkdirAll(dir, 0o700))
		must(b.T, os.WriteFile(filepath.Join(dir, b.Name()+"-"+name+".png"), b.screenshot(), 0o600))
	}
}
