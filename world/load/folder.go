package load

import (
	"io/fs"
	"os"
)

// Folder is the folder of a house file. Nothing outside it can be opened
// through it, even by way of a link.
type Folder string

// Open implements fs.FS.
func (f Folder) Open(name string) (fs.File, error) { return os.OpenInRoot(string(f), name) }
