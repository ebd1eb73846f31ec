package page

import (
	"strconv"
	"strings"
	"syscall/js"

	"latchkey/scene/internal/page/dom"
)

// guideClicked works the buttons that cmd/latchkey-web/guide.go writes.
func (e *houseEditor) guideClicked(event js.Value) {
	button := dom.Element{Value: dom.Target(event).Call("closest", "button")}
	switch {
	case !button.Truthy():
	case button.Data("house") != "":
		e.tryExample(button)
	case button.Data("page") != "":
		turnGuideTo(button.Data("page"), button.Data("heading"))
	}
}

// tryExample plays a house from its start. The steps of one house share a draft, until the author changes it.
func (e *houseEditor) tryExample(button dom.Element) {
	var steps []string
	for _, other := range dom.ByID("guide").All("[data-house]") {
		if other.Data("file") == button.Data("file") {
			steps = append(steps, other.Data("house"))
		}
	}
	e.openCopy(button.Data("file"), button.Data("house"), steps...)
	firstNewLine, _ := strconv.Atoi(button.Data("line")) // 0 is no line
	e.selectLine(firstNewLine)
	e.playBack(strings.FieldsFunc(button.Data("commands"), func(r rune) bool { return r == '\n' }))
}

func turnGuideTo(page, heading string) {
	guide := dom.ByID("guide")
	for _, article := range guide.All("article") {
		article.Show(article.Data("page") == page)
	}
	for _, tab := range guide.All("nav button") {
		tab.With("aria-pressed", strconv.FormatBool(tab.Data("page") == page))
	}
	if anchor := dom.ByID("guide-" + page + "-" + heading); anchor.Truthy() {
		anchor.Call("scrollIntoView")
	}
}
