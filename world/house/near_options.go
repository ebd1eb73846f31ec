package house

import (
	"strings"

	"latchkey/world/house/syntax"
	"latchkey/world/plaintext"
)

// nearOptions are words that authors write for an option, and the option. One that ends in = takes the next word.
var nearOptions = map[string]string{
	"hidden": "hidden=yes", "secret": "hidden=yes", "dark": "light=dark", "oneway": "oneway=yes", "worn": "worn=yes", "surface": "surface=yes",
	"key": "key=", "keys": "key=", "code": "code=", "keycode": "code=", "password": "code=", "icon": "icon=", "style": "style=",
}

// warnOfIgnored warns of words that are neither a description nor an option, and names the option that they are like.
func (r *Resolver) warnOfIgnored(ignored syntax.Field) {
	word, value, _ := strings.Cut(strings.Replace(strings.TrimLeft(ignored.Text, "-"), "=", " ", 1), " ")
	option, isNear := nearOptions[plaintext.Fold(word)]
	warning := WarningAt(ignored.Span, quote(ignored.Text)+" is ignored; ")
	switch takesValue := strings.HasSuffix(option, "="); {
	case plaintext.Fold(word) == "action" && value != "":
		warning.Message += "write the action after the type, as in USE " + value
	case isNear && takesValue == (value != "") && !strings.Contains(value, " "):
		warning.Message += "for the option, write " + option + value
		warning.Suggesting(option + value)
	case isNear && takesValue:
		warning.Message += "for the option, write " + option + strings.ToUpper(strings.TrimSuffix(option, "="))
	default:
		warning.Message += "put a colon before it if it is a description, and join the words of a name with _"
	}
	r.Report(warning)
}
