//go:build !js

package main

import (
	"context"
	"fmt"
	"html/template"
	"os"
	"path/filepath"
	"strings"

	"latchkey/cmd/internal/licences"
)

// gatherLicences returns Latchkey's licence and those of all that is linked into the wasm.
// A text that several share is given once, under all their names.
func gatherLicences(ctx context.Context, source string) (string, error) {
	linked, err := licences.Linked("latchkey/cmd/latchkey", func(args ...string) (string, error) { return runGo(ctx, args...) })
	if err != nil {
		return "", err
	}
	own := licences.File{Name: "latchkey/LICENSE", Source: filepath.Join(source, "LICENSE")}
	var texts []string
	names := map[string][]string{}
	for _, file := range append([]licences.File{own}, linked...) {
		content, err := os.ReadFile(file.Source)
		if err != nil {
			return "", err
		}
		text := string(content)
		if names[text] == nil {
			texts = append(texts, text)
		}
		names[text] = append(names[text], file.Name)
	}
	var all strings.Builder
	for _, text := range texts {
		fmt.Fprintf(&all, "== %s\n\n%s\n", strings.Join(names[text], "\n== "), text)
	}
	return all.String(), nil
}

// readableHTML escapes no more than an element's text needs, since it is read in the page's source.
func readableHTML(text string) template.HTML {
	return template.HTML(strings.NewReplacer("&", "&amp;", "<", "&lt;").Replace(text))
}
