package workspace_test

import (
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
	"github.com/tofulab/tofulab/internal/workspace"
)

func TestSaveKeepsWhatAFileIs(t *testing.T) {
	t.Parallel()
	s := newStudent(t)
	s.shell(`mkdir a; printf '\xef\xbb\xbfone\r\n' > a/run; chmod 750 a/run; ln a/run hard; ln -s ~/a dir; ln -s dir/../a/run soft`)
	file := s.open("soft")
	if file.Path != "a/run" || file.Text != "\ufeffone\r\n" {
		t.Fatalf("the link opened as %+v", file)
	}
	must.Do(t, s.save(file, "\ufeff2\r\n"))
	if got := s.open("a/run").Text; got != "\ufeff2\r\n" {
		t.Errorf("after a save, the snapshot has %q", got)
	}
	s.prints(`stat -c %a a/run; readlink soft; cat -v hard`, "750\ndir/../a/run\nM-oM-;M-?2^M")
}

func TestSaveLosesNeitherSide(t *testing.T) {
	t.Parallel()
	s := newStudent(t)
	s.shell(`echo one > f`)
	file := s.open("f")
	must.Do(t, s.save(file, "mine"))
	must.Do(t, s.save(file, "mine")) // As when the first answer was lost.
	refusaltest.Want(t, s.save(file, "stale"), "editor.error.changed")
	refusaltest.Want(t, s.save(workspace.File{Path: "f"}, "new"), "editor.error.exists")

	file = s.open("f")
	refusaltest.Want(t, s.save(file, strings.Repeat("x", workspace.MaxFile+1)), "editor.error.large")
	s.shell(`chmod 444 f`)
	refusaltest.Want(t, s.save(file, "locked"), "editor.error.read_only")
	s.shell(`chmod 644 f; cat /dev/zero > filler || true`)
	refusaltest.Want(t, s.save(file, strings.Repeat("x", workspace.MaxFile)), "lab.error.full")
	s.prints(`cat f; rm f filler`, "mine")
	refusaltest.Want(t, s.save(file, "deleted"), "editor.error.changed")

	largest := strings.Repeat("x", workspace.MaxFile)
	must.Do(t, s.save(s.open("f"), largest))
	must.Do(t, s.save(s.open("f"), largest[1:]))
}

func TestFilesThatCannotBeEditedSayWhy(t *testing.T) {
	t.Parallel()
	s := newStudent(t)
	s.shell(`yes | head -c 262145 > large; printf 'a\0' > binary; printf 'caf\xe9' > latin; echo a | iconv -t utf-16 > wide
		ln -s /etc/passwd out; ln -s loop loop; touch $'\xff'`)
	for name, want := range map[string]string{
		"large": "editor.error.large", "binary": "editor.error.binary", "latin": "editor.error.encoding", "wide": "editor.error.encoding",
		"out": "editor.error.link", "loop": "editor.error.link", "\ufffd": "editor.error.name_encoding", "../x": "editor.error.name",
	} {
		if file := s.open(name); file.Problem == nil || file.Problem.ID != want || file.Version != nil || file.Text != "" {
			t.Errorf("%s opened as %+v, want %s", name, file, want)
		}
	}
}

func TestCreateMoveAndRemove(t *testing.T) {
	t.Parallel()
	s, ctx := newStudent(t), t.Context()
	must.Do(t, s.Create(ctx, s.id, "a/b/日本 語.tf", false))
	must.Do(t, s.Create(ctx, s.id, "c", true))
	s.shell(`echo text > f; echo other > g`)
	for _, name := range []string{"", ".", "/tmp/x", "../x", "a//b", "a/", "new\nline", strings.Repeat("n", 256)} {
		refusaltest.Want(t, s.Create(ctx, s.id, name, false), "editor.error.name")
	}
	refusaltest.Want(t, s.Create(ctx, s.id, "f", false), "editor.error.exists")
	refusaltest.Want(t, s.Create(ctx, s.id, "f/x", false), "editor.error.unwritable")
	refusaltest.Want(t, s.Move(ctx, s.id, "f", "g"), "editor.error.exists")
	refusaltest.Want(t, s.Move(ctx, s.id, "a", "a/b/a"), "editor.error.into_itself")
	refusaltest.Want(t, s.Move(ctx, s.id, "none", "h"), "editor.error.missing")

	before := s.look(0, workspace.OpenFile{Path: "f"})
	must.Do(t, s.Move(ctx, s.id, "f", "a/b/h"))
	if moved := s.look(before.Snapshot, workspace.OpenFile{Path: "f", Version: before.Files[0].Version}).Files[0]; moved.Path != "a/b/h" {
		t.Errorf("the open file went to %+v", moved)
	}

	undo, err := s.Remove(ctx, s.id, "a/b")
	must.Do(t, err)
	s.prints(`ls a; echo newer > g`, "")
	must.Do(t, s.labs.Recover(ctx, s.id, undo, "a/b"))
	s.prints(`cat a/b/h g; ls a/b/*.tf`, "text\nnewer\na/b/日本 語.tf")
}
