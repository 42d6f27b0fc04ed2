package authoring_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestArchivesAsPeopleMakeThem(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	const image = "\x89PNG\r\n\x1a\n\x00"
	want := map[string]string{"lesson.md": "# A\n", "files/café.tf": "", "a.png": image}
	for id, archive := range map[string]map[string]string{
		"flat":       want,
		"my-windows": {`My Windows\lesson.md`: "\ufeff# A\r\n", `My Windows\files\café.tf`: "", `My Windows\a.png`: image, `My Windows\Thumbs.db`: "x"},
		"mac": {
			"x/mac/": "", "x/mac/lesson.md": "# A\n", "x/mac/files/cafe\u0301.tf": "", "x/mac/a.png": image,
			"x/.DS_Store": "x", "__MACOSX/x/mac/._lesson.md": "x",
		},
	} {
		given := map[string]string{"flat": "flat"}[id]
		if got := must.Get(s.Import(ctx, s.ada, given, zipOf(t, archive)))(t); got != id {
			t.Fatalf("the id is %q, want %q", got, id)
		}
		must.Get(s.Import(ctx, s.ada, id+"-again", must.Get(s.Export(ctx, s.lesson(id)))(t)))(t)
		if diff := cmp.Diff(want, s.files(id)) + cmp.Diff(want, s.files(id+"-again")); diff != "" {
			t.Errorf("%s: %s", id, diff)
		}
	}
}

func TestBadArchivesAreRefusedAndChangeNothing(t *testing.T) {
	s := newSite(t)
	l := s.create("x", "# Kept")
	with := func(name, content string) []byte {
		return zipOf(t, map[string]string{"lesson.md": "# A", name: content})
	}
	many, plain := map[string]string{}, map[string]string{"lesson.md": "# A"}
	for i := range authoring.MaxFiles + 1 {
		many[fmt.Sprint(i)] = ""
	}
	// The size that the directory at the end gives for the file, 3, becomes 1.
	understated := zipOf(t, plain)
	understated[bytes.LastIndex(understated, []byte("PK\x01\x02"))+24] = 1
	for _, bad := range []struct {
		why     string
		archive []byte
	}{
		{"archive.not_zip", []byte("# A")},
		{"archive.not_zip", with("a", "")[:60]},
		{"archive.no_lesson", zipOf(t, map[string]string{"a/lesson.md": "# A", "b/lesson.md": "# B"})},
		{"archive.no_lesson", zipOf(t, nil)},
		{"archive.link", zipOf(t, plain, asLink)},
		{"archive.encrypted", zipOf(t, plain, func(h *zip.FileHeader) { h.Flags = 1 })},
		{"archive.damaged", understated},
		{"error.bad_path", with("../out", "")},
		{"error.bad_path", with(`a\..\..\out`, "")},
		{"error.bad_path", with("/out", "")},
		{"error.bad_path", with(`C:\out`, "")},
		{"error.bad_path", with("caf\x82", "")},
		{"error.name_taken", with("./lesson.md", "")},
		{"error.too_large", with("zeros", strings.Repeat("\x00", authoring.MaxBytes))},
		{"error.too_large", zipOf(t, many)},
	} {
		refusaltest.Want(t, s.ImportDraft(t.Context(), l, bad.archive), "authoring."+bad.why)
	}
	if diff := cmp.Diff(map[string]string{"lesson.md": "# Kept"}, s.files("x")); diff != "" {
		t.Error(diff)
	}
}
