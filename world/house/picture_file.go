package house

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"io"
	"io/fs"
	"path"
	"strings"
)

// readPicture reads a PNG file from the house's folder. Its size is checked before any of it is unpacked.
func (r *Resolver) readPicture(name string, checkSize func(image.Point) error) (image.Image, error) {
	const largestFile = 4 << 20
	file, err := r.openPicture(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	var header bytes.Buffer
	content := io.LimitReader(file, largestFile)
	config, err := png.DecodeConfig(io.TeeReader(content, &header))
	if err != nil {
		return nil, errors.New("it is not a PNG file; export the picture as one")
	}
	if err := checkSize(image.Pt(config.Width, config.Height)); err != nil {
		return nil, err
	}
	picture, err := png.Decode(io.MultiReader(&header, content))
	if err != nil {
		return nil, errors.New("it is damaged or cut short; export the picture again")
	}
	return picture, nil
}

func (r *Resolver) openPicture(name string) (fs.File, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	switch {
	case !fs.ValidPath(name) || strings.Contains(name, ":"):
		return nil, errors.New("a picture must be inside the house's folder")
	case r.folder == nil:
		return nil, errors.New("pictures can be read only beside a house file; open or drop the house and its pictures together")
	}
	file, err := r.folder.Open(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !strings.EqualFold(path.Ext(name), ".png"):
		return nil, errors.New("it does not exist; write the file's whole name, which ends in .png and can have no spaces")
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("it does not exist; put it beside the house file, and check the capitals in its name")
	case err != nil:
		return nil, errors.New("it cannot be read, or is a link that leads out of the house's folder")
	}
	return file, nil
}
