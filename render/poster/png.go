package poster

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/png"
	"slices"

	"latchkey/world/load"
)

// headerSize is that of a PNG file's signature and its first chunk.
const headerSize = 33

// signature returns the chunk by which a PNG file names the program that made it.
func signature() []byte {
	const kind, text = "tEXt", "Software\x00Latchkey map"
	chunk := binary.BigEndian.AppendUint32(nil, uint32(len(text)))
	chunk = append(chunk, kind+text...)
	return binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE([]byte(kind+text)))
}

// PNG returns a house's picture as a file that IsPNG knows again.
func PNG(loaded *load.House) ([]byte, error) {
	var file bytes.Buffer
	if err := png.Encode(&file, paint(loaded)); err != nil {
		return nil, err
	}
	return slices.Insert(file.Bytes(), headerSize, signature()...), nil
}

// IsPNG reports whether a file begins as PNG made it. One that an editor has saved again does not.
func IsPNG(head []byte) bool {
	return len(head) > headerSize && bytes.HasPrefix(head[headerSize:], signature())
}
