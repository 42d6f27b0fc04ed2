package personal_test

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func (s *site) erase(actor account.User, user int64, name string) error {
	_, err := s.Erase(s.t.Context(), actor, user, name)
	return err
}

// mentions has the rows, of any table, that hold one of the words in any case.
func (s *site) mentions(words ...string) []string {
	return slices.DeleteFunc(postgrestest.Rows(s.t, s.url), func(row string) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(row), word) })
	})
}

func TestErasingAStudentLeavesNoTraceAndTakesNothingElse(t *testing.T) {
	s := newSite(t)
	postgrestest.Exec(t, s.url, `UPDATE labs SET sandbox_id = 'hers' WHERE user_id = 2`)
	classmate, before := s.exportOf(postgrestest.Kwame), postgrestest.Rows(t, s.url)
	refusaltest.Want(t, s.erase(barbara, zoe.ID, "zoe@example.org"), "account.admins_only")
	refusaltest.Want(t, s.erase(zoe, zoe.ID, "zoe@example.org"), "account.admins_only")
	refusaltest.Want(t, s.erase(ada, zoe.ID, "kwame"), "personal.erase.unconfirmed")
	if !slices.Equal(before, postgrestest.Rows(t, s.url)) || len(s.mentions("zoë", "zoe", "lefèvre", "lefevre")) < 5 {
		t.Fatal("a refusal changed something, or there was nothing to erase")
	}

	if sandboxLeft, err := s.Erase(t.Context(), ada, zoe.ID, " Zoe@Example.org"); !sandboxLeft || err != nil {
		t.Errorf("with the engine down: the sandbox is left: %t, %v", sandboxLeft, err)
	}
	if left := s.mentions("zoë", "zoe", "lefèvre", "lefevre", "withheld", "because the address"); len(left) > 0 {
		t.Errorf("left behind:\n%s", strings.Join(left, "\n"))
	}
	s.want(`SELECT DISTINCT user_id::text FROM (SELECT user_id FROM chunks UNION SELECT user_id FROM snapshots UNION SELECT user_id FROM attempts) t`, "3")
	s.want(`SELECT name FROM invitations`, "Ravi Nair")
	s.want(`SELECT concat_ws(' ', action, actor_id, subject_id, detail) FROM audit_log WHERE action IN ('override_grade', 'watch.decline', 'erase_user') ORDER BY id`,
		`override_grade 1 {"subject_erased": true}`, `watch.decline 4 {"actor_erased": true}`, `erase_user 1 {"subject_erased": true}`)
	after := s.exportOf(postgrestest.Kwame)
	if delete(after, "records/audit_log.json"); !maps.Equal(classmate, after) { // It now has the first export.
		t.Errorf("a classmate's data went from\n%v\nto\n%v", classmate, after)
	}
	refusaltest.Want(t, s.erase(ada, zoe.ID, "zoe@example.org"), "account.no_such_user")
}

func TestATeachersClassesAndLessonsOutliveThem(t *testing.T) {
	s := newSite(t)
	postgrestest.Exec(t, s.url, `UPDATE class_members SET role = 'instructor' WHERE class_id = 1 AND user_id = 4`)
	holdings, err := s.Holdings(t.Context(), account.Operator(), barbara.ID)
	if got := fmt.Sprint(holdings.Classes, holdings.Heir, holdings.Lessons); got != "[Seminar]Ada Lovelace[doors]" || err != nil {
		t.Errorf("she would leave %s, %v", got, err)
	}
	must.Do(t, s.erase(account.Operator(), barbara.ID, "barbara"))
	if left := s.mentions("barbara", "okafor"); len(left) > 0 {
		t.Errorf("left behind:\n%s", strings.Join(left, "\n"))
	}
	s.want(`SELECT concat_ws(' ', user_id, role) FROM class_members WHERE class_id = 2 ORDER BY 1`, "1 instructor", "2 student")
	s.want(`SELECT lesson FROM attempts WHERE collected`, "loops#2")
	editions, err := s.db.ReachableEditions(t.Context(), zoe.ID, false)
	drafts, draftsErr := s.db.AuthoredLessons(t.Context(), ada.ID, true, "")
	if must.Do(t, errors.Join(err, draftsErr)); fmt.Sprint(editions) != "[{doors 1}]" || len(drafts) != 1 {
		t.Errorf("her student reaches %v, and an admin %v", editions, drafts)
	}
}

func TestAdminsErasingThemselvesLeaveOne(t *testing.T) {
	s := newSite(t)
	refusaltest.Want(t, s.erase(ada, ada.ID, "ada"), "account.role.last_admin")
	if _, err := s.db.EraseUser(t.Context(), 0, ada.ID); !errors.Is(err, account.ErrLastAdmin) {
		t.Errorf("the store: %v", err)
	}
	postgrestest.Exec(t, s.url, `UPDATE users SET role = 'admin'`)
	var all sync.WaitGroup
	var outcomes [4]error
	for i, name := range []string{"ada", "zoe@example.org", "kwame", "barbara"} {
		all.Go(func() { outcomes[i] = s.erase(account.User{ID: int64(i + 1), Role: account.Admin}, int64(i+1), name) })
	}
	all.Wait()
	failures := slices.DeleteFunc(outcomes[:], func(err error) bool { return err == nil })
	if len(failures) != 1 {
		t.Fatalf("the failures are %v, want one", failures)
	}
	refusaltest.Want(t, failures[0], "account.role.last_admin")
	s.want(`SELECT concat_ws(' ', class_id, role) FROM class_members ORDER BY 1`, "1 instructor", "2 instructor")
}
