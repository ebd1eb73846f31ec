//go:build !js

package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"
)

//go:embed testdata/audit.js
var auditScript string

// audit fails the test for each fault of accessibility in the page as it stands.
func (b *tab) audit(screen string) {
	b.Helper()
	for _, fault := range b.accessibilityFaults() {
		b.Errorf("on the %s screen, %s", screen, fault)
	}
}

func (b *tab) accessibilityFaults() []string {
	b.Helper()
	faults := eval[[]string](b, "%s", auditScript)
	tree, err := chromedp.Call(b.ctx, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
	must(b.TB, err)
	for _, node := range tree.Nodes {
		if role := wordsOf(node.Role); !node.Ignored && needsName(role) && !isSpeakable(wordsOf(node.Name)) {
			source, err := chromedp.Call(b.ctx, dom.GetOuterHTML, dom.GetOuterHTMLParams{BackendNodeID: node.BackendDOMNodeID})
			must(b.TB, err)
			faults = append(faults, fmt.Sprintf("the %s %.100s has no name in words", role, source.OuterHTML))
		}
	}
	return faults
}

func needsName(role string) bool {
	return slices.Contains([]string{
		"button", "Canvas", "checkbox", "combobox", "dialog", "DisclosureTriangle", "heading", "image", "link", "listbox", "menu", "menuitem",
		"option", "progressbar", "radio", "region", "searchbox", "slider", "spinbutton", "switch", "tab", "tabpanel", "textbox",
	}, role)
}

// isSpeakable is false for a name such as × or +, which says nothing of what a control does.
func isSpeakable(name string) bool {
	return strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func wordsOf(value *accessibility.Value) (words string) {
	if value != nil {
		_ = json.Unmarshal(value.Value, &words) // a value of another kind has none
	}
	return words
}

func TestEveryScreenPassesTheAudit(t *testing.T) {
	b := newTab(t, hostSite(t))
	b.visit(b.site)
	b.audit("title")
	visit := func(id, exit string) {
		b.press(id)
		b.settle(button(exit))
		b.audit(id)
		b.press(exit)
	}
	b.tabTo("Settings")
	visit("Settings", "Done")

	b.visit(b.linkTo("room Hall\nroom Vault\ndoor N-S locked Hall Vault code=471\nitem rake Hall MOVE\nstart Hall\ngoal reach Vault\n"))
	b.press("rake")
	b.audit("house")
	visit("Map", "Close")
	b.press("Menu")
	b.audit("pause")
	visit("Help", "Done")
	b.press("Resume", "N")
	b.until("the keypad", b.inMenu)
	b.audit("keypad")
	b.say("471")
	b.hears("You win")
	b.audit("won")
}

func TestTheAuditFindsFaults(t *testing.T) {
	b := newTab(t, "data:")
	b.do(chromedp.Navigate("data:text/html," + url.PathEscape(`<style>button { padding: 12px }</style>
		<p id="faint" style="color: #999">Faint</p> <p id="faint">Twin</p> <ul><p>Stray</p></ul>
		<button id="tiny" style="padding: 0; width: 20px; height: 20px" aria-describedby="lost" tabindex="1">Go</button>
		<p aria-hidden="true"><button id="secret">Secret</button></p> <button>+</button>`)))
	want := []string{
		"the page has no language",
		"the page has no title",
		"#faint is not the only one with its id",
		`#tiny has aria-describedby="lost", which is nothing`,
		`<p> "Stray" is in a list but is no item`,
		"#tiny jumps the order of Tab",
		"#secret takes the focus but is hidden from screen readers",
		"#tiny is a target of only 20 by 20",
		"#faint has a contrast of only 2.8",
		"the button <button>+</button> has no name in words",
	}
	if diff := cmp.Diff(want, b.accessibilityFaults()); diff != "" {
		t.Errorf("faults (-want +got):\n%s", diff)
	}
}
