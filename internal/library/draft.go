package library

import (
	"cmp"
	"errors"
	"fmt"
	"hash/fnv"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"sync"

	"github.com/tofulab/tofulab/internal/lesson"
)

// Draft is lessons that an author is editing. It is safe for concurrent use.
type Draft struct {
	place   Place
	builtIn fs.FS
	base    *lesson.Course

	mu     sync.Mutex
	latest Revision
	// companions are the images and the recording of a lesson that is one file, and has no folder to watch.
	companions []string
}

// Revision is a draft as its files were at one time.
type Revision struct {
	// Stamp differs from that of any revision with other files.
	Stamp string
	// Course has the draft's lessons as far as they go, and the built-in ones.
	Course *lesson.Course
	// Own lists the ids of the draft's lessons.
	Own      []string
	Problems []string
}

// NewDraft takes a path as [Locate] does.
func NewDraft(builtIn fs.FS, location string) (*Draft, error) {
	place, err := Locate(location)
	if err != nil {
		return nil, err
	}
	base, err := Open(builtIn)
	if err != nil {
		return nil, err
	}
	d := &Draft{place: place, builtIn: builtIn, base: base}
	d.Latest() // So that the first stamp that anyone sees covers the companions.
	return d, nil
}

// Latest reads the files again if they have changed.
func (d *Draft) Latest() Revision {
	d.mu.Lock()
	defer d.mu.Unlock()
	stamp := d.stamp()
	if stamp == d.latest.Stamp {
		return d.latest
	}
	d.latest = Revision{Stamp: stamp, Course: d.base}
	own, err := d.place.Load()
	problems, isProblems := errors.AsType[lesson.Problems](err)
	if err != nil && !isProblems {
		d.latest.Problems = []string{err.Error()}
		return d.latest
	}
	d.latest.Course = Over(d.base, own)
	d.companions = nil
	for _, l := range own.Lessons {
		if len(d.place.Names) > 0 && path.Ext(d.place.Names[0]) == ".md" {
			d.companions = append(slices.Sorted(maps.Keys(l.Assets)), l.Recording.File)
		}
		d.latest.Own = append(d.latest.Own, l.ID)
	}
	for _, problem := range slices.Concat(problems, own.Lint(os.DirFS(d.place.Folder), d.builtIn)) {
		d.latest.Problems = append(d.latest.Problems, problem.String())
	}
	return d.latest
}

// stamp hashes the names, sizes and times of the files, but for hidden ones such
// as .git and editors' swap files.
func (d *Draft) stamp() string {
	hash := fnv.New64a()
	folder, root := os.DirFS(d.place.Folder), cmp.Or(path.Join(d.place.Names...), ".")
	note := func(name string) {
		if info, err := fs.Stat(folder, name); err == nil {
			_, _ = fmt.Fprintln(hash, name, info.Size(), info.ModTime().UnixNano())
		}
	}
	for _, name := range d.companions {
		note(name)
	}
	_ = fs.WalkDir(folder, root, func(name string, entry fs.DirEntry, err error) error {
		switch hidden := name != root && path.Base(name)[0] == '.'; {
		case err != nil:
			return nil //nolint:nilerr // Loading reports what cannot be read.
		case hidden && entry.IsDir():
			return fs.SkipDir
		case hidden || entry.IsDir():
			return nil
		}
		note(name)
		return nil
	})
	return strconv.FormatUint(hash.Sum64(), 36)
}
