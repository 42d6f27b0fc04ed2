package authoring_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestTwoEditorsLoseNothing(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	l := s.create("x", "first")
	save := func(seen, text string, keep authoring.Keep) error {
		_, err := s.Save(ctx, l, ref("lesson.md", seen), []byte(text), keep)
		return err
	}
	must.Do(t, save("first", "Ada's", ""))
	must.Do(t, save("first", "Ada's", ""))
	refusaltest.Want(t, save("first", "Eve's", ""), "authoring.error.file_changed")
	refusaltest.Want(t, save("first", "Eve's", authoring.KeepMine), "authoring.error.file_changed")
	refusaltest.Want(t, s.Move(ctx, l, ref("lesson.md", "first"), "old.md"), "authoring.error.file_changed")
	must.Do(t, save("Ada's", "Eve's", authoring.KeepMine))
	must.Do(t, save("Eve's", "Ada's again", authoring.KeepTheirs))
	want := map[string]string{"lesson.md": "Eve's", "set-aside/3/lesson.md": "Ada's", "set-aside/4/lesson.md": "Ada's again"}
	if diff := cmp.Diff(want, s.files("x")); diff != "" {
		t.Error(diff)
	}
	refusaltest.Want(t, s.Move(ctx, l, ref("lesson.md", "Eve's"), ""), "authoring.error.main_file")
	for to, why := range map[string]string{"lesson.md": "name_taken", "lesson.md/a": "name_taken", "../a": "bad_path", "a\x00": "bad_path"} {
		refusaltest.Want(t, s.Move(ctx, l, ref("set-aside/3/lesson.md", "Ada's"), to), "authoring.error."+why)
	}
}

func TestAnyFileThatWasSetAsideCanBeDeleted(t *testing.T) {
	s, ctx, longest := newSite(t), t.Context(), strings.Repeat("a", 240)
	l := s.create("x", "# X")
	must.Get(s.Save(ctx, l, authoring.Ref{Path: longest}, []byte("mine"), authoring.KeepTheirs))(t)
	must.Do(t, s.Move(ctx, l, ref("set-aside/1/"+longest, "mine"), ""))
	if diff := cmp.Diff(map[string]string{"lesson.md": "# X"}, s.files("x")); diff != "" {
		t.Error(diff)
	}
}
