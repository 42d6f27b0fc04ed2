package check_test

import (
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"
)

func TestHashes(t *testing.T) {
	hashes := func(folder fstest.MapFS) map[string]string {
		set := mustLoad(t, folder)
		task := set.Tasks[0]
		return map[string]string{"task": task.Hash, "first": task.Checks[0].Hash, "second": task.Checks[1].Hash, "p": set.Predictions[0].Hash}
	}
	windows := func(text string) string { return "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n") }
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	before := hashes(lesson())
	for name, c := range map[string]struct {
		folder  fstest.MapFS
		changed string
	}{
		"layout and comments": {edited("  check \"second\" {", "\n# A comment.\ncheck   \"second\" { # And one."), ""},
		"saved on Windows":    {lesson("checks.hcl", windows(sample), "tasks/t/starter/main.tf", windows("# starter\n"), "files/extra.tf", windows("# extra\n")), ""},
		"saved as UTF-16":     {lesson("checks.hcl", utf16), ""},
		"a solution":          {lesson("tasks/t/solutions/two/main.tf", "# new"), ""},
		"the last check":      {edited("nothing_else", "converged"), "second task"},
		"an included file":    {lesson("files/extra.tf", "# other"), "first second task"},
		"a local":             {edited("1000000", "9"), "first second task"},
		"the starter":         {lesson("tasks/t/starter/main.tf", "# other"), "first p second task"},
	} {
		after := hashes(c.folder)
		maps.DeleteFunc(after, func(id, hash string) bool { return before[id] == hash })
		if changed := strings.Join(slices.Sorted(maps.Keys(after)), " "); changed != c.changed {
			t.Errorf("%s changes the hashes of %q, want %q", name, changed, c.changed)
		}
	}
}

func TestAHashIsTheSameAtEveryLoad(t *testing.T) {
	folder := edited("plan { nothing_else = true }",
		"run {\ncommand = file(\"tasks/t/starter/run.sh\")\nprints = file(\"files/extra.tf\")\n}")
	first := mustLoad(t, folder).Tasks[0].Hash
	for range 100 {
		if again := mustLoad(t, folder).Tasks[0].Hash; again != first {
			t.Fatalf("the same files hash to %s and to %s", first, again)
		}
	}
}
