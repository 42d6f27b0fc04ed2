package authoring_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestAnIDIsNeverGivenTwice(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	must.Do(t, s.Delete(ctx, s.ada, s.create("gone", "# Gone"), "gone"))
	s.create("mine", "# Mine")
	must.Do(t, s.db.VisitStep(ctx, s.ada.ID, "once-on-disk", "intro"))
	for _, id := range []string{"basics", "gone", "mine", "once-on-disk"} {
		refusaltest.Want(t, s.Create(ctx, s.ada, id, ""), "authoring.error.id_taken")
	}
	for _, id := range []string{"", "Basics", "a#1", "../x", authoring.TryOutID("mine"), strings.Repeat("a", 61)} {
		refusaltest.Want(t, s.Create(ctx, s.ada, id, "basics"), "authoring.error.bad_id")
	}
	refusaltest.Want(t, s.Create(ctx, s.user("sam", account.Student), "new", ""), "authoring.error.instructors_only")

	for front, fault := range map[string]string{"id: basics": `the id is "mine"`, "folder: basics": "another lesson's", "folder: .": "another lesson's"} {
		s.rewrite("mine", "---\n"+front+"\n---\n# Mine\n\nText.\n")
		if problems := s.standing("mine").Problems; !strings.Contains(problems.Error(), fault) || problems[0].File != "lesson.md" {
			t.Errorf("%s: got %v", front, problems)
		}
		refusaltest.Want(t, s.StartTest(ctx, s.lesson("mine"), s.Base), "authoring.test.mend_first")
		if l := must.Get(s.TryOut(ctx, s.ada, "draft--mine"))(t); l.ID != "draft--mine" {
			t.Errorf("%s: the try-out would keep progress under %s", front, l.ID)
		}
	}
}

func TestALessonOutlivesAnUpgradeThatBringsItsID(t *testing.T) {
	s := newSite(t)
	s.create("modules", "# Mine\n\nText.")
	s.publish("modules")
	upgraded := s.anotherServer(func(config *authoring.Config) {
		config.Base = must.Get(lesson.LoadCourse(fstest.MapFS{"modules.md": {Data: []byte("# Built in\n\nText.")}}))(t)
	})
	if own, others := upgraded.title(&s.ada, "modules"), upgraded.title(nil, "modules"); own != "Mine" || others != "Built in" {
		t.Errorf("its author reads %q, and a visitor %q", own, others)
	}
}

func TestAForkAndItsTryOutHaveFoldersOfTheirOwn(t *testing.T) {
	s := newSite(t)
	must.Do(t, s.Create(t.Context(), s.ada, "mine", "basics"))
	if text := s.files("mine")["lesson.md"]; !strings.Contains(text, "in=~/mine/one\nls ~/mine ~/basics-two\n```\n```sh run in=mine\n") {
		t.Errorf("the fork is %q", text)
	}
	if dir := must.Get(s.TryOut(t.Context(), s.ada, "draft--mine"))(t).Own().Commands()[0].Dir; dir != "draft--mine/one" {
		t.Errorf("the try-out runs in %s", dir)
	}
	_, err := s.TryOut(t.Context(), s.user("eve", account.Instructor), "draft--mine")
	refusaltest.Want(t, err, "site.error.not_found")
}

func TestACommentInTheFrontMatterIsNoTitle(t *testing.T) {
	if title := newSite(t).create("x", "---\n# For the spring term.\nminutes: 5\n---\n# Plans\n").Title; title != "Plans" {
		t.Errorf("the title is %q", title)
	}
}
