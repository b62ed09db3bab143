package web

import (
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/output"
	"example.com/puzzlepress/internal/picture"
	"example.com/puzzlepress/internal/tabular"
)

const (
	maxFiles   = 1000
	pastedName = "pasted.txt"
)

// addSource adds a field's files to the recipe, and returns the YAML that names them.
func (r *recipe) addSource(f field, e entry, stored *uploads) (string, error) {
	var files []ingredient
	var err error
	switch {
	case len(e.Files) > 0:
		files, err = uploadedFiles(f, e.Files, stored)
	case strings.TrimSpace(e.Pasted) != "" && f.Source.Tables:
		files = []ingredient{{name: f.Name + "/" + pastedName, field: f.ID, text: asLines(e.Pasted)}}
	case e.Value == "" || slices.Contains(f.Source.Choices, e.Value):
		return quote(e.Value), nil
	default:
		err = diag.Errorf("%s cannot be %q", f.Name, e.Value).Hintf("choose one of those offered, or upload a file")
	}
	if err != nil {
		return "", err
	}
	r.ingredients = append(r.ingredients, files...)
	if f.Source.Fonts {
		names := make([]string, len(files))
		for i, file := range files {
			names[i] = quote(file.name)
		}
		return "[" + strings.Join(names, ", ") + "]", nil
	}
	tables := slices.DeleteFunc(slices.Clone(files), func(file ingredient) bool { return picture.IsPicture(file.name) })
	switch {
	case len(tables) > 0 && !f.Source.Tables, len(tables) == 0 && !f.Source.Pictures:
		return "", diag.Errorf("%s is not the right kind of file", path.Base(append(tables, files...)[0].name)).Hintf("remove it")
	case len(tables) > 1:
		return "", diag.Errorf("both %s and %s are lists", path.Base(tables[0].name), path.Base(tables[1].name)).Hintf("remove one of the two")
	case len(tables) == 1:
		return quote(tables[0].name), checkTable(tables[0])
	case f.Source.Several:
		return f.Name, nil
	default:
		return quote(files[0].name), nil
	}
}

// asLines also takes a list that was typed on one line. One comma is no sign of that, as in "Müller, Jörg".
func asLines(pasted string) string {
	if line := strings.TrimSpace(pasted); strings.Count(line, ",") > 1 && !strings.ContainsAny(line, "\n\t;$") {
		return strings.NewReplacer(", ", "\n", ",", "\n").Replace(line) + "\n"
	}
	return pasted
}

func uploadedFiles(f field, chosen []upload, stored *uploads) ([]ingredient, error) {
	if len(chosen) > maxFiles || len(chosen) > 1 && !f.Source.Several {
		return nil, diag.Errorf("%d files are too many", len(chosen)).Hintf("remove some")
	}
	files, errs, taken := make([]ingredient, len(chosen)), make([]error, len(chosen)), map[string]bool{}
	for i, upload := range chosen {
		name := fileName(upload.Name, taken)
		if files[i] = (ingredient{name: f.Name + "/" + name, field: f.ID, path: stored.path(upload.ID)}); files[i].path == "" {
			errs[i] = diag.Errorf("%s is no longer here", name).Hintf("remove it, and add it again")
		}
	}
	return files, errors.Join(errs...)
}

// fileName returns a name that is safe on every system, and that is not yet taken.
func fileName(given string, taken map[string]bool) string {
	const longestExtension = 10
	given = oneLine(path.Base(strings.ReplaceAll(given, `\`, "/")))
	stem, extension := given, path.Ext(given)
	if len(extension) > 1 && len(extension) <= longestExtension {
		stem, extension = strings.TrimSuffix(given, extension), "."+output.SafeName(extension[1:])
	} else {
		extension = ""
	}
	stem = output.SafeName(stem)
	name := stem + extension
	for n := 2; taken[output.Fold(name)]; n++ {
		name = stem + "-" + strconv.Itoa(n) + extension
	}
	taken[output.Fold(name)] = true
	return name
}

// checkTable refuses a cell that names a picture in another folder, which the build would read.
func checkTable(file ingredient) error {
	data, err := file.read()
	if err != nil {
		return diag.Errorf("%s is no longer here", path.Base(file.name)).Hintf("remove it, and add it again")
	}
	table, err := tabular.Parse(file.name, data)
	if err != nil {
		return err
	}
	for _, row := range slices.Concat(table.Rows, table.Split, table.Whole) {
		for _, cell := range row {
			if picture.IsPicture(cell.Text) && strings.ContainsAny(cell.Text, `/\:`) {
				return cell.Pos.Errorf("%q names a picture in another folder", cell.Text).Hintf("upload the picture together with the list, and give only its name")
			}
		}
	}
	return nil
}
