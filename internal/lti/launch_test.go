package lti_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/tofulab/tofulab/internal/account"
	"github.com/tofulab/tofulab/internal/lti"
	"github.com/tofulab/tofulab/internal/lti/ltitest"
	"github.com/tofulab/tofulab/internal/must"
)

func TestARoomThatLaunchesANewCourseAtOnceGetsOneClass(t *testing.T) {
	s := newSite(t)
	var room sync.WaitGroup
	for n := range 8 {
		secret, answer := s.begin(s.campus.Launch(ltitest.Student(n/2), sample))
		room.Go(func() {
			if arrival, err := s.finish(secret, answer); err != nil || arrival.Lesson != sample {
				t.Error(arrival, err)
			}
		})
	}
	room.Wait()
	teacher, arrival := s.launch(s.campus.Launch(ltitest.Teacher(), sample))
	same(t, "the teacher's arrival", arrival, lti.Arrival{ClassID: 1, Teaching: true, Lesson: sample})
	c := must.Get(s.db.Class(t.Context(), 1, teacher.ID))(t)
	same(t, "the class", fmt.Sprint(c.Name, c.Students, c.Joinable, c.Linked), fmt.Sprint("Cloud Operations", 4, false, true))
	same(t, "assignments", len(must.Get(s.db.Assignments(t.Context(), 1))(t)), 1)
}

func TestOnlyTheRoleInTheCourseCounts(t *testing.T) {
	s := newSite(t)
	const admins = "system/person#Administrator institution/person#Administrator membership#Administrator "
	for roles, want := range map[string]account.Role{
		"membership#Instructor":                            account.Instructor,
		"membership/Instructor#TeachingAssistant":          account.Instructor,
		admins + "membership#Instructor":                   account.Instructor,
		admins + "membership#Learner":                      account.Student,
		"institution/person#Instructor membership#Learner": account.Student,
		"membership/Learner#Instructor":                    account.Student,
		admins:                                             "",
		"membership#Mentor":                                "",
		"membership#InstructorOfSorts":                     "",
	} {
		claims := s.campus.Launch(ltitest.Person{Subject: roles}, sample)
		claims[ltitest.Core+"roles"] = strings.Fields(ltitest.Roles + strings.Join(strings.Fields(roles), " "+ltitest.Roles))
		if want == "" {
			_, err := s.finish(s.begin(claims))
			s.wantRefusal(roles, err, "lti.error.role")
			continue
		}
		user, arrival := s.launch(claims)
		same(t, roles, user.Role, want)
		same(t, roles+" teaches", arrival.Teaching, want == account.Instructor)
	}
}

func TestTheRoleInTheClassFollowsEachLaunch(t *testing.T) {
	s := newSite(t)
	who := ltitest.Student(1)
	s.launch(s.campus.Launch(who, sample))
	who.Role = "membership#Instructor"
	user, arrival := s.launch(s.campus.Launch(who, sample))
	same(t, "promoted", fmt.Sprint(user.Role, arrival.Teaching), fmt.Sprint(account.Instructor, true))
	_, arrival = s.launch(s.campus.Launch(ltitest.Student(1), sample))
	same(t, "teaching once demoted", arrival.Teaching, false)

	s.sql(`UPDATE classes SET archived_at = now()`)
	user, _ = s.launch(s.campus.Launch(ltitest.Student(2), sample))
	same(t, "classes joined once archived", len(must.Get(s.db.Classes(t.Context(), user.ID))(t)), 0)
}

func TestALaunchReachesNoAccountThatItDidNotMake(t *testing.T) {
	s := newSite(t)
	ctx, who := t.Context(), ltitest.Person{Subject: "1", Name: "ada@school.test", Role: "membership#Learner"}
	local := must.Get(s.db.CreateUser(ctx, account.NewUser{Name: "Ada", SignInName: "ada@school.test", Role: account.Admin}))(t)
	// The school's OpenID provider may well have the platform's issuer.
	signedOn := must.Get(s.accounts.FindOrCreate(ctx, account.Profile{Identity: account.Identity{Issuer: ltitest.Issuer, Subject: "1"}}, account.Admin))(t)
	claims := s.campus.Launch(who, sample)
	claims["email"], claims["email_verified"] = "ada@school.test", true
	if user, _ := s.launch(claims); user.ID == local.ID || user.ID == signedOn.ID || user.Role != account.Student || strings.Contains(user.SignInName, "@") {
		t.Errorf("signed in as %+v", user)
	}
}

func TestWhereALaunchLeads(t *testing.T) {
	s := newSite(t)
	student, teacher := s.campus.Launch(ltitest.Student(1), sample), s.campus.Launch(ltitest.Teacher(), sample)
	leads := func(what string, claims ltitest.Claims, want lti.Arrival) {
		t.Helper()
		_, got := s.launch(claims)
		same(t, what, got, want)
	}
	byAddress := s.campus.Launch(ltitest.Student(1), sample)
	delete(byAddress, ltitest.Core+"custom")
	leads("a link to no lesson", byAddress, lti.Arrival{ClassID: 1})
	byAddress[ltitest.Core+"target_link_uri"] = origin + "/lti/launch?lesson=" + sample
	leads("an address that a student may have typed", byAddress, lti.Arrival{ClassID: 1, Lesson: sample})
	same(t, "links that it made", len(s.report().Links), 0)

	leads("an instructor, before it is assigned", teacher, lti.Arrival{ClassID: 1, Teaching: true, Unassigned: sample})
	leads("a student, before it is assigned", student, lti.Arrival{ClassID: 1, Lesson: sample})
	s.sql(`UPDATE assignments SET minutes = 60`)
	leads("an exam", student, lti.Arrival{ClassID: 1, Exam: 1})
	leads("an exam's instructor", teacher, lti.Arrival{ClassID: 1, Teaching: true, Lesson: sample})

	_, err := s.finish(s.begin(s.campus.Launch(ltitest.Student(1), "private")))
	s.wantRefusal("a lesson out of reach", err, "lti.error.no_lesson")
	same(t, "assignments", len(must.Get(s.db.Assignments(t.Context(), 1))(t)), 1)
}
