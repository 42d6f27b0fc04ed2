package importer_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/importer"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
)

// files maps paths to texts. In a text, ´ stands for a backtick.
type files map[string]string

func ticks(text string) string { return strings.ReplaceAll(text, "´", "`") }

func (f files) write(t must.Test, dir string) {
	t.Helper()
	for name, text := range f {
		name = filepath.Join(dir, name)
		must.Do(t, os.MkdirAll(filepath.Dir(name), 0o700))
		must.Do(t, os.WriteFile(name, []byte(ticks(text)), 0o600))
	}
}

func read(t must.Test, dir string) files {
	t.Helper()
	found := files{}
	must.Do(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(data)
		return err
	}))
	return found
}

func requireSound(t must.Test, report *importer.Report) {
	t.Helper()
	for _, folder := range report.Lessons {
		course, err := lesson.LoadCourse(os.DirFS(filepath.Dir(folder)), filepath.Base(folder))
		must.Do(t, err)
		if problems := course.Lint(); len(problems) > 0 {
			t.Fatalf("%v", problems)
		}
	}
}

// convert imports src, which is in the current folder, as "x".
func convert(t *testing.T, src string) (written files, notes string) {
	t.Helper()
	report, err := importer.Import(src, "x")
	must.Do(t, err)
	requireSound(t, report)
	return read(t, "x"), report.Notes.Error()
}

func imported(t *testing.T, src string, source files) (written files, notes string) {
	t.Helper()
	t.Chdir(t.TempDir())
	source.write(t, ".")
	return convert(t, src)
}

func requireParts(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, ticks(part)); !found {
			t.Fatalf("no %q in its place in:\n%s", ticks(part), text)
		}
	}
}
