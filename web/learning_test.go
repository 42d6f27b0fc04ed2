package web

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/internal/progress"
	"github.com/tofulab/tofulab/sandbox/pool"
	"github.com/tofulab/tofulab/sandbox/sandboxtest"
)

const sample = "/lessons/every-block"

// newLearningSite has real sandboxes and one lesson. Its engine is behind the link.
func newLearningSite(t *testing.T) (*testSite, *sandboxtest.Link) {
	return newLearningSiteOn(t, postgrestest.New(t), func(*Config) {})
}

func newLearningSiteOn(t *testing.T, db *postgres.DB, adjust func(*Config)) (*testSite, *sandboxtest.Link) {
	course := sampleCourse(t)
	driver, link := sandboxtest.DriverWithLink(t)
	return newTestSiteOn(t, db, func(config *Config) {
		config.Log = slog.New(slog.DiscardHandler)
		labs, spec := lab.New(driver, db, lab.Config{}), grade.Spec()
		spec.Lease = labs.Lease()
		graders := pool.New(driver, pool.Config{Spec: spec})
		grader := grade.New(graders, grade.Options{})
		t.Cleanup(func() { labs.Close(); grader.Close(); graders.Close() })
		config.Course, config.Labs = func() *lesson.Course { return course }, labs
		config.Progress = progress.NewService(db, labs, grader, config.Log)
	}, adjust), link
}

// terminal opens the sample lesson's terminal over a real connection.
func (b *testBrowser) terminal(ctx context.Context, query string, header http.Header) (*websocket.Conn, error) {
	server := httptest.NewServer(b.site.handler)
	b.site.t.Cleanup(server.Close)
	for _, cookie := range b.cookies {
		header.Add("Cookie", cookie.Name+"="+cookie.Value)
	}
	socket, _, err := websocket.Dial(ctx, server.URL+sample+"/terminal?columns=200&rows=20"+query, &websocket.DialOptions{HTTPHeader: header}) //nolint:bodyclose // Dial does.
	return socket, err
}

// shell types a command in the terminal, and returns what it printed on one line.
func (b *testBrowser) shell(query, command string) string {
	t := b.site.t
	socket, err := b.terminal(t.Context(), query, http.Header{})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.CloseNow() }()
	b.commands++
	start, screen := fmt.Sprintf("«%d:", b.commands), ""
	for {
		kind, message, err := socket.Read(t.Context())
		if err == nil && strings.HasPrefix(string(message), `{"reset"`) {
			err = socket.Write(t.Context(), websocket.MessageBinary, fmt.Appendf(nil, "echo «''%d:$(%s)»\r", b.commands, command))
		}
		if err != nil {
			t.Fatalf("%v after %q", err, screen)
		}
		if kind == websocket.MessageBinary {
			screen += string(message)
		}
		_, rest, _ := strings.Cut(screen, start)
		if printed, _, done := strings.Cut(rest, "»"); done {
			return printed
		}
	}
}

func TestNoIDReachesAnotherStudentsTerminalFilesOrVerdicts(t *testing.T) {
	t.Parallel()
	site, _ := newLearningSite(t)
	owner, other := site.signUp("owner"), site.signUp("other")
	owner.shell("", `sed -i s/TODO/private-words/ greet/main.tf`)
	owner.script("POST", sample+"/tasks/greet/check", "").wantText("private-words")

	const ownerID = 2
	record, err := site.db.Lab(t.Context(), ownerID)
	if err != nil || record.Sandbox == "" {
		t.Fatal(record, err)
	}
	ids := fmt.Sprintf("&user=%d&id=%[1]d&sandbox=%s&snapshot=%d", ownerID, record.Sandbox, record.Snapshot)
	for _, path := range []string{"/lab/history/", sample + "/rewind/"} {
		other.script("POST", fmt.Sprint(path, record.Snapshot), "").wantStatus(http.StatusNotFound)
	}
	if found := other.shell(ids, "grep -rl private-word[s] ~"); found != "" {
		t.Errorf("the other student has %s", found)
	}
	other.get(sample + "?" + ids).wantNoText("private-words")
	other.script("POST", sample+"/tasks/greet/check?"+ids, "").wantNoText("private-words")

	if _, err := site.newBrowser().terminal(t.Context(), ids, http.Header{}); err == nil || !strings.Contains(err.Error(), "401") {
		t.Errorf("a visitor's terminal: %v", err)
	}
	if _, err := owner.terminal(t.Context(), "", http.Header{"Origin": {"http://elsewhere.test"}}); err == nil || !strings.Contains(err.Error(), "403") {
		t.Errorf("a terminal opened by another site: %v", err)
	}
}

func TestOurOwnFaultIsNoAttemptAndAPassIsNotTakenBack(t *testing.T) {
	t.Parallel()
	site, link := newLearningSite(t)
	student := site.signUp("student")
	check := func() testReply { return student.script("POST", sample+"/tasks/greet/check", "") }
	check().wantText("There is no folder")

	student.shell("", "sed -i s/TODO/hello/ greet/main.tf")
	student.script("POST", "/lab/pause", "").wantStatus(http.StatusNoContent)
	link.Cut()
	check().wantStatus(http.StatusServiceUnavailable).wantText("does not count as an attempt")
	link.Restore()
	check().wantText("1 of 1 rules met · attempt 2")
	link.Cut() // The same files need no grader.
	check().wantText("1 of 1 rules met · attempt 3")
	link.Restore()

	student.shell("", `echo 'output "greeting" { value = "<script>\u0000" }' > greet/main.tf`)
	failed := check()
	failed.wantText("You passed this task earlier")
	failed.wantText("&lt;script&gt;")
	student.shell("", "head -c 30M /dev/zero > greet/big")
	check().wantText("The folder holds more than")
	student.get("/").wantText("Complete")
}

func TestAQuestionThatBecomesAnOpenOneCanBeAnsweredAgain(t *testing.T) {
	t.Parallel()
	site, _ := newLearningSite(t)
	student, item := site.signUp("student"), progress.Item{Kind: progress.Question, ID: "open"}
	site.seedAnswer(2, item.Kind, item.ID, progress.Answer{Right: new(false), Response: progress.Response{Text: "A short answer."}})
	const open = sample + "/answers/question/open"

	page := student.get(sample)
	page.wantText(`data-answer="` + open)
	page.wantNoText("A short answer.")
	student.script("PUT", open, `{"text":"To see.","over":[{}]}`).wantStatus(http.StatusNoContent)
	saved := must.Get(site.db.Sheets(t.Context(), 2, "every-block"))(t)["every-block"].Answers[item]
	if saved.Text != "To see." || saved.Right != nil || saved.Committed {
		t.Errorf("the draft was saved as %+v", saved)
	}
}

func TestAMarkedAnswerIsFinalAndBadInputLosesNothing(t *testing.T) {
	t.Parallel()
	site, _ := newLearningSite(t)
	student := site.signUp("student")
	const resize = sample + "/answers/prediction/resize"
	student.script("POST", resize, `{"cells":{"box":"-/+","change":"42"}}`).wantStatus(http.StatusUnprocessableEntity).wantText("every cell")
	for _, body := range []string{`{"cells":`, `{"cells":{"box":"\u0000"}}`, `{"cells":{"box":"` + strings.Repeat("x", 501) + `"}}`} {
		student.script("PUT", resize, body).wantStatus(http.StatusUnprocessableEntity)
	}
	student.script("PUT", resize, `{"text":"`+strings.Repeat("x", maxBodyBytes)+`"}`).wantStatus(http.StatusRequestEntityTooLarge)
	for _, path := range []string{"/answers/question/resize", "/answers/prediction/%00", "/steps/none", "/tasks/none/help", "/tasks/none/check"} {
		student.script("POST", sample+path, "{}").wantStatus(http.StatusNotFound)
	}
	student.script("PUT", resize, `{"cells":{"change":"7"},"over":[{}]}`).wantStatus(http.StatusConflict).wantText("another tab")
	student.script("PUT", resize, `{"cells":{"change":"42"},"over":[{},{"cells":{"box":"-/+","change":"42"}}]}`).wantStatus(http.StatusNoContent)
	page := student.get(sample)
	page.wantText(`value="42"`)
	page.wantNoText("is an update in place")

	student.script("POST", resize, `{"cells":{"box":"-/+","change":" １ ","status":"2"}}`).wantText("2 of 3 right")
	student.script("PUT", resize, `{"cells":{"box":"~"}}`)
	student.script("POST", resize, `{"cells":{"box":"~","change":"1","status":"2"}}`).wantText("2 of 3 right")
}
