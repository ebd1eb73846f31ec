package speaker

import "github.com/ebitengine/purego"

// hushDrivers stops ALSA, and JACK behind it, from printing a screenful when
// there is no sound card.
func hushDrivers() {
	// ALSA's error handler is variadic, which a Go callback cannot be. This C
	// function serves instead: it ignores its arguments and does nothing.
	doNothing, ok := cFunction("libasound.so.2", "snd_asoundlib_version")
	if !ok {
		return
	}
	for library, setter := range map[string]string{
		"libasound.so.2": "snd_lib_error_set_handler",
		"libjack.so.0":   "jack_set_error_function",
	} {
		if setHandler, ok := cFunction(library, setter); ok {
			purego.SyscallN(setHandler, doNothing)
		}
	}
}

func cFunction(library, name string) (uintptr, bool) {
	handle, err := purego.Dlopen(library, purego.RTLD_LAZY)
	if err != nil {
		return 0, false
	}
	function, err := purego.Dlsym(handle, name)
	return function, err == nil
}
