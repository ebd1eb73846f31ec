package store

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"syscall/js"
)

// browserStorage is a Drive in the page's localStorage.
type browserStorage struct{ js.Value }

const keyPrefix = "latchkey/"

// historyBytes bounds the earlier games of one house, or the versions of one draft. A site has about 5 MB in all.
const historyBytes = 1 << 20

var (
	errBlocked = errors.New("the browser blocks storage for this page")
	errFull    = errors.New("the browser's storage is full or blocked")
)

// UserDrive returns the browser's storage for this site.
func UserDrive() Drive {
	var storage js.Value
	// Reflect.get, since Go cannot catch what a plain property read throws.
	if !attempt(func() { storage = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") }) || !storage.Truthy() {
		return WithOverflow(noDrive{errBlocked})
	}
	return WithOverflow(browserStorage{storage})
}

// attempt reports whether a call into JavaScript went without an exception.
func attempt(call func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	call()
	return ok
}

func (b browserStorage) Read(name string) ([]byte, error) {
	value := js.Null()
	if !attempt(func() { value = b.Call("getItem", keyPrefix+name) }) || value.IsNull() {
		return nil, fs.ErrNotExist
	}
	return []byte(value.String()), nil
}

func (b browserStorage) Write(name string, data []byte) error {
	if !attempt(func() { b.Call("setItem", keyPrefix+name, string(data)) }) {
		return errFull
	}
	return nil
}

func (b browserStorage) Rename(from, to string) error {
	data, err := b.Read(from)
	if err == nil {
		err = b.Write(to, data)
	}
	if err != nil {
		return err
	}
	return b.Remove(from)
}

func (b browserStorage) Remove(name string) error {
	if !attempt(func() { b.Call("removeItem", keyPrefix+name) }) {
		return errBlocked
	}
	return nil
}

func (b browserStorage) List(pattern string) (names []string, err error) {
	for i := range b.Length() {
		name, ours := strings.CutPrefix(b.Call("key", i).String(), keyPrefix)
		if matches, _ := path.Match(pattern, name); ours && matches {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, nil
}
