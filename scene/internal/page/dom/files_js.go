package dom

import (
	"errors"
	"strings"
	"syscall/js"
)

// await blocks until a promise settles, so it must not be called by an event's handler.
func await(promise js.Value) (js.Value, error) {
	settled := make(chan js.Value, 1)
	done := js.FuncOf(func(_ js.Value, args []js.Value) any {
		settled <- args[0].Index(0)
		return nil
	})
	defer done.Release()
	js.Global().Get("Promise").Call("allSettled", []any{promise}).Call("then", done)
	outcome := <-settled
	if outcome.Get("status").String() == "rejected" {
		return js.Undefined(), errors.New(js.Global().Call("String", outcome.Get("reason")).String())
	}
	return outcome.Get("value"), nil
}

// File is one that was picked, dropped or pasted.
type File struct{ js.Value }

// Files returns those of a FileList.
func Files(list js.Value) (files []File) {
	for i := range list.Length() {
		files = append(files, File{list.Index(i)})
	}
	return files
}

// Name returns the file's name.
func (f File) Name() string { return f.Get("name").String() }

// IsPicture goes by the type that the browser gives the file.
func (f File) IsPicture() bool { return strings.HasPrefix(f.Get("type").String(), "image/") }

// Read returns the file's bytes, up to a limit. It blocks, so no event's handler may call it.
func (f File) Read(limit int) ([]byte, error) {
	buffer, err := await(f.Call("slice", 0, limit).Call("arrayBuffer"))
	if err != nil {
		return nil, errors.New("it cannot be read; if it is a folder, choose the files inside it")
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}

// Download hands the player a file.
func Download(name string, data []byte) {
	content := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(content, data)
	download(name, content)
}

// DownloadPage hands the player this page as one file that opens on a house, which is packed as in a link. It blocks as Read does.
func DownloadPage(name, title, house string) error {
	page, err := await(js.Global().Call("pageWithHouse", title, house))
	if err == nil {
		download(name, page)
	}
	return err
}

func download(name string, content js.Value) {
	// As text, it would have .txt added to its name.
	blob := js.Global().Get("Blob").New([]any{content}, map[string]any{"type": "application/octet-stream"})
	urls := js.Global().Get("URL")
	url := urls.Call("createObjectURL", blob)
	anchor := New("a", "")
	anchor.Set("href", url)
	anchor.Set("download", name)
	anchor.Call("click")
	const millisecondsToStart = 60_000
	js.Global().Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), millisecondsToStart)
}

// PersistStorage asks the browser never to clear the site's storage, and reports whether it agreed. It blocks as Read does.
func PersistStorage() bool {
	manager := js.Global().Get("navigator").Get("storage")
	if !manager.Truthy() || !manager.Get("persist").Truthy() { // as on a site without HTTPS
		return false
	}
	granted, _ := await(manager.Call("persist")) // a refusal is a no
	return granted.Truthy()
}
