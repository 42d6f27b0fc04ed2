package assignment

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/tofulab/tofulab/internal/i18n"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line can still choose another.
	m.Run()
}

func dueDate() time.Time { return time.Date(2030, 3, 1, 12, 0, 0, 0, time.UTC) }

func sampleParts() []Part {
	return []Part{{Kind: Task, ID: "a"}, {Kind: Task, ID: "b"}, {Kind: Prediction, ID: "a"}, {Kind: Open, ID: "a"}}
}

func TestGradesWorkedOutByArithmetic(t *testing.T) {
	pass, half := Attempt{Passed: true, ChecksPassed: 2, Checks: 2}, Attempt{ChecksPassed: 1, Checks: 2}
	late := func(by time.Duration) Attempt { return Attempt{Passed: true, At: dueDate().Add(by)} }
	for name, c := range map[string]struct {
		rule     Rule
		limit    int
		attempts []Attempt
		record   Record
		want     Score
	}{
		"nothing":                  {},
		"all or nothing":           {attempts: []Attempt{half}},
		"a share for each check":   {rule: Rule{PerCheck: true}, attempts: []Attempt{half}, want: 750},
		"the best":                 {attempts: []Attempt{pass, half}, want: 1500},
		"the last":                 {rule: Rule{Last: true, PerCheck: true}, attempts: []Attempt{pass, half}, want: 750},
		"one over the limit":       {limit: 1, attempts: []Attempt{half, pass}},
		"on the stroke":            {rule: Rule{LatePenalty: 10}, attempts: []Attempt{late(0)}, want: 1500},
		"a second late":            {rule: Rule{LatePenalty: 10}, attempts: []Attempt{late(time.Second)}, want: 1350},
		"one whole day late":       {rule: Rule{LatePenalty: 10}, attempts: []Attempt{late(lateDay)}, want: 1350},
		"a year late":              {rule: Rule{LatePenalty: 10}, attempts: []Attempt{late(365 * lateDay)}},
		"the best after penalties": {rule: Rule{LatePenalty: 60, PerCheck: true}, attempts: []Attempt{half, late(time.Hour)}, want: 750},
		"an extension": {
			rule: Rule{LatePenalty: 10}, attempts: []Attempt{late(time.Hour)},
			record: Record{Extension: Extension{Due: dueDate().Add(time.Hour)}}, want: 1500,
		},
		"help adds up, and lateness multiplies": {
			rule:     Rule{HintPenalty: 10, SolutionPenalty: 30, LatePenalty: 50},
			attempts: []Attempt{{Passed: true, Hints: 2, Solution: true, At: dueDate().Add(1)}}, want: 375,
		},
		"marked before it became open":    {record: Record{Questions: map[string]Answer{"a": {Right: 1, Total: 1}}}},
		"1.005 goes up, as no float does": {record: Record{Scores: map[string]Scored{"a": {Mark: Mark{201, 10}}}}, want: 101},
		"an override on an older scale":   {record: Record{Review: Review{Override: &Mark{7500, 100}}}, want: 1500},
	} {
		c.rule.Scale, c.rule.Weights = 20, map[string]int{"task/a": 3, "open/a": 1}
		c.record.Attempts = map[string][]Attempt{"a": c.attempts}
		if got := Compute(Assignment{Due: dueDate(), Rule: c.rule, AttemptLimit: c.limit}, sampleParts(), c.record).Score; got != c.want {
			t.Errorf("%s: %d, want %d", name, got, c.want)
		}
	}
}

func drawAttempt(t *rapid.T) Attempt {
	checks := rapid.IntRange(1, 7).Draw(t, "checks")
	passed := rapid.IntRange(0, checks).Draw(t, "passed")
	return Attempt{
		At:     dueDate().Add(time.Duration(rapid.IntRange(-48, 100).Draw(t, "hours")) * time.Hour),
		Passed: passed == checks, ChecksPassed: passed, Checks: checks,
		Hints: rapid.IntRange(0, 3).Draw(t, "hints"), Solution: rapid.Bool().Draw(t, "solution"),
	}
}

func drawWork(t *rapid.T) (Assignment, Record) {
	percent, attempts := rapid.IntRange(0, MaxPenalty), rapid.SliceOfN(rapid.Custom(drawAttempt), 0, 4)
	rule := Rule{
		Scale: rapid.IntRange(1, MaxScale).Draw(t, "scale"), Weights: map[string]int{},
		PerCheck: rapid.Bool().Draw(t, "per check"), Last: rapid.Bool().Draw(t, "last"),
		HintPenalty: percent.Draw(t, "hint"), SolutionPenalty: percent.Draw(t, "solution"), LatePenalty: percent.Draw(t, "late"),
	}
	for _, part := range sampleParts() {
		rule.Weights[part.Key()] = rapid.IntRange(0, MaxWeight).Draw(t, "weight")
	}
	return Assignment{Due: dueDate(), Rule: rule}, Record{
		Attempts:    map[string][]Attempt{"a": attempts.Draw(t, "a"), "b": attempts.Draw(t, "b")},
		Predictions: map[string]Answer{"a": {Right: rapid.IntRange(0, 3).Draw(t, "right"), Total: 3}},
		Scores:      map[string]Scored{"a": {Mark: Mark{Score(rapid.IntRange(0, 300).Draw(t, "score")), 3}}},
	}
}

func TestWhatHoldsOfEveryGrade(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, record := drawWork(t)
		grade, parts := Compute(a, sampleParts(), record), sampleParts()
		hold := func(holds bool, what string) {
			if !holds {
				t.Fatalf("%s: not so of %+v", what, grade)
			}
		}
		hold(grade.Score >= 0 && grade.Score <= Score(100*a.Rule.Scale), "it is on the scale")
		sum := 0.0
		for _, line := range grade.Lines {
			sum += float64(line.share.top) / float64(line.share.bottom) * float64(line.Weight)
			hold(line.Earned >= 0 && line.Earned <= Score(100*line.Weight), "no line earns more than its points")
		}
		exact := 100 * sum * float64(a.Rule.Scale) / float64(max(grade.Points, 1))
		hold(math.Abs(exact-float64(grade.Score)) <= 0.5+1e-6, "it is the nearest hundredth")
		slices.Reverse(parts)
		hold(Compute(a, parts, record).Score == grade.Score, "the order of parts does not matter")

		for key := range a.Rule.Weights {
			a.Rule.Weights[key] *= 7
		}
		hold(Compute(a, parts, record).Score == grade.Score, "only the ratio of weights matters")
		for i, kindness := range []func(){
			func() { record.Extension.Due = dueDate().Add(30 * time.Hour) },
			func() { a.Rule.HintPenalty /= 2 },
			func() { a.Rule.PerCheck = true },
			func() { a.Rule.Last = false },
			func() { record.Attempts["a"] = append(record.Attempts["a"], drawAttempt(t)) },
		} {
			before := Compute(a, parts, record).Score
			kindness()
			hold(Compute(a, parts, record).Score >= before, fmt.Sprint("kindness ", i, " lowers nothing"))
		}

		record.Attempts = map[string][]Attempt{"a": {{Passed: true}}, "b": {{Passed: true}}}
		record.Predictions["a"], record.Scores["a"] = Answer{Right: 3, Total: 3}, Scored{Mark: Mark{300, 3}}
		hold(grade.Points == 0 || Compute(a, parts, record).Score == Score(100*a.Rule.Scale), "perfect work gets the whole scale")
	})
}

func TestAScoreIsWrittenWithoutNeedlessZeros(t *testing.T) {
	for score, want := range map[Score]string{0: "0", 5: "0,05", 1250: "12,5", 10000: "100"} {
		if got := score.In(i18n.French); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}
