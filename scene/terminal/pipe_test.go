package terminal

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func TestAScriptFromAnySystem(t *testing.T) {
	for _, script := range []string{"n\nget crêpe\ns\n", "n\r\nget cr\xeape\r\ns", "n\rget crêpe\rs\r", "\ufeffn\r\r\nget crêpe\r\r\ns\r\r\n"} {
		p := newPipe(iotest.OneByteReader(strings.NewReader(script)), io.Discard)
		var got []string
		for line, err := p.readLine(); err == nil; line, err = p.readLine() {
			got = append(got, line)
		}
		if !slices.Equal(got, []string{"n", "get crêpe", "s"}) {
			t.Errorf("%q gives %q", script, got)
		}
	}
}
