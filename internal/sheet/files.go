package sheet

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/library"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/textfile"
)

const maxPictureSize = 64 << 20

// isBuiltin reports whether a name is that of a built-in file, which the user may have overridden.
func isBuiltin(name string) bool {
	if !strings.HasPrefix(name, "content/") && !strings.HasPrefix(name, "templates/") {
		return false
	}
	_, found := library.Builtin(name)
	return found
}

// find returns the path of a file that a template names: beside the file that
// names it, or else beside the config. Templates are passed around, so no other
// folders may be reached, not even through links.
func (t *Template) find(typed string, from *diag.Source) (string, error) {
	if strings.Contains(typed, "://") || strings.HasPrefix(typed, "data:") {
		return "", diag.Errorf("nothing is fetched from the internet").Hintf("save the file beside the template, and give its name")
	}
	folderOf := func(source *diag.Source) []string {
		if _, err := os.Stat(source.Name); err != nil {
			return nil
		}
		return []string{filepath.Dir(source.Name)}
	}
	allowed := folderOf(t.Source)
	if t.files.Dir != "" {
		allowed = append(allowed, t.files.Dir)
	}
	if len(allowed) == 0 {
		return "", diag.Errorf("there is no file %s", typed).Hintf("a template can name files only if it is itself a file")
	}
	path := firstExisting(t.files, append(folderOf(from), allowed...), typed)
	for _, folder := range allowed {
		if textfile.Inside(folder, path) {
			return path, nil
		}
	}
	return "", diag.Errorf("%s is outside the folders that a template may read", typed).Hintf("copy it into the template's or the config's folder")
}

// firstExisting also tries the name with %20 and the like decoded, as Markdown editors write them.
func firstExisting(files library.Library, folders []string, typed string) string {
	names := []string{typed}
	if decoded, err := url.PathUnescape(typed); err == nil && decoded != typed {
		names = append(names, decoded)
	}
	for _, folder := range folders {
		for _, name := range names {
			path := textfile.Resolve(folder, name)
			files.Note(path)
			if _, err := os.Stat(path); err == nil {
				return path
			}
		}
	}
	return textfile.Resolve(folders[0], typed)
}

func (t *Template) readText(typed string, from *diag.Source) (*diag.Source, error) {
	if isBuiltin(typed) {
		return t.files.Text(typed)
	}
	if extension := strings.ToLower(filepath.Ext(typed)); extension != ".md" && extension != ".txt" && extension != ".markdown" {
		return nil, diag.Errorf("%s cannot be included", typed).Hintf("only files that end in .md or .txt can")
	}
	path, err := t.find(typed, from)
	if err != nil {
		return nil, err
	}
	return textfile.Read(path)
}

type pictureName struct {
	typed string
	from  *diag.Source
}

// once returns what work gave the first time that a key was asked for.
func (t *Template) once(key any, work func() (*picture.Picture, error)) (*picture.Picture, error) {
	cached, _ := t.pictures.LoadOrStore(key, sync.OnceValues(work))
	return cached.(func() (*picture.Picture, error))()
}

// readPicture decodes each file once, however many sheets show it and however they spell its name.
func (t *Template) readPicture(typed string, from *diag.Source) (*picture.Picture, error) {
	return t.once(pictureName{typed, from}, func() (*picture.Picture, error) {
		if !picture.IsPicture(typed) && !strings.Contains(typed, "://") && !strings.HasPrefix(typed, "data:") {
			return nil, diag.Errorf("%q is not the name of a picture", typed).Hintf("use a PNG, JPEG, WebP, GIF, BMP or SVG file")
		}
		if isBuiltin(typed) {
			data, name, err := t.files.Bytes(typed, maxPictureSize)
			if err != nil {
				return nil, err
			}
			return picture.Decode(name, data)
		}
		path, err := t.find(typed, from)
		if err != nil {
			return nil, err
		}
		return t.once(textfile.Canonical(path), func() (*picture.Picture, error) {
			data, err := textfile.ReadBytes(path, maxPictureSize)
			if err != nil {
				return nil, err
			}
			return picture.Decode(path, data)
		})
	})
}
