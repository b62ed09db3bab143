// Package watch notices when files change. It looks at them by name a few times
// a second. Unlike notifications, that also works for editors that save by
// renaming, for files that do not exist yet, and on a school's network drive.
package watch

import (
	"context"
	"maps"
	"os"
	"slices"
	"time"
)

const interval = 100 * time.Millisecond

// Snapshot is the state of some files and folders, by path. It is nil for one that is missing.
type Snapshot map[string]os.FileInfo

// Take looks at the paths. A file that was written since the work on it began
// counts as changed, since the work may have read it before that.
func Take(paths []string, began time.Time) Snapshot {
	s, now := make(Snapshot, len(paths)), time.Now()
	for _, path := range paths {
		info, err := os.Stat(path)
		if s[path] = nil; err == nil && (info.IsDir() || info.ModTime().Before(began) || info.ModTime().After(now)) {
			s[path] = info
		}
	}
	return s
}

// Changed reports whether any of the files is no longer as it was.
func (s Snapshot) Changed() bool {
	for path, before := range s {
		now, err := os.Stat(path)
		if (err != nil) != (before == nil) {
			return true
		}
		if err == nil && (!os.SameFile(before, now) || before.Size() != now.Size() || !before.ModTime().Equal(now.ModTime())) {
			return true
		}
	}
	return false
}

// Wait returns the sorted keys of the snapshots that have changed, or nil once the context ends.
func Wait(ctx context.Context, snapshots map[string]Snapshot) []string {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	// The first sight of a change may be of a save that is half done, so it is the second that counts.
	for seen := false; ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		changed := slices.DeleteFunc(slices.Sorted(maps.Keys(snapshots)), func(key string) bool { return !snapshots[key].Changed() })
		if seen && len(changed) > 0 {
			return changed
		}
		seen = len(changed) > 0
	}
}
