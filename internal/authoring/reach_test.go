package authoring_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/assignment"
	"github.com/tofulab/tofulab/internal/authoring"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func TestWhoReachesALesson(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	sam, coteacher := s.user("sam", account.Student), s.user("co", account.Instructor)
	eve, hers, admin := s.user("eve", account.Instructor), s.user("hers", account.Student), s.user("root", account.Admin)
	postgrestest.Exec(t, s.url, fmt.Sprintf(`
		INSERT INTO classes (name, code) VALUES ('Ada''s', 'A'), ('Eve''s', 'E');
		INSERT INTO class_members (class_id, user_id, role) VALUES (1, %[1]d, 'instructor'), (1, %d, 'instructor'),
			(1, %d, 'student'), (2, %d, 'instructor'), (2, %d, 'student'), (2, %[1]d, 'student')`,
		s.ada.ID, coteacher.ID, sam.ID, eve.ID, hers.ID))
	l, other := s.create("exam", "# Exam\n\nText."), s.anotherServer()
	want := func(names string) {
		t.Helper()
		var got []string
		for _, reader := range []*account.User{&s.ada, &admin, &coteacher, &sam, &eve, &hers} {
			if other.title(reader, "exam") != "" {
				got = append(got, reader.Name)
			}
		}
		if other.title(nil, "exam") != "" {
			got = append(got, "visitor")
		}
		if strings.Join(got, " ") != names {
			t.Errorf("reached by %v, want %s", got, names)
		}
	}
	want("")
	s.publish("exam")
	want("ada root co sam")
	must.Do(t, s.SetVisibility(ctx, s.ada, l, authoring.Public))
	want("ada root co sam eve hers visitor")
	must.Do(t, s.SetVisibility(ctx, s.ada, l, authoring.Assigned))
	postgrestest.Exec(t, s.url, `
		INSERT INTO assignments (class_id, lesson, opens_at, due_at, rule) VALUES (1, 'exam', now() + '7 days', now() + '8 days', '{}')`)
	want("ada root co")
	postgrestest.Exec(t, s.url, `UPDATE assignments SET opens_at = now()`)
	want("ada root co sam")
	refusaltest.Want(t, s.Delete(ctx, s.ada, l, "exam"), "authoring.error.assigned")

	_, err := s.Lesson(ctx, eve, "exam")
	refusaltest.Want(t, err, "site.error.not_found")
	refusaltest.Want(t, s.AddAuthor(ctx, s.ada, l, "sam"), "authoring.error.no_instructor")
	refusaltest.Want(t, s.RemoveAuthor(ctx, s.ada, l, s.ada.ID), "authoring.error.last_author")
	must.Do(t, s.AddAuthor(ctx, s.ada, l, " Eve "))
	must.Get(s.Lesson(ctx, eve, "exam"))(t)
	want("ada root co sam eve")
}

func TestAnExamClosesItsLessonAndItsClassKeepsIt(t *testing.T) {
	s, ctx := newSite(t), t.Context()
	co, sam := s.user("co", account.Instructor), s.user("sam", account.Student)
	eve, hers := s.user("eve", account.Instructor), s.user("hers", account.Student)
	postgrestest.Exec(t, s.url, fmt.Sprintf(`
		INSERT INTO classes (name, code) VALUES ('Ada''s', 'A'), ('Eve''s', 'E');
		INSERT INTO class_members (class_id, user_id, role) VALUES (1, %d, 'instructor'), (1, %d, 'instructor'),
			(1, %d, 'student'), (2, %d, 'instructor'), (2, %d, 'student')`, s.ada.ID, co.ID, sam.ID, eve.ID, hers.ID))
	s.create("exam", "# Exam\n\nText.")
	s.publish("exam")
	db, opens := postgrestest.Open(t, s.url), time.Now().Add(time.Hour)
	for i, want := range []authoring.Visibility{"classes", authoring.Assigned} {
		exam := assignment.Assignment{ClassID: int64(2 - i), Lesson: "exam", Opens: opens, Due: opens.Add(time.Hour), Minutes: 30}
		must.Get(db.CreateAssignment(ctx, exam))(t)
		if got := s.lesson("exam").Visibility; got != want {
			t.Errorf("after an exam in class %d: %s, want %s", exam.ClassID, got, want)
		}
	}
	must.Do(t, db.RemoveClassMember(ctx, co.ID, 1, s.ada.ID))
	for _, want := range []string{"Exam,,,", "Exam,Exam,,"} {
		if got := strings.Join([]string{s.title(&co, "exam"), s.title(&sam, "exam"), s.title(&eve, "exam"), s.title(&hers, "exam")}, ","); got != want {
			t.Errorf("once the author has left: %s, want %s", got, want)
		}
		postgrestest.Exec(t, s.url, `UPDATE assignments SET opens_at = now()`)
	}
}
