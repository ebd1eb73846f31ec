package page

import (
	"slices"
	"strings"
	"syscall/js"
	"time"

	"latchkey/render/prose"
	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/store"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// draftList is the dialog of the author's houses, and of the open one's versions.
type draftList struct {
	dialog  dom.Element
	editor  *houseEditor
	name    dom.Element
	buttons *dom.Buttons
}

func listenToDraftList(e *houseEditor) {
	l := &draftList{dialog: dom.ByID("houses"), editor: e, name: dom.ByID("house-name")}
	dom.ByID("editor-houses").OnClick(func() {
		l.fill()
		l.dialog.Call("showModal")
	})
	l.name.On("change", func(js.Value) {
		e.changed(e.draft.Rename(l.name.Text()), 0)
		l.name.Set("value", e.draft.File())
		l.dialog.Call("querySelector", "[aria-current] b").Set("textContent", e.draft.File()) // filling it afresh would lose a click that is under way
	})
	dom.ByID("houses-new").OnClick(l.closing(e.createStarter))
	dom.ByID("houses-empty").OnClick(l.closing(func() {
		e.showView(buildView)
		e.create("my.house", "room Hall\nstart Hall\n")
	}))
	dom.ByID("houses-download").OnClick(e.storage.downloadEverything)
	l.buttons = dom.NewButtons(l.dialog)
}

func (l *draftList) closing(then func()) func() {
	return func() {
		l.dialog.Call("close")
		then()
	}
}

func (l *draftList) fill() {
	l.buttons.Clear()
	l.name.Set("value", l.editor.draft.File())
	l.fillHouses()
	l.fillVersions()
}

func (l *draftList) fillHouses() {
	e, kept, deleted := l.editor, dom.ByID("house-list"), dom.ByID("deleted-list")
	kept.SetText("")
	deleted.SetText("")
	for _, draft := range e.store.Drafts() {
		name := plaintext.Printable(draft.File)
		if draft.Deleted {
			row := newRow(name, "deleted "+prose.Ago(draft.Written, time.Now()))
			row.Append(l.buttons.New("Undo", "Undo deleting "+name, func() { l.setDeleted(draft.Draft, false) }))
			deleted.Append(row)
			continue
		}
		row := newRow(name, describeVersion(draft))
		if draft.Draft == e.draft.ID() {
			row.Call("setAttribute", "aria-current", "true")
		}
		row.Append(l.buttons.New("Open", "Open "+name, l.closing(func() { e.open(draft.Draft) })))
		row.Append(l.buttons.New("Delete", "Delete "+name, func() { l.setDeleted(draft.Draft, true) }))
		kept.Append(row)
	}
	notice := ""
	if trouble := e.store.AnyDraftTrouble(); trouble != nil {
		notice = sentence(trouble)
	}
	dom.ByID("houses-notice").SetText(notice)
}

func (l *draftList) fillVersions() {
	e, list := l.editor, dom.ByID("version-list")
	list.SetText("")
	later := e.draft.Text()
	for _, version := range e.store.Versions(e.draft.ID()) {
		if version.Text == later {
			continue
		}
		row := newRow(describeVersion(version), firstDifference(version.Text, later))
		row.Append(l.buttons.New("Restore", "Restore the version of "+describeVersion(version), l.closing(func() {
			e.show(e.draft, e.draft.Revert(version))
		})))
		list.Append(row)
		later = version.Text
	}
	dom.ByID("versions").Show(list.Get("childElementCount").Int() > 0)
}

// setDeleted moves the editor on to another house, if it is the open one that goes.
func (l *draftList) setDeleted(id load.ID, deleted bool) {
	e := l.editor
	if draft, found := editor.Open(e.store, id); found {
		e.tellOfKeeping(draft.SetDeleted(deleted))
	}
	if id == e.draft.ID() {
		e.openLatest()
	}
	l.fill()
	dom.ByID("houses-done").Focus()
}

func newRow(heading, detail string) dom.Element {
	row, words := dom.New("li", ""), dom.New("p", "")
	words.Append(dom.New("b", heading))
	words.Append(dom.New("small", detail))
	row.Append(words)
	return row
}

func describeVersion(v store.Version) string {
	lines := len(slices.Collect(strings.Lines(v.Text)))
	return prose.Ago(v.Written, time.Now()) + ", " + prose.Count(lines, "line")
}

// firstDifference returns a line that a text has and a later one lacks, to know it by.
func firstDifference(text, later string) string {
	kept := map[string]bool{"": true}
	for line := range strings.Lines(later) {
		kept[strings.TrimSpace(line)] = true
	}
	for line := range strings.Lines(text) {
		if !kept[strings.TrimSpace(line)] {
			return plaintext.Printable(line)
		}
	}
	return "before lines were added"
}
