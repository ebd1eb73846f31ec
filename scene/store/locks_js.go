package store

import "syscall/js"

// Locked implements Drive. A page cannot wait for a lock, and may be about to
// close, so the work is done at once. It is done again under the lock, which
// puts back anything that another tab wrote over in the same moment.
func (browserStorage) Locked(work func() error) error {
	err := work()
	if err == nil {
		requestLock("store", waitForLock, func(bool) js.Value {
			_ = work() // it has just worked, and nobody is waiting to hear
			return js.Undefined()
		})
	}
	return err
}

// Claim implements Drive, with a lock that the browser lifts when the page goes.
func (browserStorage) Claim(name string) (release func()) {
	var resolve js.Value
	executor := js.FuncOf(func(_ js.Value, args []js.Value) any {
		resolve = args[0]
		return nil
	})
	defer executor.Release()
	released := js.Global().Get("Promise").New(executor)
	requestLock(name, waitForLock, func(bool) js.Value { return released })
	return func() { resolve.Invoke() }
}

// RemoveUnclaimed implements Drive. Where there are no locks a document may be
// removed while in use, and then its sitting writes it again.
func (b browserStorage) RemoveUnclaimed(name string) {
	requestLock(name, onlyIfFree, func(free bool) js.Value {
		if free {
			_ = b.Remove(name) // it will be tried again with the next game
		}
		return js.Undefined()
	})
}

const waitForLock, onlyIfFree = false, true

// requestLock calls use with a Web Lock, which is held until what use returns has
// settled. A site without HTTPS has no locks, and there it is called at once.
func requestLock(name string, ifAvailable bool, use func(granted bool) js.Value) {
	locks := js.Global().Get("navigator").Get("locks")
	if !locks.Truthy() {
		use(true)
		return
	}
	var callback js.Func
	callback = js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer callback.Release()
		return use(args[0].Truthy())
	})
	request := locks.Call("request", keyPrefix+name, map[string]any{"ifAvailable": ifAvailable}, callback)
	js.Global().Get("Promise").Call("allSettled", []any{request}) // a sandboxed frame refuses, which is no fault
}
