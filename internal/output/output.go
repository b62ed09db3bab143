// Package output puts files in place so that each appears whole or not at all.
package output

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"syscall"

	"example.com/puzzlepress/internal/diag"
	"example.com/puzzlepress/internal/parallel"
)

// File is something to write. Its Name may have folders, with slashes.
type File struct {
	Name string
	Data []byte
	// Pages is zero for what is no PDF.
	Pages int
}

// staged is a file that has been written under a temporary name.
type staged struct {
	path, temporary string
	// earlier is a second name for the file being replaced, or empty.
	earlier string
	existed bool
}

// Write puts the files of one document into a folder: all of them, or after an
// error none. A file that already has the right contents is left alone.
func Write(ctx context.Context, folder string, files []File) error {
	all := make([]staged, len(files))
	defer func() {
		for _, s := range all {
			for _, leftover := range []string{s.temporary, s.earlier} {
				if leftover != "" {
					os.Remove(leftover)
				}
			}
		}
	}()
	err := parallel.Each(ctx, len(files), func(i int) error {
		all[i].path = filepath.Join(folder, filepath.FromSlash(files[i].Name))
		return explain(all[i].path, all[i].stage(folder, files[i].Data))
	})
	if err != nil {
		return err
	}
	for i := range all {
		if all[i].temporary == "" {
			continue
		}
		if err := os.Rename(all[i].temporary, all[i].path); err != nil {
			undo(all[:i])
			return explain(all[i].path, err)
		}
	}
	return nil
}

// undo keeps a new sheet from standing beside an old key.
func undo(renamed []staged) {
	for i, s := range slices.Backward(renamed) {
		switch {
		case s.temporary == "":
		case !s.existed:
			os.Remove(s.path)
		case os.Rename(s.earlier, s.path) != nil:
			renamed[i].earlier = "" // now the only copy, so it stays
		}
	}
}

var errLinkedFolder = errors.New("its folder is a link to another place")

func (s *staged) stage(root string, data []byte) error {
	folder := filepath.Dir(s.path)
	for inner := folder; inner != filepath.Clean(root) && inner != filepath.Dir(inner); inner = filepath.Dir(inner) {
		if info, err := os.Lstat(inner); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return errLinkedFolder
		}
	}
	info, err := os.Lstat(s.path)
	if s.existed = err == nil; s.existed && info.IsDir() {
		return syscall.EISDIR
	}
	if s.existed && info.Mode().IsRegular() && info.Size() == int64(len(data)) {
		if present, err := os.ReadFile(s.path); err == nil && bytes.Equal(present, data) {
			return nil
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	stem := filepath.Join(folder, ".puzzlepress-"+strconv.FormatUint(rand.Uint64(), 36))
	s.temporary = stem + ".new"
	if err := os.WriteFile(s.temporary, data, 0o666); err != nil || !s.existed {
		return err
	}
	if info.Mode().IsRegular() {
		// A key that was hidden from others stays hidden. Some disks have no permissions to set.
		_ = os.Chmod(s.temporary, info.Mode().Perm())
	}
	s.earlier = stem + ".old"
	if os.Link(s.path, s.earlier) == nil {
		return nil
	}
	// Memory sticks have no links.
	present, err := os.ReadFile(s.path)
	if err != nil {
		return err
	}
	return os.WriteFile(s.earlier, present, 0o666)
}

func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	cause := err
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		cause = errno
	}
	hint := "check the folder given as out"
	const windowsDiskFull, windowsHandleDiskFull = syscall.Errno(112), syscall.Errno(39)
	switch {
	case runtime.GOOS == "windows" && (errors.Is(err, windowsDiskFull) || errors.Is(err, windowsHandleDiskFull)),
		errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) || errors.Is(err, syscall.EFBIG):
		hint = "make room on the disk, or choose another folder with --out"
	case errors.Is(err, syscall.EISDIR):
		hint = "a folder has this name; move it away"
	case runtime.GOOS == "windows" || errors.Is(err, syscall.EBUSY) || errors.Is(err, syscall.ETXTBSY):
		hint = "if the file is open in a viewer, close it; otherwise check the folder given as out"
	case errors.Is(err, fs.ErrPermission):
		hint = "check the permissions of the folder and the file, or choose another folder with --out"
	}
	return diag.Errorf("cannot write %s: %v; the document's earlier files are unchanged", path, cause).Hintf("%s", hint)
}
