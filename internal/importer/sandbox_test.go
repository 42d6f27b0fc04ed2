package importer_test

import (
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/player"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestAnImportedScenarioPlays(t *testing.T) {
	driver := sandboxtest.Driver(t)
	if _, notes := imported(t, ".", read(t, "testdata/bakery")); notes != "" {
		t.Error(notes)
	}
	l, err := lesson.Load(os.DirFS("."), "x")
	must.Do(t, err)
	var names string
	must.Do(t, player.Test(t.Context(), driver, []*lesson.Lesson{l}, player.Options{}, func(report *player.Report) {
		for _, c := range report.Cases {
			if names += c.Name + "\n"; c.Outcome != player.Passed {
				t.Errorf("%s: %s\n%s", c.Name, c.Reason, c.Output)
			}
		}
	}))
	requireParts(t, names, "step-1: it fails before", "step-1: it passes after", "step-2: it fails before", "step-2: it passes after")

	task, _ := l.Own().Task("step-2")
	if len(task.Help.Hints) != 1 || len(task.Help.Solution) == 0 {
		t.Errorf("the help is %+v", task.Help)
	}
	question, _ := l.Own().Question("question-1")
	for typed, right := range map[string]bool{" ｉｎｉｔ ": true, "tofu  apply now": true, "Init": false, "init it": false} {
		if question.Open() || question.Key.AcceptsText(typed) != right {
			t.Errorf("%q: want %t", typed, right)
		}
	}
}

func TestTheImageHasWhatTheImporterBelieves(t *testing.T) {
	box, err := sandbox.Start(t.Context(), sandboxtest.Driver(t), sandbox.Spec{Role: sandbox.Grader, Limits: sandbox.DefaultLimits()})
	must.Do(t, err)
	defer func() { must.Do(t, box.Destroy()) }()
	programs, err := os.ReadFile("programs.txt")
	must.Do(t, err)
	result, err := box.Exec(t.Context(), wire.Command{
		Argv:    append([]string{"/bin/bash", "-c", `for name; do type -- "$name" >/dev/null; done`, "-"}, strings.Fields(string(programs))...),
		Timeout: time.Minute, MaxOutput: 1 << 20,
	})
	if err != nil || len(result.Stderr) > 0 {
		t.Errorf("%v %s", err, result.Stderr)
	}

	pins, err := os.ReadFile("../../sandbox/image/providers.tf")
	must.Do(t, err)
	text := "# A\n´´´hcl\n"
	for _, pin := range regexp.MustCompile(`"hashicorp/(\w+)"`).FindAllSubmatch(pins, -1) {
		text += `provider "` + string(pin[1]) + "\" {}\n"
	}
	if _, notes := imported(t, "a.md", files{"a.md": text}); notes != "" {
		t.Error(notes)
	}
}
