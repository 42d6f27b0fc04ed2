package importer_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tofulab/tofulab/internal/importer"
	"github.com/tofulab/tofulab/internal/must"
)

const everyRole = `{"title": "T", "details": {"intro": {"text": "a.md", "foreground": "a.sh"},
	"steps": [{"text": "a.md", "answer": "a.md", "verify": "a.sh", "background": "a.sh"}]}}`

var pieces = strings.Split("\n|\n|\n\n| |    |\t|´|´´´|´´´sh\n|\n´´´\n|~~~|{{exec}}|{{copy}}|{{open}}|{{exec interrupt}}|ls|cd a|yes|exit|tofu apply|"+
	"tofu console|apt install jq| && |;|cat <<E\n|\nE\n|$ |(|)|{ |}|\"|'|\\|# |## |- |1. |> |---|===|*|_|[|]|![|](|#a|&#1;|&lt;|<|>|<!--|-->|<!-- id=a -->|"+
	"<details>|<summary>Hint</summary>|<summary>Solution</summary>|</details>|<pre>|</pre>|<pre data-filename=\"a\" data-target=\"replace\">|<br>|<h1>|<li>|"+
	"<a href=\"a\">|</a>|<code>|>>|<<|\n(*) a|\n( ) b|\n[*] |\n=== |[!HINT]|[!NOTE]|https://a.b|/root|~/|é|日本|\x1b", "|")

// requireLessonOrError imports a text and a script in every role that they can have.
func requireLessonOrError(t must.Test, dir, text, script string, mayFail bool) {
	files{"src/index.json": everyRole, "src/a.md": text, "src/a.sh": script}.write(t, dir)
	for _, src := range []string{"src", "src/a.md"} {
		dest := filepath.Join(dir, "x")
		report, err := importer.Import(filepath.Join(dir, src), dest)
		if err == nil {
			requireSound(t, report)
		} else if _, left := os.Stat(dest); left == nil || !mayFail && !strings.Contains(err.Error(), "is empty") {
			t.Fatalf("%v", err)
		}
		must.Do(t, os.RemoveAll(dest))
	}
}

func TestAnyMarkupGivesASoundLesson(t *testing.T) {
	dir := t.TempDir()
	texts := rapid.Map(rapid.SliceOfN(rapid.SampledFrom(pieces), 5, 60), func(parts []string) string { return strings.Join(parts, "") })
	for seed := range 150 {
		text, script := texts.Example(2*seed), texts.Example(2*seed+1)
		t.Logf("%q %q", text, script)
		requireLessonOrError(t, dir, text, "test -f a\n"+script, false)
	}
}

func FuzzImport(f *testing.F) {
	bakery := read(f, "testdata/bakery")
	f.Add(bakery["knead.md"], bakery["background.sh"])
	f.Add(bakery["bake.md"], bakery["bake.sh"])
	f.Add("<h1># ## ", "")
	f.Add(strings.Join(pieces, ""), "")
	f.Fuzz(func(t *testing.T, text, script string) { requireLessonOrError(t, t.TempDir(), text, script, true) })
}
