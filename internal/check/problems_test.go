package check_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/check"
)

func TestProblems(t *testing.T) {
	const plan = "plan { nothing_else = true }"
	for want, folder := range map[string]fstest.MapFS{
		"checks.hcl:19: Invalid expression":                       edited(plan, "plan { nothing_else = }"),
		`checks.hcl:19: Unsupported argument|mean "nothing_else"`: edited(plan, "plan { nothing_els = true }"),
		"checks.hcl:19: Unsupported argument|Use one of: write":   edited(plan, "validate { changes = {} }"),
		`checks.hcl:19: Missing required argument|"command"`:      edited(plan, "run {}"),
		`checks.hcl:19: Invalid value for changes|one of ["+"`:    edited(plan, `plan { changes = { "a.b" = "replace" } }`),
		"checks.hcl:19: Invalid value for changes|an address":     edited(plan, `plan { changes = { web = "+" } }`),
		"checks.hcl:19: Invalid value for files|relative path":    edited(plan, `plan { files = { "../x" = [] } }`),
		"checks.hcl:19: Invalid value for exit_code|a number":     edited(plan, `plan { exit_code = "two" }`),
		"checks.hcl:19: Invalid value for for_each|1 to 300":      edited(plan, "plan { for_each = [] }"),
		"checks.hcl:19: The plan block contradicts itself":        edited(plan, `plan { refused_at = "a.b" }`),
		"checks.hcl:19: More than 300 probes":                     edited(plan, "plan { for_each = range(300) }"),
		"checks.hcl:21: The value of prints takes too much":       edited(plan, "plan {\nfor_each = range(250)\nprints = format(\"%300000s\", \"\")\n}"),
		"checks.hcl:19: Call to unknown function":                 edited(plan, "plan { variables = { a = random_word() } }"),
		"checks.hcl:19: Call to unknown function|uppercase":       edited(plan, `plan { variables = { a = uppercase("a") } }`),
		"checks.hcl:21: Unknown variable|state":                   edited(plan, "plan {\nexpect {\ncondition = state.x\nmessage = \"m\"\n}\n}"),
		"checks.hcl:21: Invalid value for condition":              edited(plan, "plan {\nexpect {\ncondition = 3\nmessage = \"m\"\n}\n}"),
		"checks.hcl:16: The check has no probe":                   edited(plan, ""),
		`checks.hcl:16: Another check is named "first"|hcl:6`:     edited(`check "second"`, `check "first"`),
		`checks.hcl:16: Invalid check id "Second"`:                edited(`check "second"`, `check "Second"`),
		`checks.hcl:18: Invalid value for from|"first"`:           edited(`from = "first"`, `from = "second"`),
		"checks.hcl:7: Invalid value for rule|language tag":       edited("fr =", "french ="),
		"checks.hcl:4: Error in function call|smaller first":      edited("2, 1000000", "2, 1"),
		"checks.hcl:12: Cannot read files/extra.tf":               lesson("files/extra.tf", ""),
		"checks.hcl:12: Cannot read ../secret":                    edited("files/extra.tf", "../secret"),
		"checks.hcl:12: The path of file() is not a plain string": edited("files/extra.tf", "${var.name}"),
		"checks.hcl:21: Invalid value for fails":                  edited(`fails = "first"`, `fails = "third"`),
		"checks.hcl:21: The wrong answer has no files":            lesson("tasks/t/wrong/lazy/lazy.tf", ""),
		"checks.hcl:1: Nothing says which check|other":            lesson("tasks/t/wrong/other/main.tf", "#"),
		"checks.hcl:1: The task has no solution":                  lesson("tasks/t/solutions/one/main.tf", ""),
		`checks.hcl:27: Another cell is named "z"`:                edited("y = totals", "z = totals"),
		"tasks/t/solution: Unknown folder":                        lesson("tasks/t/solution/main.tf", "#"),
		"tasks/u: No task is named u":                             lesson("tasks/u/starter/main.tf", "#"),
		`more.hcl:1: Another task is named "t"|checks.hcl:1`:      lesson("more.hcl", `task "t" {}`),
		"more.hcl:1: Expressions are nested too deeply":           lesson("more.hcl", "a = "+strings.Repeat("!", 200_000)),
		"more.hcl: more.hcl is larger than 256 KiB":               lesson("more.hcl", strings.Repeat("\n", 300_000)),
	} {
		_, problems := check.Load(folder, "intro")
		start, inside, _ := strings.Cut(want, "|")
		if len(problems) != 1 || !strings.HasPrefix(problems[0].Error(), start) || !strings.Contains(problems[0].Error(), inside) || problems[0].Remedy == "" {
			t.Errorf("want only %q, got %q", want, problems)
		}
	}
}

func TestEveryProblemAtOnce(t *testing.T) {
	broken := strings.NewReplacer("values =", "value =", "nothing_else = true", "totals = { added = 1 }", "totals.add,", "total.add,").Replace(sample)
	_, problems := check.Load(lesson("checks.hcl", broken, "more.hcl", "{"), "intro")
	var places []string
	for _, problem := range problems {
		places = append(places, fmt.Sprint(problem.Place))
	}
	if diff := cmp.Diff([]string{"checks.hcl:13", "checks.hcl:19", "checks.hcl:27", "more.hcl:1"}, places); diff != "" {
		t.Errorf("%s\n%q", diff, problems)
	}
}

func FuzzLoad(f *testing.F) {
	f.Add(sample)
	f.Add(`task "t" {
  start {
    run { command = "%{ for x in setproduct([1], [2]) }${format("%5d", x[0])}%{ endfor }" }
  }
  locals { a = shuffle([null, 0 / 0, unknown, { b = try(regexall("a", "b"), 1e9) }]) }
  check "c" {
    rule = "r"
    plan {
      for_each = toset(local.a[*].b)
      mistake {
        when = alltrue([for k, v in symbols : v == each.key])
        note = {}
      }
    }
  }
}`)
	f.Fuzz(func(t *testing.T, source string) {
		set, problems := check.Load(lesson("checks.hcl", source), "intro")
		for _, problem := range problems {
			if problem.File == "" || problem.Message == "" {
				t.Errorf("a problem has no file or no message: %+v", problem)
			}
		}
		for _, task := range set.Tasks {
			if _, err := task.Cases(0); err != nil && len(problems) == 0 {
				t.Errorf("it loads, but then: %v", err)
			}
		}
	})
}

func TestSmallFilesCannotAskForMuchWork(t *testing.T) {
	repeated := func(format string, count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, format+"\n", i)
		}
		return text.String()
	}
	large := strings.Repeat("#", 250<<10)
	for name, c := range map[string]struct {
		folder fstest.MapFS
		want   string
	}{
		"one folder, often": {lesson("a.hcl", repeated(`prediction "p%d" { source = "big" }`, 1000), "big/a", large), "read more than 64 MiB"},
		"one file, often":   {lesson("a.hcl", "task \"a\" {\nlocals {\n"+repeated(`a%d = file("big")`, 5000)+"}\n}", "big", large), "read more than 64 MiB"},
		"many checks":       {lesson("a.hcl", "task \"a\" {\n"+repeated(`check "c%d" { from = "x" }`, 5000)+"}"), "more than 2000 blocks"},
		"many files":        {lesson("a.hcl", large, "b.hcl", large, "c.hcl", large, "d.hcl", large, "e.hcl", large), "larger than 1 MiB together"},
	} {
		if _, problems := check.Load(c.folder, "intro"); len(problems) != 1 || !strings.Contains(problems[0].Message, c.want) {
			t.Errorf("%s: %d problems, want only %q: %.300v", name, len(problems), c.want, problems[:min(len(problems), 3)])
		}
	}
}
