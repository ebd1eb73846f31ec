package world_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestTheCoreMeetsExtensionsOnlyAtItsHooks holds the core's files to not naming
// the night or the block rooms, but for the lists in which they are registered.
func TestTheCoreMeetsExtensionsOnlyAtItsHooks(t *testing.T) {
	names := []string{"night", "Night", "nightPart", "blockRooms", "BlockRooms", "boardsPart"}
	lists := []string{"extension.go", "state.go"}
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		if strings.HasPrefix(path, "night") || strings.HasPrefix(path, "blocks_") || strings.HasSuffix(path, "_test.go") || slices.Contains(lists, path) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if name, is := node.(*ast.Ident); is && slices.Contains(names, name.Name) {
				t.Errorf("%s names %s; use a hook of extension.go", path, name.Name)
			}
		}
	}
}
