package lab_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox/wire"
)

func TestRunReportsEachExitCode(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	for command, want := range map[string][]int{
		"true":                         {0},
		"(exit 2) | cat | grep -q x":   {2, 0, 1},
		"yes | head -1":                {0, 0},
		"! true":                       {1},
		"if then":                      {2},
		"false\ncat <<E\n\ta!b\nE\n":   {0},
		"echo one; sh -c 'kill -9 $$'": {137},
	} {
		if status := p.press(wire.Run{Text: command}); status.State != wire.Done || !slices.Equal(status.ExitCodes, want) {
			t.Errorf("%q: got %+v, want exit codes %v", command, status, want)
		}
	}
	p.prints("cat <<E\n\t日本語 !! é\nE", "日本語 !! é")
}

func TestRunClearsTheLineAndChangesFolderInSight(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	p.prints("pwd", wire.Home+"/lesson")
	p.Type([]byte("touch half-typed\x01"))
	if status := p.press(wire.Run{Text: "pwd", Dir: "it's new/here"}); status.Output != wire.Home+"/it's new/here\n" {
		t.Errorf("got %+v", status)
	}
	p.sees(`mkdir -p ~/'it'\''s new/here' && cd`)
	p.run("set -o vi")
	p.Type([]byte("touch half-typed\x1b"))
	p.prints("find ~ -name 'half*'", "")
}

func TestRunTypesNothingIntoOtherPrograms(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	p.run("tofu init")
	for command, program := range map[string]string{
		"vim main.tf": "vim", "nano main.tf": "nano", "terraform console": "tofu console", "tofu apply": "tofu apply", "read -p 'name? '": "bash",
	} {
		if status := p.press(wire.Run{Text: command}); status.State != wire.Waiting {
			t.Fatalf("%s: got %+v", command, status)
		}
		if status := p.press(wire.Run{Text: "touch typed"}); status.State != wire.Refused || status.Program != program {
			t.Fatalf("in %s: got %+v", command, status)
		}
		if status := p.press(wire.Run{Text: "ls", Interrupt: true}); status.State != wire.Done || strings.Contains(status.Output, "typed") {
			t.Fatalf("after interrupting %s: got %+v", command, status)
		}
	}
	p.Type([]byte("echo 'unclosed\r"))
	p.sees("133;P")
	if status := p.press(wire.Run{Text: "touch typed"}); status.State != wire.Refused {
		t.Fatalf("in an unfinished command: got %+v", status)
	}
}

func TestInputGoesOnlyToItsProgram(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	p.run("tofu init")
	p.until("the prompt", func() bool { return strings.LastIndex(p.output, "133;B") > strings.LastIndex(p.output, "133;D") })
	yes := wire.Run{Text: "yes", Program: "tofu apply"}
	if status := p.press(yes); status.State != wire.Refused || status.Program != "" {
		t.Fatalf("at the prompt: got %+v", status)
	}
	p.press(wire.Run{Text: "tofu apply"})
	if status := p.press(yes); status.State != wire.Done || !strings.Contains(status.Output, "1 added") {
		t.Fatalf("got %+v", status)
	}
	p.press(wire.Run{Text: "tofu console"})
	if status := p.press(wire.Run{Text: `true ? 12 : "x"`, Program: "tofu console"}); !strings.Contains(status.Output, "\n\"12\"\n") {
		t.Fatalf("got %+v", status)
	}
}

func TestARepeatedRunIsNotRunAgain(t *testing.T) {
	s := newSite(t, lab.Config{})
	first := s.newStudent()
	once := wire.Run{ID: "once", Label: "append", Text: "echo line >> log"}
	first.press(once)
	first.Close()
	second := s.open(first.user)
	second.until("the earlier run", func() bool { return second.runs["once"].Label == "append" })
	second.press(once)
	second.prints("cat log", "line")
}

func TestOwnShellSettingsDoNotBlindRun(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	p.run("PS1='mine> ' PS0=")
	p.prints("echo seen", "seen")
	p.press(wire.Run{Text: "bash"})
	p.prints("echo $SHLVL", "2")
}

func TestRunWaitsForASlowPrompt(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	p.run(`PS1='$(sleep 1)> '`)
	p.prints("echo seen", "seen")
}

func TestHalfALineIsNoQuestionWhileItsProgramWorks(t *testing.T) {
	p := newSite(t, lab.Config{}).newStudent()
	const work = "printf half; for ((end = SECONDS + 2; SECONDS < end;)); do :; done; "
	if status := p.press(wire.Run{Text: work + "echo ' a line'"}); status.State != wire.Done || status.Output != "half a line\n" {
		t.Fatalf("got %+v", status)
	}
	if status := p.press(wire.Run{Text: work + "read"}); status.State != wire.Waiting {
		t.Errorf("once it reads: got %+v", status)
	}
}

func TestAPageThatDrawsNothingIsSentLittleAndCatchesUp(t *testing.T) {
	s := newSite(t, lab.Config{})
	quick := s.newStudent()
	quick.run("true")
	slow := s.open(quick.user)
	slow.until("its terminal", func() bool { return slow.resets == 1 })
	quick.run("seq 300000; echo the $((1+1))nd end")

	// What was sent before any acknowledgement comes first, then the screen.
	received := 0
	must.Do(t, slow.Await(s.ctx, func(event lab.Event) bool {
		received += len(event.Output)
		return strings.Contains(string(event.Output), "the 2nd end")
	}))
	if received > 4*wire.Window {
		t.Errorf("the slow page was sent %d bytes", received)
	}
}
