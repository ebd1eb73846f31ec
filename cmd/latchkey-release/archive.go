package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"time"
)

// An entry is a file on its way into an archive.
type entry struct {
	name       string // inside the archive's folder, with slashes
	source     string // on disk
	executable bool
}

// entriesUnder returns the files in the named files and folders of dir.
func entriesUnder(dir string, names ...string) ([]entry, error) {
	var entries []entry
	collect := func(name string, file fs.DirEntry, err error) error {
		if err == nil && !file.IsDir() {
			entries = append(entries, entry{name: name, source: filepath.Join(dir, name)})
		}
		return err
	}
	for _, name := range names {
		if err := fs.WalkDir(os.DirFS(dir), name, collect); err != nil {
			return nil, fmt.Errorf("in %s: %w", dir, err)
		}
	}
	return entries, nil
}

// mode ignores the source's own: the module cache is read-only, and Windows
// has no executable bit.
func (e entry) mode() fs.FileMode {
	if e.executable {
		return 0o755
	}
	return 0o644
}

// A format is a kind of archive. Its write puts all the entries in one folder.
type format struct {
	extension string
	write     func(w io.Writer, folder string, entries []entry) error
}

func writeTarGz(w io.Writer, folder string, entries []entry) error {
	compressor := gzip.NewWriter(w)
	archive := tar.NewWriter(compressor)
	now := time.Now().Truncate(time.Second) // tar would round into the future
	for _, e := range entries {
		content, err := os.ReadFile(e.source)
		if err != nil {
			return err
		}
		header := tar.Header{Name: path.Join(folder, e.name), Mode: int64(e.mode()), Size: int64(len(content)), ModTime: now}
		if err := archive.WriteHeader(&header); err != nil {
			return err
		}
		if _, err := archive.Write(content); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressor.Close())
}

func writeZip(w io.Writer, folder string, entries []entry) error {
	archive := zip.NewWriter(w)
	now := time.Now()
	for _, e := range entries {
		content, err := os.ReadFile(e.source)
		if err != nil {
			return err
		}
		header := zip.FileHeader{Name: path.Join(folder, e.name), Method: zip.Deflate, Modified: now}
		header.SetMode(e.mode())
		file, err := archive.CreateHeader(&header)
		if err != nil {
			return err
		}
		if _, err := file.Write(content); err != nil {
			return err
		}
	}
	return archive.Close()
}
