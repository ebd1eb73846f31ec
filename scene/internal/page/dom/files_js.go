package dom

import (
	"errors"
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

// ReadFile returns a File's bytes, up to a limit. It blocks, so no event's handler may call it.
func ReadFile(file js.Value, limit int) ([]byte, error) {
	buffer, err := await(file.Call("slice", 0, limit).Call("arrayBuffer"))
	if err != nil {
		return nil, err
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return data, nil
}

// Download hands the player a file.
func Download(name string, data []byte) {
	content := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(content, data)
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

// PersistStorage asks the browser never to clear the site's storage, and reports whether it agreed. It blocks as ReadFile does.
func PersistStorage() bool {
	manager := js.Global().Get("navigator").Get("storage")
	if !manager.Truthy() || !manager.Get("persist").Truthy() { // as on a site without HTTPS
		return false
	}
	granted, _ := await(manager.Call("persist")) // a refusal is a no
	return granted.Truthy()
}
