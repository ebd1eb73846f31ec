package worldtest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Walkthrough returns the lines that win a shipped house, from a test in any package.
func Walkthrough(t testing.TB, name string) []string {
	t.Helper()
	folder, err := os.Getwd()
	for ; err == nil && folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if text, err := os.ReadFile(filepath.Join(folder, "houses", name+".walkthrough")); err == nil {
			return strings.Split(strings.TrimSpace(string(text)), "\n")
		}
	}
	t.Fatalf("%s has no walkthrough", name)
	return nil
}
