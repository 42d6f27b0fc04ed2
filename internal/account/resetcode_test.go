package account_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

const newPassword = "another few words"

// classroom has two instructors, each with a class, and "grace", made through the first.
func classroom(t *testing.T) (*site, account.ResetGrant) {
	s := emptySite(t)
	postgrestest.Exec(t, s.url, `
		INSERT INTO classes (name, code) VALUES ('Mine', 'A'), ('Theirs', 'B');
		INSERT INTO users (name, username, email, role, created_through) VALUES
			('Me', 'me', NULL, 'instructor', NULL), ('Them', 'them', NULL, 'instructor', NULL), ('Grace', 'grace', 'g@x.org', 'student', 1);
		INSERT INTO class_members (class_id, user_id, role) VALUES (1, 1, 'instructor'), (2, 2, 'instructor'), (1, 3, 'student')`)
	return s, account.ResetGrant{GiverID: 1, ClassID: 1, UserID: 3}
}

func (s *site) resetCode(grant account.ResetGrant) string {
	s.t.Helper()
	code, err := s.NewResetCode(s.t.Context(), grant)
	must.Do(s.t, err)
	return code
}

func (s *site) useCode(code string) error {
	_, err := s.UseResetCode(s.t.Context(), newBrowser(), "Grace", code, newPassword)
	return err
}

func TestResetCodeWorksOnceAndIsLogged(t *testing.T) {
	s, grant := classroom(t)
	replaced, code := s.resetCode(grant), s.resetCode(grant)
	refusaltest.Want(t, s.useCode(replaced), "account.reset_code.wrong")
	outcomes := together(3, func(int) error { return s.useCode(strings.ReplaceAll(code, " ", "ー")) })
	if outcomes["ok"] != 1 || outcomes["account.reset_code.wrong"] != 2 {
		t.Errorf("three uses at once: %v", outcomes)
	}
	before := s.login(s.SignIn(t.Context(), newBrowser(), "grace", newPassword))
	must.Do(t, s.useCode(s.resetCode(grant)))
	if logins, err := s.Logins(t.Context(), before.User); err != nil || len(logins) != 1 || logins[0].ID == before.ID {
		t.Errorf("logins after a reset: %v, %v", logins, err)
	}
	postgrestest.Exec(t, s.url, `DO $$ BEGIN
		ASSERT (SELECT count(*) = 5 FROM audit_log WHERE actor_id = 1 AND class_id = 1 AND subject_id = 3); END $$`)
}

func TestResetCodeIsCheckedWhenGivenAndAgainWhenUsed(t *testing.T) {
	for name, change := range map[string]string{
		"in another's class": `INSERT INTO class_members (class_id, user_id, role) VALUES (2, 3, 'student')`,
		"made elsewhere":     `UPDATE users SET created_through = 2 WHERE id = 3`,
		"an instructor":      `UPDATE users SET role = 'instructor' WHERE id = 3`,
		"an admin":           `UPDATE users SET role = 'admin' WHERE id = 3`,
		"removed":            `DELETE FROM class_members WHERE user_id = 3`,
		"giver removed":      `DELETE FROM class_members WHERE user_id = 1`,
		"giver demoted":      `UPDATE users SET role = 'student' WHERE id = 1`,
		"archived":           `UPDATE classes SET archived_at = now()`,
	} {
		t.Run(name, func(t *testing.T) {
			s, grant := classroom(t)
			code := s.resetCode(grant)
			postgrestest.Exec(t, s.url, change)
			refusaltest.Want(t, s.useCode(code), "account.reset_code.wrong")
			_, err := s.NewResetCode(t.Context(), grant)
			refusaltest.Want(t, err, "account.reset_code.not_yours")
		})
	}
}

func TestResetCodeLimits(t *testing.T) {
	s, grant := classroom(t)
	code := s.resetCode(grant)
	postgrestest.Exec(t, s.url, `UPDATE reset_codes SET expires_at = now()`)
	refusaltest.Want(t, s.useCode(code), "account.reset_code.wrong")

	code = s.resetCode(grant)
	postgrestest.Exec(t, s.url, `UPDATE reset_codes SET tries_left = 1`)
	refusaltest.Want(t, s.useCode("1"), "account.reset_code.wrong")
	refusaltest.Want(t, s.useCode(code), "account.reset_code.wrong")

	postgrestest.Exec(t, s.url, fmt.Sprintf(`
		INSERT INTO audit_log (actor_id, action) SELECT 1, 'create_reset_code' FROM generate_series(4, %d)`, account.ResetCodesPerHour))
	code = s.resetCode(grant)
	_, err := s.NewResetCode(t.Context(), grant)
	refusaltest.Want(t, err, "account.reset_code.too_many")
	must.Do(t, s.useCode(code))
}

func TestAddressHandedOverByAnAdminIsOutOfAnInstructorsReach(t *testing.T) {
	s, grant := classroom(t)
	_, link, err := s.NewResetToken(t.Context(), account.Operator(), grant.UserID)
	must.Do(t, err)
	s.login(s.ResetPassword(t.Context(), newBrowser(), link, password))
	_, err = s.NewResetCode(t.Context(), grant)
	refusaltest.Want(t, err, "account.reset_code.not_yours")
}
