package decor

import (
	"slices"
	"testing"
)

func TestEveryPieceHasAnAccountOfItsOwn(t *testing.T) {
	owners := map[string]string{}
	for _, piece := range Standard().pieces {
		account := Standard().AccountOf(piece)
		if len(account.Texts) == 0 {
			t.Errorf("%s has no line in accounts", piece.Name)
		}
		for _, text := range account.Texts {
			if other, isTaken := owners[text]; isTaken || text == "" {
				t.Errorf("%s has the text %q, as %q has", piece.Name, text, other)
			}
			owners[text] = piece.Name
		}
		for _, use := range account.Uses {
			if !slices.Contains(Uses(), use) {
				t.Errorf("%s has the unknown use %q", piece.Name, use)
			}
		}
	}
	if got, want := len(accounts()), len(Standard().pieces); got != want {
		t.Errorf("accounts has %d lines for %d pieces", got, want)
	}
}
