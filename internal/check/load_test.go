package check_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/check"
	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/sandbox/tree"
)

const sample = `task "t" {
  variables = { size = 1, name = "web" }
  locals {
    size = random_int(2, 1000000)
  }
  check "first" {
    rule      = { en = "It grows.", fr = "Il grandit." }
    from      = "start"
    for_each  = [2, local.size]
    variables = { size = each.value }
    apply {
      write  = { "extra.tf" = file("files/extra.tf") }
      values = { "terraform_data.disk" = { input = var.size } }
    }
  }
  check "second" {
    rule = "It stays."
    from = "first"
    plan { nothing_else = true }
  }
  wrong "lazy" { fails = "first" }
}

prediction "p" {
  source = "tasks/t/starter"
  plan {
    cells = { z = symbols["a.b"], y = totals.add, x = exit_code, w = outputs.o, v = totals.add + 1 }
  }
}
`

// lesson is the sample with some files changed. An empty text removes one.
func lesson(changes ...string) fstest.MapFS {
	folder := fstest.MapFS{}
	all := append([]string{
		"checks.hcl", sample,
		"files/extra.tf", "# extra\n",
		"tasks/t/starter/main.tf", "# starter\n",
		"tasks/t/starter/run.sh", "#!/bin/sh\n",
		"tasks/t/solutions/one/main.tf", "# solved\n",
		"tasks/t/wrong/lazy/lazy.tf", "# lazy\n",
	}, changes...)
	for pair := range slices.Chunk(all, 2) {
		if folder[pair[0]] = (&fstest.MapFile{Data: []byte(pair[1])}); pair[1] == "" {
			delete(folder, pair[0])
		}
	}
	return folder
}

func edited(old, replacement string) fstest.MapFS {
	if !strings.Contains(sample, old) {
		panic("the sample has no " + old)
	}
	return lesson("checks.hcl", strings.Replace(sample, old, replacement, 1))
}

func mustLoad(t *testing.T, folder fstest.MapFS) *check.Set {
	t.Helper()
	set, problems := check.Load(folder, "intro")
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return set
}

func TestLoad(t *testing.T) {
	set := mustLoad(t, lesson())
	task, _ := set.Task("t")
	var seen []string
	for _, answer := range slices.Concat(task.Solutions, task.Wrong) {
		for _, file := range answer.Files {
			seen = append(seen, fmt.Sprintf("%s>%s %s %q %t", answer.Name, answer.Fails, file.Path, file.Data, file.Executable))
		}
	}
	for _, c := range task.Checks {
		seen = append(seen, c.Rule.In(i18n.French)+" "+c.Rule.In(i18n.Japanese))
	}
	for _, cell := range set.Predictions[0].Cells {
		seen = append(seen, cell.ID+" "+string(cell.Kind))
	}
	want := []string{
		`one> main.tf "# solved\n" false`, `one> run.sh "#!/bin/sh\n" true`,
		`lazy>first lazy.tf "# lazy\n" false`, `lazy>first main.tf "# starter\n" false`, `lazy>first run.sh "#!/bin/sh\n" true`,
		"Il grandit. It grows.", "It stays. It stays.",
		"z symbol", "y total", "x exit_code", "w value", "v value",
	}
	if diff := cmp.Diff(want, seen); diff != "" || task.Folder != "intro/t" {
		t.Errorf("folder %s\n%s", task.Folder, diff)
	}
}

func TestCases(t *testing.T) {
	sizes := func(folder fstest.MapFS, seed uint64) (sizes []string) {
		cases, err := mustLoad(t, folder).Tasks[0].Cases(seed)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range slices.Concat(cases...) {
			for _, p := range slices.Concat(c.Setup, c.Probes) {
				sizes = append(sizes, fmt.Sprint(c.From, " ", p.Kind, " ", check.Literal(p.Variables)))
			}
		}
		return sizes
	}
	// Stored attempts name their seed, so what a seed draws must never change.
	want := []string{
		`start apply { name = "web", size = 2 }`, `start apply { name = "web", size = 218941 }`,
		`start apply { name = "web", size = 218941 }`, `start plan { name = "web", size = 1 }`,
	}
	if diff := cmp.Diff(want, sizes(lesson(), 7)); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(want, sizes(edited("locals {", "locals {\nother = random_word()"), 7)); diff != "" {
		t.Errorf("another local changed the draw:\n%s", diff)
	}
	if cmp.Equal(want, sizes(lesson(), 8)) {
		t.Error("another seed draws the same")
	}
}

func TestAScriptRunsHoweverItWasSavedOrNamed(t *testing.T) {
	const binary = "\x89PNG\r\n\x00"
	set := mustLoad(t, lesson(
		"checks.hcl", strings.Replace(sample, `"tasks/t/starter"`, `["tasks/t/starter/deploy", "tasks/t/starter/a.png"]`, 1),
		"tasks/t/starter/deploy", "\uFEFF#!/bin/sh\r\nls\r\n", "tasks/t/starter/a.png", binary))
	for _, want := range []tree.File{{Path: "deploy", Data: []byte("#!/bin/sh\nls\n"), Executable: true}, {Path: "a.png", Data: []byte(binary)}} {
		for name, files := range map[string]tree.Tree{"starter": set.Tasks[0].Starter, "source": set.Predictions[0].Files} {
			if got, _ := files.Find(want.Path); !cmp.Equal(got, want) {
				t.Errorf("%s: got %+v, want %+v", name, got, want)
			}
		}
	}
}
