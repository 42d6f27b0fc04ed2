package workspace_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
	"github.com/tofulab/tofulab/internal/workspace"
)

func TestHistorySaysWhatChanged(t *testing.T) {
	t.Parallel()
	s, ctx := newStudent(t), t.Context()
	s.shell(`printf 'a\nb\n' > changed; echo 1 > moved; echo 2 > deleted`)
	s.shell(`printf 'a\nc\n' > changed; mv moved there; rm deleted; echo 2 > added`)
	s.shell(`echo ls >> .bash_history; touch changed`)
	page, err := s.History(ctx, s.id, 0)
	must.Do(t, err)
	want := []workspace.Change{
		{Kind: workspace.Deleted, Path: "deleted"},
		{Kind: workspace.Changed, Path: "changed"},
		{Kind: workspace.Moved, Path: "there", From: "moved"},
		{Kind: workspace.Added, Path: "added"},
	}
	if len(page.Saves) != 2 || page.Next != 0 || !reflect.DeepEqual(page.Saves[0].Changes, want) {
		t.Fatalf("got %+v", page)
	}
	lines, err := s.Difference(ctx, s.id, page.Saves[0].Previous, page.Saves[0].ID, "changed")
	if want := []string{"@@ -1,2 +1,2 @@", " a", "-b", "+c"}; err != nil || !slices.Equal(lines, want) {
		t.Errorf("got %q, %v, want %q", lines, err, want)
	}
	_, err = s.Difference(ctx, s.id+1, 0, page.Saves[0].ID, "changed")
	refusaltest.Want(t, err, "lab.error.no_snapshot")

	for i := range 21 {
		must.Do(t, s.Create(ctx, s.id, strconv.Itoa(i), false))
	}
	first, err := s.History(ctx, s.id, 0)
	must.Do(t, err)
	second, err := s.History(ctx, s.id, first.Next)
	must.Do(t, err)
	if len(first.Saves) != 20 || len(second.Saves) != 3 || second.Next != 0 || second.Saves[0].Changes[0].Path != "0" {
		t.Errorf("got pages %+v and %+v", first, second)
	}
}

func TestArchiveNeedsNoSandboxAndStaysInItsFolder(t *testing.T) {
	t.Parallel()
	s, ctx := newStudent(t), t.Context()
	_, err := s.Archive(ctx, s.id)
	refusaltest.Want(t, err, "lab.history.empty")
	s.shell(`mkdir -p a/.terraform '.. '; touch a/.terraform/x; seq 100000 > a/big; chmod 755 a/big
		echo 1 > '..\up'; echo 2 > '.. /C:'; echo 3 > $'\xff'; ln -s ../.. link`)
	must.Do(t, s.labs.Pause(ctx, s.id))

	write, err := s.Archive(ctx, s.id)
	must.Do(t, err)
	var packed bytes.Buffer
	must.Do(t, write(&packed))
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	must.Do(t, err)
	var got []string
	for _, file := range archive.File {
		got = append(got, file.Mode().String()[:4]+" "+strings.TrimPrefix(file.Name, "workspace/"))
	}
	want := []string{"drwx %2E%2E%20/", "-rw- %2E%2E%20/C%3A", "-rw- ..%5Cup", "drwx a/", "-rwx a/big", "-rw- link", "-rw- %FF"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	for name, end := range map[string]string{"a/big": "\n99999\n100000\n", "link": "../..", "%FF": "3\n"} {
		if data, err := fs.ReadFile(archive, "workspace/"+name); err != nil || !bytes.HasSuffix(data, []byte(end)) {
			t.Errorf("%s does not end in %q: %v", name, end, err)
		}
	}
}
