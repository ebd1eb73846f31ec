package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
)

// unreadableError tells of a document that could not be used, and where it now is.
type unreadableError struct {
	name, keptAs string
	cause        error
}

func (e *unreadableError) Error() string {
	cause := e.cause.Error()
	if !errors.Is(e.cause, errNewer) {
		cause = "it is damaged (" + cause + ")"
	}
	if e.keptAs == "" {
		return fmt.Sprintf("%s cannot be used: %s. It has been left as it is", e.name, cause)
	}
	return fmt.Sprintf("%s cannot be used: %s. It has been kept as %s", e.name, cause, e.keptAs)
}

// KeptAside reports whether an error only tells that an old document was moved aside.
func KeptAside(err error) bool {
	unreadable, is := errors.AsType[*unreadableError](err)
	return is && unreadable.keptAs != ""
}

// worst returns the first failure, or else the first error that is only KeptAside.
func worst(errs ...error) error {
	for _, err := range errs {
		if err != nil && !KeptAside(err) {
			return err
		}
	}
	return cmp.Or(errs...)
}

// setAside returns the document's new name, or "" if it could not be moved.
func (s *Store) setAside(name string, cause error) string {
	label := ".damaged-"
	if errors.Is(cause, errNewer) {
		label = ".newer-"
	}
	for n := 1; ; n++ {
		keptAs := strings.TrimSuffix(name, ".json") + label + strconv.Itoa(n)
		_, err := s.drive.Read(keptAs)
		if err == nil {
			continue // taken by an earlier one
		}
		if !errors.Is(err, fs.ErrNotExist) || s.drive.Rename(name, keptAs) != nil {
			return ""
		}
		return keptAs
	}
}
