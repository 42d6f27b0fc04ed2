package authoring_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

func (s *site) awaitTest(id string, reached func(authoring.Test) bool) authoring.Test {
	s.t.Helper()
	for {
		test := must.Get(s.Test(s.t.Context(), s.lesson(id)))(s.t)
		if test.State != authoring.Running || reached(test) {
			return test
		}
		time.Sleep(50 * time.Millisecond)
	}
}

func TestTestsRunInLeasedSandboxesAndLeaveNone(t *testing.T) {
	driver, ctx := sandboxtest.Driver(t), t.Context()
	s := newSite(t, func(c *authoring.Config) { c.Driver = driver })
	students := must.Get(driver.Create(ctx, sandbox.Spec{Role: sandbox.Learner, Limits: sandbox.DefaultLimits(), Lease: "a server's"}))(t)
	run := func(command string) string { return "\n```sh run\n" + command + "\n```\n" }
	ended := func(authoring.Test) bool { return false }

	must.Do(t, s.StartTest(ctx, s.create("slow", "# Slow\n"+run("true")+run("sleep 50")), s.Base))
	refusaltest.Want(t, s.StartTest(ctx, s.lesson("slow"), s.Base), "authoring.test.busy")
	must.Do(t, s.StartTest(ctx, s.create("x", "# X\n"+run("echo $((6*7)); false")), s.Base))
	refusaltest.Want(t, s.StartTest(ctx, s.create("third", "# Third\n\nText."), s.Base), "authoring.test.busy")

	slow := s.awaitTest("slow", func(test authoring.Test) bool { return len(test.Cases) > 0 })
	held := slices.ContainsFunc(must.Get(driver.List(ctx))(t), func(info sandbox.Info) bool { return info.Lease == slow.Run })
	if leases := must.Get(s.db.RenewLease(ctx, "a server's", time.Minute))(t); !held || !slices.Contains(leases, slow.Run) {
		t.Errorf("the test %+v has no sandbox under a lease of %v", slow, leases)
	}
	must.Do(t, s.anotherServer().StopTest(ctx, s.lesson("slow")))

	failed := s.awaitTest("x", ended)
	if failed.State != authoring.Failed || failed.Cases[0].At.String() != "lesson.md:3" || failed.Cases[0].Output != "42\n" {
		t.Errorf("got %+v", failed)
	}
	refusaltest.Want(t, s.Publish(ctx, s.ada, s.lesson("x"), failed.Digest, 0), "authoring.publish.untested")

	s.rewrite("x", "# X\n"+run("echo $((6*7))"))
	must.Do(t, s.StartTest(ctx, s.lesson("x"), s.Base))
	passed := s.awaitTest("x", ended)
	recording := s.files("x")["recording.yaml"]
	must.Get(s.Save(ctx, s.lesson("x"), ref("recording.yaml", recording), []byte(strings.ReplaceAll(recording, " 42", " 43")), ""))(t)
	must.Do(t, s.Publish(ctx, s.ada, s.lesson("x"), passed.Digest, 0))
	l, _ := must.Get(s.Curate(ctx, &s.ada, s.Base))(t).Lesson("x")
	if output := l.Recording.Outputs[l.Own().Commands()[0].ID]; output != "42\n" {
		t.Errorf("the published output is %q, which is not what was seen", output)
	}

	s.Close()
	if left := must.Get(driver.List(ctx))(t); len(left) != 1 || left[0].ID != students {
		t.Errorf("sandboxes left: %+v", left)
	}
	postgrestest.Exec(t, s.url, `UPDATE lesson_tests SET state = 'running', alive_until = now()`)
	if state := s.standing("x").Test.State; state != authoring.Stopped {
		t.Errorf("a test whose server died is %s", state)
	}
}
