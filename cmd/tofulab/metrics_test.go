package main

import (
	"context"
	"os"
	"strconv"
	"strings"
	"testing"
	"time"

	running "github.com/tofulab/tofulab/internal/bench/site"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

func TestMetricsFollowTheSiteAndAreNotOnIt(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	link, url := sandboxtest.NewLink(t), postgrestest.URL(t)
	t.Setenv("DOCKER_HOST", link.Host())
	t.Chdir("../..") // Where "make setup" has built the binary.
	// On Linux, the URL leads through a descriptor of this process.
	serversURL := strings.Replace(url, "proc%2Fself", "proc%2F"+strconv.Itoa(os.Getpid()), 1)
	served, err := running.Open(ctx, "--database-url", serversURL, "--capacity", "1", "--pool-size", "1", "--grader-pool", "0")
	must.Do(t, err)
	defer served.Close(ctx)
	defer link.Restore()
	await := func(name string, holds func(float64) bool) {
		t.Helper()
		for last := -1.0; ; time.Sleep(50 * time.Millisecond) {
			value, err := served.Metric(ctx, "tofulab_"+name)
			if err != nil {
				t.Fatalf("%s was last %v: %v", name, last, err)
			}
			if last = value; holds(value) {
				return
			}
		}
	}
	is := func(want float64) func(float64) bool { return func(value float64) bool { return value == want } }
	moved := func(value float64) bool { return value > 0 }

	for _, path := range []string{"/metrics", "/debug/pprof/", "/debug/pprof/heap"} {
		for who, browser := range map[string]*running.Browser{"a visitor": served.NewBrowser(), "an admin": served.Admin} {
			if _, err := browser.Get(ctx, path); err == nil || !strings.Contains(err.Error(), "404") {
				t.Errorf("%s asked the site for %s: %v, want 404", who, path, err)
			}
		}
	}
	await(`pool_ready{pool="labs"}`, is(1))
	await(`pool_ready{pool="graders"}`, is(0))
	for _, name := range []string{`labs{state="live"}`, "lab_wait_seconds_count", "check_grading_seconds_count", "failed_saves_total", "ungraded_total"} {
		await(name, is(0))
	}

	terminal, err := served.Admin.Start(ctx, "loops")
	must.Do(t, err)
	defer terminal.Close()
	await(`labs{state="live"}`, is(1))
	await("lab_wait_seconds_count", is(1))

	student, err := served.SignUp(ctx, "second")
	must.Do(t, err)
	waiting, leave := context.WithCancel(ctx)
	go func() { _, _ = student.Start(waiting, "loops") }() // There is no seat, so it ends with its context.
	await(`labs{state="queued"}`, is(1))
	leave()

	const check = "/lessons/loops/tasks/stable-subnets/check"
	must.Do(t, terminal.Run(ctx, "mkdir -p ~/loops/stable-subnets && cd ~/loops/stable-subnets && echo >>main.tf"))
	_, err = served.Admin.Post(ctx, check)
	must.Do(t, err)
	await("check_wait_seconds_count", is(1))
	await("check_grading_seconds_sum", moved)

	postgrestest.Exec(t, url, `ALTER TABLE snapshots ADD CONSTRAINT refuse CHECK (false) NOT VALID`)
	must.Do(t, terminal.Run(ctx, "echo >>main.tf"))
	await("failed_saves_total", moved)
	await("labs_unsaved", is(1))
	if _, err := served.Admin.Post(ctx, check); err == nil {
		t.Error("files that could not be saved were graded")
	}
	await("ungraded_total", is(1))
	postgrestest.Exec(t, url, `ALTER TABLE snapshots DROP CONSTRAINT refuse`)
	await("labs_unsaved", is(0))

	link.Cut()
	await(`labs{state="stalled"}`, moved)
}
