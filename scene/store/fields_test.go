//go:build !js

package store_test

import (
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"latchkey/scene/store"
)

func TestNoSaveOfFormat1LosesAnything(t *testing.T) {
	paths, _ := filepath.Glob("testdata/format1/saves/*/*.json")
	paths = append(paths, "testdata/format1-story/saves/porter/save-story.json", "testdata/format1-furniture/saves/larder/save-supper.json",
		"testdata/format1-steps/saves/yard/save-halfway.json")
	if len(paths) == 3 {
		t.Fatal("there are no fixtures")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			kept := []byte(contents(t, store.Folder("."), filepath.ToSlash(path)))
			saved, err := store.DecodeSave(kept, nil)
			if err != nil {
				t.Fatal(err)
			}
			again, err := saved.Encode()
			if err != nil {
				t.Fatal(err)
			}
			if diff := cmp.Diff(parsed(t, kept), parsed(t, again)); diff != "" {
				t.Errorf("(-kept +saved again):\n%s", diff)
			}
		})
	}
}

func parsed(t *testing.T, data []byte) (fields map[string]any) {
	t.Helper()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	must(t, decoder.Decode(&fields))
	return fields
}

func TestEveryStoredFieldIsInAFixture(t *testing.T) {
	var fixtures strings.Builder
	err := fs.WalkDir(os.DirFS("testdata"), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			fixtures.WriteString(contents(t, store.Folder("testdata"), path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	stored := reflect.TypeFor[store.Backup]() // it has one of every document
	for _, name := range jsonNames(stored) {
		if !strings.Contains(fixtures.String(), `"`+name+`":`) {
			t.Errorf("no fixture has %q; add one that does", name)
		}
	}
}

func jsonNames(of reflect.Type) (names []string) {
	switch of.Kind() {
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return jsonNames(of.Elem())
	case reflect.Struct:
		for field := range of.Fields() {
			if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
				names = append(names, name)
			}
			names = append(names, jsonNames(field.Type)...)
		}
	default:
	}
	return names
}
