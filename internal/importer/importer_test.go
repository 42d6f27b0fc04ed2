package importer_test

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/importer"
	"github.com/tofulab/tofulab/internal/must"
)

const oneStep = `{"title": "T", "details": {"steps": [{"title": "S", "text": "s.md"}]}}`

func TestPlainMarkdown(t *testing.T) {
	written, notes := imported(t, "notes.md", files{"pics/a b.png": "PNG", "notes.md": `---
description: A first look.
---
### The *title*

See [below](#two) and ![a chart](pics/a%20b.png).

#### ⚙️ One

´´´console
$ echo a \
> b
a b
$ cat <<E
$ c
E
´´´

##### Inside

#### Two

~~~bash
tofu init
~~~

´´´bash
output "a" {
}
´´´
`})
	requireParts(t, written["lesson.md"], `summary: "A first look."`, "\n# The *title*\n", "[below](#two) and ![a chart](images/1-a-b.png)",
		"\n## ⚙️ One\n", "sh run\necho a \\\nb\n´´´\n\n´´´output\na b\n", "sh run\ncat <<E\n$ c\nE\n´´´\n\n### Inside",
		"\n## Two\n", "sh run\ntofu init\n", "´´´hcl\noutput")
	if written["images/1-a-b.png"] != "PNG" || notes != "" {
		t.Errorf("got %q and the notes %q", written, notes)
	}
}

func TestWhatIsLeftOutOfAScenario(t *testing.T) {
	written, notes := imported(t, "src", files{
		"src/index.json": `{"title": "T", "time": "10-15 minutes", "details": {
			"intro": {"text": "gone.md", "courseData": "back.sh", "code": "fore.sh"},
			"steps": [
				{"title": "Install", "text": "install.md", "verify": "always.sh"},
				{"title": "A", "verify": "always.sh"}, {"title": "B", "verify": "python.sh"}, {"title": "C", "verify": "history.sh"},
				{"verify": "folder.sh"}]}}`,
		"src/back.sh":    "snap install opentofu --classic\n{\n  docker pull a\n  touch ran\n} >/dev/null\ntouch /tmp/finished\n",
		"src/fore.sh":    "echo Wait\nwhile [ ! -f /tmp/finished ]; do sleep 1; done\nclear\n",
		"src/install.md": "´wget https://releases.hashicorp.com/terraform/1/terraform_1.zip && unzip terraform_1.zip´{{exec}}\n´sudo mv terraform /usr/bin´{{exec}}\n´terraform -v´{{exec}}",
		"src/folder.sh":  "[ -d ~/lab ] && echo done\n",
		"src/always.sh":  "echo done\n", "src/python.sh": "PY=python3\nf() { $PY a; }\nf\n", "src/history.sh": "grep -q a ~/.bash_history\n",
	})
	requireParts(t, notes, "always.sh:1: the verify script always passes", "back.sh:3: ´docker pull a´ needs docker",
		"folder.sh:1: the verify script only looks for a folder", "history.sh:1: the grader sees only", `index.json:2: "gone.md" is missing`, "install.md:1: this step only installs", "python.sh:3: the verify script needs python3")
	requireParts(t, written["lesson.md"], "minutes: 15", "\n(cd ~/x && bash .setup/intro-background.sh)\n´´´\n\n## A\n\n## B\n\n## C\n")
	if want := "{\n  true\n  touch ran\n} >/dev/null\ntouch /tmp/finished\n"; len(written) != 2 || written["files/.setup/intro-background.sh"] != want {
		t.Errorf("got %q", written)
	}
	if all := read(t, "."); len(all) != 8+len(written) {
		t.Errorf("something else was written: %q", slices.Sorted(maps.Keys(all)))
	}
}

func TestAssets(t *testing.T) {
	written, notes := imported(t, "src", files{
		"src/index.json": `{"title": "T", "details": {"assets": {"host01": [
			{"file": "**/*.tf", "target": "~/lab/"}, {"file": "docs", "target": "/opt/kit"},
			{"file": "hello", "target": "/usr/local/bin", "chmod": "+x"}, {"file": "key", "target": "/root", "chmod": 600},
			{"file": "*.gone", "target": "/root"}]}}}`,
		"src/assets/a.tf": `# /opt/kit/docs/b`, "src/assets/m/b.tf": "", "src/assets/docs/b": "", "src/assets/hello": "echo hello\n", "src/assets/key": "k",
	})
	requireParts(t, written["lesson.md"], `export PATH="$PATH":~/x/usr/local/bin`, "chmod -- 600 ~/x/key")
	delete(written, "lesson.md")
	want := files{
		"files/lab/a.tf": "# /home/student/x/opt/kit/docs/b", "files/lab/m/b.tf": "", "files/opt/kit/docs/b": "",
		"files/usr/local/bin/hello": "#!/bin/bash\necho hello\n", "files/key": "k",
	}
	if diff := cmp.Diff(want, written); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	requireParts(t, notes, `index.json:4: the asset "assets/*.gone" is missing`)
}

func TestCourses(t *testing.T) {
	const scenario = `{"title": "T"}`
	written, notes := imported(t, "src", files{
		"src/structure.json":      `{"items": [{"path": "tf"}, {"path": "old"}, {"path": "../beyond"}, {"path": "broken"}, {"path": "."}]}`,
		"src/tf/structure.json":   `{"items": [{"path": "z"}, {"path": "../common/a"}, {"path": ".."}]}`,
		"src/old-pathway.json":    `{"courses": [{"course_id": "y"}, {"course_id": "a"}]}`,
		"src/broken/index.json":   "{\n\"title\" 1}",
		"src/tf/z/index.json":     scenario,
		"src/common/a/index.json": scenario,
		"src/old/a/index.json":    scenario,
		"src/old/y/index.json":    scenario,
		"src/unlisted/index.json": scenario,
		"beyond/index.json":       scenario,
	})
	for i, id := range []string{"z", "a", "y", "a-2"} {
		requireParts(t, written[id+"/lesson.md"], fmt.Sprint("order: ", i+1))
	}
	if len(written) != 4 {
		t.Errorf("got %q", written)
	}
	requireParts(t, notes, "src/broken/index.json:2: invalid character", `"../beyond" is outside`)
}

func TestNothingOutsideTheSourceIsRead(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	files{"outer/a.png": "SECRET", "src/s.md": "![a](../outer/a.png) ![b](link.png) ![c](" + dir + "/outer/a.png)", "src/assets/ok": "",
		"src/index.json": `{"title": "T", "details": {"steps": [{"text": "s.md"}, {"text": "../outer/a.png", "verify": "link.png"},
			{"text": "` + dir + `/outer/a.png", "background": "folder/a.png", "foreground": "pipe"}],
			"assets": {"host01": [{"file": "../../outer/a.png"}, {"file": "**"}, {"file": "ok", "target": "../../../escaped"}]}}}`,
	}.write(t, ".")
	for link, target := range map[string]string{"link.png": "../outer/a.png", "folder": dir + "/outer", "assets/a": "../../outer/a.png", "assets/b": "../../outer"} {
		must.Do(t, os.Symlink(target, "src/"+link))
	}
	must.Do(t, syscall.Mkfifo("src/pipe", 0o600))
	written, notes := convert(t, "src")
	if all := fmt.Sprint(written, notes); strings.Contains(all, "SECRET") || strings.Count(notes, "\n")+1 != 11 {
		t.Errorf("want 11 notes and no secret in:\n%s", all)
	}
	if entries, _ := os.ReadDir("."); len(entries) != 3 {
		t.Errorf("something was written beside the lesson: %v", entries)
	}
}

func TestRefusals(t *testing.T) {
	t.Chdir(t.TempDir())
	files{
		"a.md": "# A", "taken/mine": "", "a.pdf": "", "latin.md": "caf\xe9", "huge.md": strings.Repeat("a\n", 200_000), "none/a.txt": "",
		"long.md": strings.Repeat("a\n\n", 6000), "links.md": strings.Repeat("[a](", 5000),
		"deep.md": strings.Repeat("> ", 5000), "typed/index.json": "{\n\"details\": {\"steps\": 3}}", "other/index.json": `{"name": "a"}`,
		"clash/index.json": `{"title": "T", "details": {"assets": {"a": [{"file": "a"}, {"file": "a", "target": "a"}]}}}`, "clash/assets/a": "",
	}.write(t, ".")
	before := read(t, ".")
	for arguments, want := range map[string]string{
		"a.md taken": "already there", "a.md x.md": "without .md", "a.md no/x": "make the folder no first", "gone x": "no such file",
		"a.pdf x": "neither Markdown nor", "latin.md x": "not UTF-8", "huge.md x": "larger than 256 KiB", "deep.md x": "nested more than",
		"long.md x": "10000 lines", "links.md x": "more than 200 links",
		"none x": "holds nothing to import", "typed x": "index.json:2: ", "other x": "is no scenario", "clash x": "x",
	} {
		src, dest, _ := strings.Cut(arguments, " ")
		if _, err := importer.Import(src, dest); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: want %q, got %v", arguments, want, err)
		}
		if _, err := os.Stat("x"); err == nil || !maps.Equal(before, read(t, ".")) {
			t.Fatalf("%s left something behind", arguments)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	clean := read(t, "testdata/bakery")
	want, _ := imported(t, ".", clean)
	saved := files{}
	for name, text := range clean {
		if name == "index.json" {
			text = "// Ours.\n" + strings.NewReplacer("\" }", "\", }", "\n  }", ", /* , */\n  }", `"title"`, `"Title"`).Replace(text)
		}
		saved[name] = "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n")
	}
	got, _ := imported(t, ".", saved)
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAScenariosTime(t *testing.T) {
	for written, minutes := range map[string]int{
		"20": 20, "5-10 min": 10, "1 hour": 60, "1.5 hours": 90, "1,5 heure": 90, "1h30": 90, "1 hour 15 minutes": 75,
	} {
		made, _ := imported(t, "src", files{"src/index.json": fmt.Sprintf(`{"title": "T", "time": %q}`, written)})
		requireParts(t, made["lesson.md"], fmt.Sprintf("\nminutes: %d\n", minutes))
	}
}
