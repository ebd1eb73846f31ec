package page

import (
	"fmt"
	"syscall/js"
	"time"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/scene/internal/page/formview"
	"latchkey/scene/internal/page/planview"
	"latchkey/world/edit"
	"latchkey/world/load"
	"latchkey/world/plaintext"
)

// builder turns what is done on the plan and in the forms into edits of the text.
type builder struct {
	editor    *houseEditor
	plan      *planview.View
	inspector *formview.View
	palette   *formview.PaletteDialog
	rule      *formview.RuleDialog

	// typing is the field being typed in, as it was at the first key. Each key edits the text as it was
	// then, so that a name which is half typed cannot capture the mentions of another.
	typing   editor.Field
	untyped  edit.Change  // puts that text back
	renaming *editor.Form // in the place of the selection's own
}

func newBuilder(e *houseEditor) *builder {
	b := &builder{editor: e}
	b.plan = planview.New(b)
	b.inspector = formview.New(dom.ByID("inspector"), b.fieldChanged)
	b.palette = formview.NewPaletteDialog(b.add)
	b.rule = formview.NewRuleDialog(func(change edit.Change) { b.apply(change, nil) })
	b.inspector.On("focusout", func(js.Value) { b.stopTyping() })
	b.inspector.On("keydown", func(event js.Value) {
		if key := event.Get("key").String(); key == "Escape" || key == "Enter" && dom.Target(event).Data("field") == "name" {
			dom.Consume(event)
			b.plan.TakeFocus()
			b.showSelection() // a name that was refused gives way to the one that stands
		}
	})
	dom.ByID("whole-house").OnClick(func() { b.Select(edit.Subject{}) })
	return b
}

// abandon drops whatever was begun on a text that has been replaced, since finishing it would bring that text back.
func (b *builder) abandon() {
	b.stopTyping()
	b.palette.Close()
	b.rule.Close()
}

// draw takes its time, and gives up when yield reports false.
func (b *builder) draw(played *load.House, yield func() bool) {
	source, err := b.editor.buffer.Source()
	if err != nil {
		b.plan.Explain(sentence(err))
		return
	}
	blueprint, fits := editor.NewBlueprint(source, played)
	if !fits {
		b.plan.Explain(fmt.Sprintf("This house is too large for a plan, which shows up to %d rooms. The text and the form still work.", editor.MostRoomsDrawn))
		return
	}
	var floors []planview.Painted
	for _, floor := range blueprint.Floors {
		picture, finished := blueprint.Draw(&floor, yield)
		if !finished {
			return
		}
		floors = append(floors, planview.Painted{Floor: floor, Picture: picture})
	}
	b.plan.Fill(floors)
}

// form is empty while the text is no house.
func (b *builder) form() editor.Form {
	source, err := b.editor.buffer.Source()
	switch {
	case err != nil:
		return editor.Form{}
	case b.renaming != nil:
		return *b.renaming
	}
	return editor.Inspect(source, b.editor.buffer.Line)
}

func (b *builder) showSelection() {
	if b.editor.view != buildView {
		return
	}
	source, err := b.editor.buffer.Source()
	form := b.form()
	dom.ByID("inspector-heading").UpdateText(plaintext.Printable(form.Heading))
	b.inspector.Fill(form.Fields, b.typing.ID)
	if err == nil {
		b.plan.Mark(source.About(b.editor.buffer.Line))
	}
}

func (b *builder) stopTyping() {
	b.typing, b.renaming = editor.Field{}, nil
	b.editor.buffer.EndGesture()
}

func (b *builder) fieldChanged(id, value string) {
	field, found := b.form().Field(id)
	switch {
	case !found:
	case field.Edit == nil:
		b.grant(field)
	case field.Kind == editor.ShortText || field.Kind == editor.LongText:
		b.typeIn(field, value)
	default:
		b.applyAndName(field.Edit(value))
	}
}

// typeIn goes back to the name that stood before the first key if one is refused, and not to the last half-typed one.
func (b *builder) typeIn(field editor.Field, value string) {
	if b.typing.ID != field.ID {
		b.typing = field
		b.untyped = edit.Change{Text: b.editor.buffer.Text(), Line: b.editor.buffer.Line}
	}
	change, refusal := b.typing.Edit(value)
	if refusal != nil {
		change = b.untyped
		change.Note = sentence(refusal)
	}
	b.commit(change, editor.Gesture(field.ID), pauseInTyping/2)
}

func (b *builder) grant(button editor.Field) {
	source, _ := b.editor.buffer.Source()
	switch request, subject := button.Request, button.Subject; request {
	case editor.AddThing, editor.AddPerson, editor.ChoosePicture:
		b.palette.Open(editor.NewPalette(source, request, subject))
	case editor.WriteRule:
		b.rule.Open(editor.NewRule(source, subject))
	case editor.PlayHere:
		b.editor.playFrom(subject.Key)
	case editor.Select:
		b.editor.selectLine(button.Line)
		b.plan.TakeFocus()
	case editor.NoRequest:
	}
}

// apply makes a change that one undo takes back, or says why it was refused.
func (b *builder) apply(change edit.Change, refusal error) {
	b.stopTyping()
	if refusal != nil {
		b.tell(sentence(refusal))
		b.showSelection()
		return
	}
	b.commit(change, "", 0)
}

// tell shows a notice, or none, by the form.
func (*builder) tell(notice string) { dom.ByID("form-notice").UpdateText(notice) }

func sentence(err error) string { return plaintext.Capitalised(plaintext.Printable(err.Error())) + "." }

func (b *builder) add(change edit.Change) { b.applyAndName(change, nil) }

// applyAndName puts the keyboard in the name of whatever a change has added.
func (b *builder) applyAndName(change edit.Change, refusal error) {
	before, _ := b.editor.buffer.Source()
	b.apply(change, refusal)
	if after, _ := b.editor.buffer.Source(); len(after.Rooms) > len(before.Rooms) || len(after.Items) > len(before.Items) {
		b.inspector.FocusOn("name")
	} else if dom.Focused().Is(dom.Body()) {
		b.plan.TakeFocus()
	}
}

func (b *builder) commit(change edit.Change, gesture editor.Gesture, reviewAfter time.Duration) {
	e := b.editor
	e.buffer.Apply(change, gesture)
	e.text.SetText(change.Text, true)
	e.keep(reviewAfter)
	e.selectLine(e.buffer.Line)
	e.text.Reveal(change.Line)
	b.tell(change.Note)
}

// renameAt offers a form for the name at a place in the text, which is the one way to a flag's.
func (b *builder) renameAt(line, column int) {
	source, err := b.editor.buffer.Source()
	if err != nil {
		return
	}
	b.editor.showView(buildView)
	if form, found := editor.RenameForm(source, line, column); found && b.editor.text.Is(dom.Focused()) {
		b.renaming = &form
	}
	b.showSelection()
	b.inspector.FocusOn("name")
}

// Select implements planview.Builder.
func (b *builder) Select(subject edit.Subject) {
	if source, err := b.editor.buffer.Source(); err == nil {
		b.stopTyping()
		b.editor.selectLine(source.LineOf(subject))
	}
}

// Build implements planview.Builder.
func (b *builder) Build(wall editor.Spot) {
	if source, err := b.editor.buffer.Source(); err == nil {
		b.applyAndName(editor.Build(source, wall))
	}
}

// Drop implements planview.Builder.
func (b *builder) Drop(dragged, onto edit.Subject) {
	if source, err := b.editor.buffer.Source(); err == nil {
		b.apply(editor.Drop(source, dragged, onto))
	}
}

// Delete implements planview.Builder.
func (b *builder) Delete(subject edit.Subject) {
	if source, err := b.editor.buffer.Source(); err == nil {
		b.apply(source.Delete(source.LineOf(subject)))
	}
}
