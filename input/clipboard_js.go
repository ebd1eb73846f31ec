package input

// readClipboard returns nothing, since in a browser the page's own text field takes the paste.
func readClipboard() string { return "" }
