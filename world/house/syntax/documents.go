package syntax

import "bytes"

// NotPlainText returns the refusal of a document, such as "a PDF".
func NotPlainText(kind string) *Refusal {
	return &Refusal{Reason: "this is " + kind + "; save it as plain text"}
}

// documentKind tells from a file's first bytes what wrote it, or returns "" if it may be plain text.
func documentKind(data []byte) string {
	const headBytes = 64
	head := bytes.ToLower(bytes.TrimSpace(data[:min(len(data), headBytes)]))
	begins := func(mark string) bool { return bytes.HasPrefix(head, []byte(mark)) }
	switch {
	case begins(`{\rtf`):
		return "a rich text (RTF) document"
	case begins("%pdf-"):
		return "a PDF"
	case begins("pk\x03\x04"):
		return "a word processor's document or a zip archive"
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return "a word processor's document"
	case begins("<!doctype html"), begins("<html"):
		return "a web page"
	}
	return ""
}
