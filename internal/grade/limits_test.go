package grade_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/check"
	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
	"github.com/tofulab/tofulab/sandbox/tree"
)

const applyThenLook = `task "t" {
  check "clean" {
    rule = "It applies, and the next probe finds no process of it."
    apply {}
    run { command = "! pgrep -x sleep" }
  }
}`

var fromStart = strings.Replace(applyThenLook, "apply {}", "from = \"start\"\napply {}", 1)

func mainFile(text string) tree.Tree { return tree.Tree{{Path: "main.tf", Data: []byte(text)}} }

func provisioning(command string) tree.Tree {
	return mainFile(fmt.Sprintf("resource \"terraform_data\" \"x\" {\n provisioner \"local-exec\" { command = %q }\n}", command))
}

func TestUnrulySubmissionsGetAnAnswerAndLeaveNothing(t *testing.T) {
	t.Parallel()
	driver := sandboxtest.Driver(t)
	task := load(t, applyThenLook, nil).Tasks[0]
	var crowd tree.Tree
	for i := range 501 {
		crowd = append(crowd, tree.File{Path: fmt.Sprint(i)})
	}
	for name, c := range map[string]struct {
		files   tree.Tree
		runTime time.Duration
		want    string
	}{
		"loops":                   {provisioning("while :; do sleep 1; done"), 2 * time.Second, "still going after 2 seconds"},
		"floods its output":       {provisioning("yes $(printf %01000d 0)"), 0, "printed more than 8 MiB"},
		"leaves a process behind": {provisioning("setsid sleep 600 >/dev/null 2>&1 &"), 0, "Passed."},
		"takes all the memory":    {provisioning("tail /dev/zero"), 0, "ran out of memory"},
		"takes all the processes": {provisioning("while :; do sleep 60 & done >/dev/null 2>&1"), 0, "too many processes"},
		"fills the disk":          {provisioning("cat /dev/zero > /tmp/full"), 0, "filled the disk"},
		"leaves too much":         {provisioning("head -c 9M /dev/zero > big"), 0, "left more than"},
		"locks its folder":        {provisioning("mkdir locked; touch locked/in /tmp/x; chmod 0 locked/in locked /tmp/x"), 0, "Passed."},
		"moves its folder away":   {provisioning("mv $PWD /tmp/away; touch $PWD"), 0, "cannot be read"},
		"kills the agent":         {provisioning("kill -9 -1"), 0, "twice in a row"},
		"links to the outside":    {tree.Tree{{Path: "a/main.tf", Link: "../../other/main.tf"}}, 0, "`a/main.tf` is a symbolic link"},
		"links to the root":       {tree.Tree{{Path: "main.tf", Link: "/etc/passwd"}}, 0, "`main.tf` is a symbolic link"},
		"links within":            {tree.Tree{{Path: "a/real", Data: []byte("terraform {\n backend \"s3\" {}\n}")}, {Path: "main.tf", Link: "a/real"}}, 0, "Passed."},
		"is too big":              {mainFile(strings.Repeat("#", 2<<20+1)), 0, "more than 2 MiB"},
		"has a huge file":         {mainFile(strings.Repeat("#", 512<<10+1)), 0, "`main.tf` is larger than 512 KiB"},
		"has too many files":      {crowd, 0, "more than 500 files"},
		"is empty":                {nil, 0, "No configuration files"},
	} {
		t.Run(name, func(t *testing.T) {
			verdict := mustGrade(t, newGrader(t, driver, grade.Options{RunTime: c.runTime}), task, c.files)
			wantInVerdict(t, verdict, c.want)
			if verdict.Passed != (c.want == "Passed.") {
				t.Errorf("passed = %t", verdict.Passed)
			}
		})
		if left, err := driver.List(t.Context()); err != nil || len(left) > 0 {
			t.Errorf("%s: %d sandboxes are left (%v)", name, len(left), err)
		}
	}
}

func TestACrowdedHostGetsMoreTime(t *testing.T) {
	t.Parallel()
	grader := newGrader(t, sandboxtest.Driver(t), grade.Options{RunTime: 4 * time.Second, Crowd: -1})
	wantInVerdict(t, mustGrade(t, grader, load(t, applyThenLook, nil).Tasks[0], provisioning("sleep 4")), "Passed.")
}

func TestTheAuthorsRunsGetMoreTimeTooAndNeverCountAgainstTheStudent(t *testing.T) {
	t.Parallel()
	driver := sandboxtest.Driver(t)
	patient := newGrader(t, driver, grade.Options{RunTime: 4 * time.Second, Crowd: -1})
	wantInVerdict(t, mustGrade(t, patient, load(t, fromStart, provisioning("sleep 4")).Tasks[0], mainFile("locals {}")), "Passed.")

	hasty := newGrader(t, driver, grade.Options{RunTime: 2 * time.Second, Crowd: math.MaxInt32})
	endless := load(t, fromStart, provisioning("sleep 600")).Tasks[0]
	_, err := hasty.Grade(t.Context(), grade.Submission{Task: endless, Files: mainFile("locals {}")})
	if err == nil || !strings.Contains(err.Error(), "still going after 2 seconds") {
		t.Errorf("a start that never ends: got %v", err)
	}
}

func TestWhatOnlyASlowRunPrintsIsNotJudged(t *testing.T) {
	t.Parallel()
	task := load(t, `task "t" {
  check "c" {
    rule = "r"
    run {
      command = <<-END
        printf '%s state lock. This may take a few moments...\n' Acquiring; echo 12
        printf '\e[0m%s state lock. This may take a few moments...\n' Releasing
      END
      expect {
        condition = text == "12\n"
        message   = "m"
      }
    }
  }
}`, nil).Tasks[0]
	wantInVerdict(t, mustGrade(t, newGrader(t, sandboxtest.Driver(t), grade.Options{}), task, mainFile("locals {}")), "Passed.")
}

func TestUnreadable(t *testing.T) {
	task := load(t, applyThenLook, nil).Tasks[0]
	for err, want := range map[error]string{
		fmt.Errorf("%w at big", tree.ErrTooLarge): "more than 2 MiB",
		tree.ErrTooManyFiles:                      "more than 500 files",
		fs.ErrNotExist:                            "no folder `~/lesson/t`",
	} {
		verdict, ok := grade.Unreadable(task, 1, err)
		if !ok || verdict.Passed {
			t.Errorf("%v: ok = %t, passed = %t", err, ok, verdict.Passed)
		}
		wantInVerdict(t, verdict, want)
	}
	for _, err := range []error{nil, sandbox.ErrDisconnected} {
		if _, ok := grade.Unreadable(task, 1, err); ok {
			t.Errorf("%v counts against the student", err)
		}
	}
}

func TestOurFaultsAreNotVerdicts(t *testing.T) {
	t.Parallel()
	driver, link := sandboxtest.DriverWithLink(t)
	grader := newGrader(t, driver, grade.Options{})
	attempt := func(ctx context.Context, task *check.Task) error {
		_, err := grader.Grade(ctx, grade.Submission{Task: task, Files: mainFile("locals {}")})
		return err
	}
	for name, c := range map[string]struct {
		checks  string
		starter tree.Tree
		want    string
	}{
		"a starter that fails":  {fromStart, provisioning("exit 1"), "checks.hcl:1: `tofu apply` stopped"},
		"a starter that floods": {fromStart, provisioning("yes $(printf %01000d 0)"), "printed more than"},
		"a costly expression": {strings.Replace(applyThenLook, "apply {}", `plan {
			expect {
				condition = length([for a in range(999 + exit_code) : [for b in range(999) : [for c in range(999) : 1]]]) > 0
				message   = "m"
			}
		}`, 1), nil, "too much time or memory"},
	} {
		if err := attempt(t.Context(), load(t, c.checks, c.starter).Tasks[0]); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}

	task := load(t, applyThenLook, nil).Tasks[0]
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := attempt(cancelled, task); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: got %v", err)
	}
	grader.Close()
	link.Cut()
	defer link.Restore()
	if err := attempt(t.Context(), task); !errors.Is(err, sandbox.ErrUnavailable) {
		t.Errorf("with the engine down: got %v", err)
	}
}
