package authoring_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestChangingWhoMarksAQuestionIsALoss(t *testing.T) {
	s := newSite(t)
	const open = "# One\n\n## Step\n\n> [!QUESTION] <!-- id=q -->\n> Which?\n"
	s.create("x", open)
	for _, text := range []string{open + ">\n> - [x] A <!-- id=a -->\n> - [ ] B <!-- id=b -->\n", open} {
		s.publish("x")
		s.rewrite("x", text)
		if got := fmt.Sprint(s.standing("x").Losses); !strings.Contains(got, "points and scores of the question `q`") {
			t.Errorf("losses: %s", got)
		}
	}
}

func TestVersionsRollBackAndWarnOfWhatVanishes(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	const question = "> [!QUESTION] <!-- id=q -->\n> Which?\n>\n> - [x] A <!-- id=a -->\n> - [ ] B <!-- id=%s -->\n"
	s.create("x", "# One\n\n## Old\n\n"+fmt.Sprintf(question, "b"))
	s.publish("x")
	other := s.anotherServer()
	other.title(&s.ada, "x")
	s.rewrite("x", "# Two\n\n## New\n\n"+fmt.Sprintf(question, "c"))
	standing := s.standing("x")
	if got := fmt.Sprint(standing.Losses); got != "[The step `old` The choice `q/b`]" {
		t.Errorf("losses: %s, problems: %v", got, standing.Problems)
	}
	refusaltest.Want(t, s.Publish(ctx, s.ada, standing.Lesson, standing.Digest, 1), "authoring.publish.untested")
	refusaltest.Want(t, s.Publish(ctx, s.ada, standing.Lesson, standing.Test.Digest, 1), "authoring.error.changed")
	s.publish("x")
	if title := other.title(&s.ada, "x"); title != "Two" {
		t.Errorf("another server has %q", title)
	}
	refusaltest.Want(t, s.Serve(ctx, s.ada, s.lesson("x"), 1, 1), "authoring.error.changed")
	must.Do(t, s.Serve(ctx, s.ada, s.lesson("x"), 1, 2))
	if title := other.title(&s.ada, "x"); title != "One" {
		t.Errorf("after a roll-back, another server has %q", title)
	}
	must.Do(t, s.Reopen(ctx, s.lesson("x"), 1))
	if !s.standing("x").InService() || !strings.HasPrefix(s.files("x")["set-aside/2/lesson.md"], "# Two") {
		t.Errorf("the reopened draft is %q", s.files("x"))
	}
}
