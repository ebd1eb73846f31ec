package house_test

import (
	"strings"
	"testing"
)

func TestWordsThatAreNearlyOptions(t *testing.T) {
	for text, want := range map[string]string{
		"item pin Hall MOVE hidden":                      "write hidden=yes",
		"door N-S locked Hall Hall --keys loft_key":      "write key=loft_key",
		"door N-S keycode Hall Hall":                     "code=CODE",
		"item pin Hall MOVE --action unlock":             "USE unlock",
		"room Den dark\ndoor N-S Hall Den":               "write light=dark",
		"room 书房 到处都是书。\ndoor N-S Hall 书房":               "",
		"room Den Dusty\ndoor N-S Hall Den":              "put a colon before it",
		"door up-down Hall Hall\ndoor left-E2 Hall Hall": "",
	} {
		said := ""
		for _, d := range resolveIn(t, nil, text).Diagnostics {
			said += d.Message
		}
		if !strings.Contains(said, want) || want == "" && said != "" {
			t.Errorf("%q gives %q, want %q", text, said, want)
		}
	}
}
