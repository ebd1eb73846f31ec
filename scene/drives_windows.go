package scene

import "golang.org/x/sys/windows"

// drives returns the top folder of each drive, since no folder leads from one to another.
func drives() (roots []string) {
	present, _ := windows.GetLogicalDrives() // none, if it fails
	for letter := 'A'; letter <= 'Z'; letter++ {
		if present>>(letter-'A')&1 == 1 {
			roots = append(roots, string(letter)+`:\`)
		}
	}
	return roots
}
