package licences

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

func TestAPackageBringsTheLicencesBetweenItAndItsModule(t *testing.T) {
	p := shaperAmong(t, "LICENSE", "fonts/COPYING", "fonts/NOTICE.md", "fonts/examples/LICENSE",
		"fonts/shaper/License.txt", "fonts/shaper/license.go")
	entries, err := p.licences()
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, e := range entries {
		got = append(got, e.Name)
	}
	want := []string{
		"example.com/fonts/shaper/License.txt",
		"example.com/fonts/COPYING",
		"example.com/fonts/NOTICE.md",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("licences (-want +got):\n%s", diff)
	}
}

func TestAPackageWithNoLicenceStopsTheBuild(t *testing.T) {
	_, err := shaperAmong(t, "fonts/shaper/shaper.go").licences()
	if !strings.Contains(fmt.Sprint(err), "no licence for example.com/fonts/shaper") {
		t.Errorf("got %v", err)
	}
}

// shaperAmong creates the files, and returns package shaper of the module in fonts.
func shaperAmong(t *testing.T, names ...string) linkedPackage {
	t.Helper()
	dir, files := t.TempDir(), fstest.MapFS{}
	for _, name := range names {
		files[name] = &fstest.MapFile{}
	}
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	root := filepath.Join(dir, "fonts")
	return linkedPackage{ImportPath: "example.com/fonts/shaper", Dir: filepath.Join(root, "shaper"), Root: root}
}
