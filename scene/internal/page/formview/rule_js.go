package formview

import (
	"syscall/js"

	"latchkey/scene/internal/editor"
	"latchkey/scene/internal/page/dom"
	"latchkey/world/edit"
	"latchkey/world/plaintext"
)

// RuleDialog is the form that writes a rule.
type RuleDialog struct {
	dialog  dom.Element
	fields  *View
	trouble dom.Element
	rule    *editor.Rule
}

// NewRuleDialog takes over the page's dialog, and has it call written with each edit.
func NewRuleDialog(written func(edit.Change)) *RuleDialog {
	d := &RuleDialog{dialog: dom.ByID("rule"), trouble: dom.ByID("rule-trouble")}
	d.fields = New(dom.ByID("rule-fields"), func(id, value string) {
		d.rule.Set(id, value)
		d.fill()
	})
	dom.ByID("rule-cancel").OnClick(d.Close)
	dom.ByID("rule-form").On("submit", func(event js.Value) {
		dom.Consume(event)
		change, err := d.rule.Change()
		if err != nil {
			d.trouble.SetText(plaintext.Capitalised(err.Error()) + ".")
			return
		}
		d.Close()
		written(change)
	})
	return d
}

// Open shows a rule that has been begun.
func (d *RuleDialog) Open(rule *editor.Rule) {
	d.rule = rule
	d.fill()
	d.dialog.Call("showModal")
}

// Close puts it away, if it is open.
func (d *RuleDialog) Close() { d.dialog.Call("close") }

func (d *RuleDialog) fill() {
	form, text, _ := d.rule.Form()
	d.fields.Fill(form.Fields, "")
	d.trouble.SetText("")
	dom.ByID("rule-text").SetText(text)
}
