package library_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tofulab/tofulab/internal/library"
	"github.com/tofulab/tofulab/internal/must"
)

func folderOf(files map[string]string) fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range files {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func onDisk(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, folderOf(files)); err != nil {
		t.Fatal(err)
	}
	return dir
}

var builtIn = folderOf(map[string]string{"a.md": "# Built-in A", "b.md": "# Built-in B"})

func TestEachKindOfPathAddsItsLessons(t *testing.T) {
	dir := onDisk(t, map[string]string{"a/lesson.md": "# Own A", "a/lesson.fr.md": "# A en français", "c.md": "# Own C"})
	for path, want := range map[string][]string{
		".":              {"Own A", "Built-in B", "Own C"},
		"a":              {"Own A", "Built-in B"},
		"a/lesson.fr.md": {"Own A", "Built-in B"},
		"c.md":           {"Built-in A", "Built-in B", "Own C"},
	} {
		course, err := library.Open(builtIn, filepath.Join(dir, path))
		if err != nil {
			t.Fatal(err)
		}
		var titles []string
		for _, l := range course.Lessons {
			titles = append(titles, l.Own().Title)
		}
		if !slices.Equal(titles, want) {
			t.Errorf("%s: got %q, want %q", path, titles, want)
		}
	}
	if _, err := library.Open(builtIn, t.TempDir()); err == nil || !strings.Contains(err.Error(), "holds no lesson") {
		t.Errorf("an empty folder gave %v", err)
	}
}

func TestADraftFollowsItsFilesThroughALinkedFolder(t *testing.T) {
	dir, link := onDisk(t, map[string]string{"c/lesson.md": "# First"}), filepath.Join(t.TempDir(), "course")
	if err := os.Symlink(dir, link); err != nil {
		t.Fatal(err)
	}
	draft, err := library.NewDraft(builtIn, link)
	if err != nil {
		t.Fatal(err)
	}
	for _, title := range []string{"Second", "And third"} {
		if err := os.WriteFile(filepath.Join(dir, "c", "lesson.md"), []byte("# "+title), 0o644); err != nil {
			t.Fatal(err)
		}
		if l, _ := draft.Latest().Course.Lesson("c"); l.Own().Title != title {
			t.Errorf("got %q, want %q", l.Own().Title, title)
		}
	}
}

func TestADraftOfOneFileFollowsItsImagesAndItsRecording(t *testing.T) {
	dir := onDisk(t, map[string]string{"c.md": "# C\n![A chart](images/a.png)", "images/a.png": "first"})
	draft := must.Get(library.NewDraft(builtIn, filepath.Join(dir, "c.md")))(t)
	for name, watched := range map[string]bool{"images/a.png": true, "c.recording.yaml": true, "other.md": false} {
		before := draft.Latest().Stamp
		must.Do(t, os.WriteFile(filepath.Join(dir, name), []byte("opentofu: 1.11.5"), 0o644))
		if changed := draft.Latest().Stamp != before; changed != watched {
			t.Errorf("after %s is written, the stamp has changed: %t", name, changed)
		}
	}
}
