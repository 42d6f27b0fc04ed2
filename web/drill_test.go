package web

import (
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/tofulab/tofulab/internal/drill"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/library"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/lessons"
)

const adminID = 1

func newDrillSite(t *testing.T) (*testSite, *drill.Service, *lesson.Course) {
	t.Helper()
	course, err := library.Open(lessons.FS())
	if err != nil {
		t.Fatal(err)
	}
	db := postgrestest.New(t)
	drills := drill.NewService(db)
	site := newTestSiteOn(t, db, func(c *Config) { c.Drills, c.Course = drills, func() *lesson.Course { return course } })
	return site, drills, course
}

// openDrill stores a known question for the admin, and returns its page.
func openDrill(t *testing.T, site *testSite, focus, caseID string) string {
	t.Helper()
	open, err := site.db.OpenDrill(t.Context(), adminID, drill.Asked{Focus: focus, Case: caseID})
	if err != nil {
		t.Fatal(err)
	}
	return "/drills/" + strconv.FormatInt(open.ID, 10)
}

func TestADrillCountsOnceAndOnlyForItsOwner(t *testing.T) {
	site, drills, _ := newDrillSite(t)
	page := openDrill(t, site, "", "prevent-destroy/replace")
	site.admin.get("/drills/next").wantRedirect(page)

	other := site.signUp("grace")
	other.get(page).wantStatus(http.StatusNotFound)
	other.post(page, "exit=1").wantStatus(http.StatusNotFound)
	site.newBrowser().get(page).wantRedirect("/signin?next=" + url.QueryEscape(page))

	// The refusal must not depend on whether the plan fails.
	refused := site.admin.post(page, "exit=2&add=3").wantStatus(http.StatusUnprocessableEntity)
	refused.wantText("no answer yet")
	refused.wantText(`name="add" value="3" checked`)
	site.admin.post(page, "exit=7").wantStatus(http.StatusUnprocessableEntity)

	var clicks sync.WaitGroup
	for range 4 {
		clicks.Go(func() { site.admin.post(page, "exit=1").wantRedirect(page) })
	}
	clicks.Wait()
	site.admin.post(page, "symbol0=none&symbol1=none&add=0&change=0&destroy=0&exit=0").wantRedirect(page)
	site.admin.get(page).wantText("Exactly right.")
	site.admin.get(page).wantText("Instance cannot be destroyed")
	site.admin.get("/drills").wantText("1 of 4 in a row")

	mastery, err := drills.Mastery(t.Context(), adminID)
	answered := 0
	for _, m := range mastery {
		answered += m.Answered
	}
	if err != nil || answered != 1 {
		t.Errorf("%d answers were counted (%v), want 1", answered, err)
	}
	if next := site.admin.get("/drills/next").Header().Get("Location"); next == page {
		t.Error("the answered question is still the open one")
	}
}

func TestAnOpenDrillGivesNothingAway(t *testing.T) {
	site, _, _ := newDrillSite(t)
	for caseID, secrets := range map[string][]string{
		"replace/image":  {"replace/", "Update or replace", "must be replaced", "Plan:", " checked"},
		"data-loss/zone": {"data-loss", "telling", " checked"},
		"checks/second":  {"checks/", "Warning:", "only warns", " checked"},
	} {
		page := openDrill(t, site, "", caseID)
		body := site.admin.get(page).wantStatus(http.StatusOK).Body.String()
		for _, secret := range secrets {
			if strings.Contains(body, secret) {
				t.Errorf("%s: the open question holds %q", caseID, secret)
			}
		}
		site.admin.post(page, "exit=1&loss=none&condition=none").wantRedirect(page)
	}
	site.admin.get("/drills").wantText("Comes back soon")
}

func TestADrillThatLeftTheBankIsReplaced(t *testing.T) {
	site, _, _ := newDrillSite(t)
	retired := openDrill(t, site, "count", "count/retired")
	site.admin.get(retired).wantStatus(http.StatusNotFound)
	site.admin.get(site.admin.get("/drills/next?concept=count").Header().Get("Location")).wantText("and its indexes")
	site.admin.get("/drills/next?concept=nonsense").wantStatus(http.StatusNotFound)
}

func TestVisitorsCanTryEveryConceptAndNothingIsStored(t *testing.T) {
	site, _, course := newDrillSite(t)
	visitor, rawID := site.newBrowser(), regexp.MustCompile(`(drill|plan)\.[a-z_]+\b`)
	for _, concept := range drill.Concepts() {
		page := visitor.get("/drills/next?concept=" + concept.ID).Header().Get("Location")
		visitor.get(page + "&answer=").wantStatus(http.StatusUnprocessableEntity).wantText("no answer yet")
		for _, language := range []string{"en", "fr", "ja"} {
			review := visitor.get(page+"&answer=&exit=1&loss=none&condition=none", "Accept-Language", language)
			review.wantStatus(http.StatusOK).wantText("drill-verdict")
			if id := rawID.FindString(review.Body.String()); id != "" {
				t.Errorf("%s in %s shows the id %s", page, language, id)
			}
		}
		if l, ok := course.Lesson(concept.Lesson); !ok && concept.Lesson != "" {
			t.Errorf("%s: the course has no lesson %s", concept.ID, concept.Lesson)
		} else if concept.Step != "" {
			if _, ok := l.Own().Step(concept.Step); !ok {
				t.Errorf("%s: %s has no step %s", concept.ID, concept.Lesson, concept.Step)
			}
		}
	}
	visitor.get("/drills/try/-1").wantStatus(http.StatusNotFound)
	// Ids count from 1, so the first stored question shows that none came before.
	site.admin.get("/drills/next").wantRedirect("/drills/1")
}
