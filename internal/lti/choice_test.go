package lti_test

import (
	"encoding/json"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/i18n"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
)

const returnURL = "https://campus.test/return?course=1"

func askForLink(who ltitest.Person, setting string, value any) ltitest.Claims {
	claims := ltitest.AskForLink(who, returnURL)
	claims[ltitest.DeepLinking+"deep_linking_settings"].(ltitest.Claims)[setting] = value
	return claims
}

func (s *site) choice(claims ltitest.Claims) (account.User, lti.Choice) {
	user, arrival := s.launch(claims)
	return user, must.Get(s.Choice(s.t.Context(), user, arrival.Choice))(s.t)
}

// items checks a reply as the platform does, and returns its links as JSON.
func (s *site) items(reply lti.Reply, err error) string {
	s.t.Helper()
	must.Do(s.t, err)
	same(s.t, "where the reply goes", reply.URL, returnURL)
	claims := must.Get(s.campus.FromTool(reply.Token, ltitest.Issuer))(s.t)
	for name, want := range map[string]any{
		"aud": ltitest.Issuer, ltitest.Core + "message_type": "LtiDeepLinkingResponse", ltitest.Core + "version": "1.3.0",
		ltitest.Core + "deployment_id": ltitest.Deployment, ltitest.DeepLinking + "data": "week <3>",
	} {
		same(s.t, name, claims[name], want)
	}
	same(s.t, "it has a nonce", claims["nonce"] != nil, true)
	return string(must.Get(json.Marshal(claims[ltitest.DeepLinking+"content_items"]))(s.t))
}

func TestAnInstructorLinksToALesson(t *testing.T) {
	s := newSite(t)
	ctx, title := t.Context(), s.course.Load().Lessons[0].Own().Title
	link := func(column string) string {
		return `[{"custom":{"lesson":"every-block"},` + column + `"title":"` + title + `","type":"ltiResourceLink",` +
			`"url":"https://lab.test/lti/launch?lesson=every-block","window":{"targetName":"_blank"}}]`
	}
	column := func(scale string) string {
		return `"lineItem":{"label":"` + title + `","resourceId":"every-block","scoreMaximum":` + scale + `},`
	}

	_, choice := s.choice(askForLink(ltitest.Teacher(), "accept_lineitem", false))
	same(t, "cancelled", s.items(s.Decline(ctx, choice)), "[]")
	same(t, "where no column can be made", s.items(s.Choose(ctx, choice, origin, sample, i18n.English)), link(""))
	same(t, "assignments so far", len(must.Get(s.db.Assignments(ctx, 1))(t)), 0)

	_, choice = s.choice(ltitest.AskForLink(ltitest.Teacher(), returnURL))
	same(t, "graded", s.items(s.Choose(ctx, choice, origin, sample, i18n.English)), link(column("100")))
	s.sql(`UPDATE assignments SET rule = jsonb_set(rule, '{scale}', '20')`)
	_, choice = s.choice(ltitest.AskForLink(ltitest.Teacher(), returnURL))
	same(t, "already assigned", s.items(s.Choose(ctx, choice, origin, sample, i18n.English)), link(column("20")))

	_, err := s.Choose(ctx, choice, origin, "private", i18n.English)
	s.wantRefusal("a lesson out of reach", err, "lti.choice.missing")
}

func TestAChoiceIsOnlyItsInstructorsAndOnlyForAWhile(t *testing.T) {
	s := newSite(t)
	for want, claims := range map[string]ltitest.Claims{
		"lti.error.instructors_only": ltitest.AskForLink(ltitest.Student(1), returnURL),
		"lti.error.no_links":         askForLink(ltitest.Teacher(), "accept_types", []string{"file"}),
		"lti.error.claim":            ltitest.AskForLink(ltitest.Teacher(), "javascript:void(0)"),
	} {
		_, err := s.finish(s.begin(claims))
		s.wantRefusal("a request", err, want)
	}
	teacher, choice := s.choice(ltitest.AskForLink(ltitest.Teacher(), returnURL))
	colleague, _ := s.launch(s.campus.Launch(ltitest.Person{Subject: "t-2", Role: "membership#Instructor"}, sample))
	_, err := s.Choice(t.Context(), colleague, choice.ID)
	s.wantRefusal("a colleague", err, "lti.error.choice_gone")
	s.sql(`UPDATE lti_choices SET expires_at = expires_at - interval '1 hour'`)
	_, err = s.Choice(t.Context(), teacher, choice.ID)
	s.wantRefusal("an hour later", err, "lti.error.choice_gone")
}
