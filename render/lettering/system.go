//go:build !js

package lettering

import (
	"io"
	"log"
	"os"
	"path/filepath"

	"github.com/go-text/typesetting/fontscan"
)

// systemFonts returns the fonts that are installed, or none if they cannot be listed.
func systemFonts() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	folder, err := cacheFolder()
	if err != nil {
		// The scanner gives no fonts unless it can write its index somewhere.
		folder, err = os.MkdirTemp("", "latchkey-fonts-")
		if err != nil {
			return fonts
		}
		defer os.RemoveAll(folder)
	}
	_ = fonts.UseSystemFonts(folder) // without them, boxes are drawn
	return fonts
}

// cacheFolder returns the folder for the index of fonts, if it can be written to.
func cacheFolder() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	folder := filepath.Join(cache, "latchkey")
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	trial, err := os.MkdirTemp(folder, "trial-")
	if err != nil {
		return "", err
	}
	return folder, os.Remove(trial)
}
