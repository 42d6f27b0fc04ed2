package personal_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

// unzip has the text of each file.
func (s *site) unzip(file *bytes.Buffer, err error) map[string]string {
	s.t.Helper()
	must.Do(s.t, err)
	archive, err := zip.NewReader(bytes.NewReader(file.Bytes()), int64(file.Len()))
	must.Do(s.t, err)
	files := map[string]string{}
	for _, entry := range archive.File {
		if !entry.Mode().IsDir() {
			text, err := fs.ReadFile(archive, entry.Name)
			must.Do(s.t, err)
			files[entry.Name] = string(text)
		}
	}
	return files
}

func (s *site) exportOf(user int64) map[string]string {
	var file bytes.Buffer
	return s.unzip(&file, s.Export(s.t.Context(), ada, user, &file))
}

func (s *site) ownExport() string {
	var file bytes.Buffer
	return fmt.Sprint(s.unzip(&file, s.ExportOwn(s.t.Context(), zoe, &file)))
}

func TestAnExportHasAllOfOneUsersDataAndNoOneElses(t *testing.T) {
	s := newSite(t)
	files := s.exportOf(zoe.ID)
	var counts []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if kind, ok := strings.CutPrefix(name, "records/"); ok {
			var rows []map[string]any
			must.Do(t, json.Unmarshal([]byte(files[name]), &rows))
			counts = append(counts, fmt.Sprint(strings.TrimSuffix(kind, ".json"), " ", len(rows)))
		}
	}
	const want = "account 1, answers 3, attempts 3, audit_log 6, classes 2, drills 1, exams 1, extensions 1, help_opened 1, " +
		"identities 1, invitations 1, logins 1, presence 1, question_scores 1, raised_hand 1, regrades 1, reviews 2, saves 3, " +
		"scores_sent_to_platforms 1, steps 1, watches 1"
	if got := strings.Join(counts, ", "); got != want {
		t.Errorf("the records are\n%s, want\n%s", got, want)
	}
	for name, text := range map[string]string{
		"README.txt":            "Zoë Lefèvre",
		"workspace/notes.txt":   "Rendez-vous à 8 h\n",
		"records/account.json":  `"email": "zoe@example.org"`,
		"records/answers.json":  "Because the address changes.",
		"records/attempts.json": `WITHHELD\u0000`,
		"records/reviews.json":  `"override": 17.50`,
	} {
		if !strings.Contains(files[name], text) {
			t.Errorf("%s lacks %q:\n%s", name, text, files[name])
		}
	}
	for _, secret := range []string{"argon2", "TOKEN", `\\x`, "Kwame", "Ravi", `\"hi\"`} {
		if strings.Contains(fmt.Sprint(files), secret) {
			t.Errorf("the export holds %q", secret)
		}
	}
	if teacher := fmt.Sprint(s.exportOf(ada.ID)); strings.Contains(teacher, "Zoë") || !strings.Contains(teacher, "override_grade") {
		t.Errorf("the export of her teacher:\n%s", teacher)
	}
	if author := s.exportOf(barbara.ID); !strings.Contains(author["records/lesson_drafts.json"], "lesson.md") || author["records/lessons_published.json"] == "" {
		t.Errorf("an author's export has %v", slices.Collect(maps.Keys(author)))
	}
	s.want(`SELECT concat(actor_id, ' ', subject_id) FROM audit_log WHERE action = 'export_user' ORDER BY id`, "1 2", "1 1", "1 4")
	refusaltest.Want(t, s.Export(t.Context(), barbara, zoe.ID, nil), "account.admins_only")
	refusaltest.Want(t, s.Export(t.Context(), ada, 99, nil), "account.no_such_user")
}

func TestAStudentsOwnExportIsNoWayAroundAnExam(t *testing.T) {
	s := newSite(t)
	postgrestest.Exec(t, s.url, `
		INSERT INTO audit_log (action, subject_id, detail) VALUES ('override_grade', 2, '{"assignment": 2, "reason": "WITHHELD"}');
		INSERT INTO question_scores (assignment_id, user_id, question, score, out_of, comment) VALUES (2, 2, 'open', 0, 1, 'WITHHELD');
		INSERT INTO answers (user_id, lesson, kind, item, response, outcomes) VALUES (2, 'loops#2', 'prediction', 'p', '{}', '["WITHHELD"]');
		INSERT INTO regraded (regrade_id, attempt_id, old_verdict) VALUES (1, 4, '"WITHHELD"');
		DELETE FROM class_members WHERE class_id = 2 AND user_id = 2`)
	if own := s.ownExport(); strings.Contains(own, "WITHHELD") || !strings.Contains(own, "Well argued") {
		t.Errorf("before the release:\n%s", own)
	}
	postgrestest.Exec(t, s.url, `UPDATE assignments SET released = true; UPDATE sittings SET collected = false, ends_at = now() + interval '1 hour'`)
	refusaltest.Want(t, s.ExportOwn(t.Context(), zoe, nil), "personal.export.in_exam")
	postgrestest.Exec(t, s.url, `UPDATE sittings SET ends_at = now()`)
	if strings.Contains(s.ownExport(), "WITHHELD") {
		t.Error("it has an exam that is not graded yet")
	}
	postgrestest.Exec(t, s.url, `UPDATE sittings SET collected = true`)
	if count := strings.Count(s.ownExport(), "WITHHELD"); count != 6 {
		t.Errorf("after the release, it has %d of the exam's 6 records", count)
	}
	refusaltest.Want(t, s.ExportOwn(t.Context(), zoe, nil), "account.too_many")
}

func TestAFormerInstructorExportsOnlyTheDraftsThatAreTheirsAlone(t *testing.T) {
	s := newSite(t)
	postgrestest.Exec(t, s.url, `
		UPDATE users SET role = 'student' WHERE id = 4;
		INSERT INTO lesson_ids VALUES ('alone', 'instructor'), ('together', 'instructor');
		INSERT INTO authored_lessons (id) VALUES ('alone'), ('together');
		INSERT INTO lesson_authors VALUES ('alone', 4), ('together', 4), ('together', 1)`)
	if drafts := s.exportOf(barbara.ID)["records/lesson_drafts.json"]; !strings.Contains(drafts, "alone") || strings.Contains(drafts, "together") {
		t.Errorf("their drafts are %s, want alone and not together", drafts)
	}
}

// An exam may be removed in order to be set again.
func TestARemovedExamIsOnlyInAnAdminsExport(t *testing.T) {
	s := newSite(t)
	must.Do(t, s.db.DeleteAssignment(t.Context(), 2))
	if own := s.ownExport(); strings.Contains(own, "WITHHELD") || !strings.Contains(own, "Because the address changes.") {
		t.Errorf("her own export:\n%s", own)
	}
	if !strings.Contains(s.exportOf(zoe.ID)["records/attempts.json"], "WITHHELD") {
		t.Error("an admin's export lacks the exam's attempt")
	}
}
