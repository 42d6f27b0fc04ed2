package progress

import (
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/refusal"
)

// The longest that a cell and an open answer can be, in characters.
const (
	MaxCell = 500
	MaxText = 5000
)

// Draft saves a response that the student is still working on.
func (s *Service) Draft(ctx context.Context, user int64, l *lesson.Lesson, item Item, response Response) error {
	_, _, err := s.draft(ctx, user, l, item, response)
	return err
}

func (s *Service) draft(ctx context.Context, user int64, l *lesson.Lesson, item Item, response Response) (answer Answer, terms Terms, err error) {
	if answer.Response, err = fit(l.Own(), item, response); err != nil {
		return answer, terms, err
	}
	if terms, err = s.openTerms(ctx, user, l); err != nil {
		return answer, terms, err
	}
	question, ok := l.Own().Question(item.ID)
	answer.Open = ok && item.Kind == Question && question.Open()
	final := answer.Open && question.HasModelAnswer()
	if response.Over != nil || final {
		sheets, err := s.store.Sheets(ctx, user, terms.sheetOf(l))
		if err != nil {
			return answer, terms, err
		}
		saved := sheets[terms.sheetOf(l)].Answers[item]
		if answer.Open {
			saved = saved.To(question)
		}
		if final && saved.Committed {
			return answer, terms, refusal.New(refusal.Conflict, "lesson.question.final")
		}
		known := func(seen Response) bool { return alike(l.Own(), item, seen, saved.Response) }
		if response.Over != nil && !known(response) && (saved.Right != nil || !slices.ContainsFunc(response.Over, known)) {
			return answer, terms, refusal.New(refusal.Conflict, "lesson.error.elsewhere")
		}
	}
	return answer, terms, s.store.SaveAnswer(ctx, user, terms.sheetOf(l), item, answer)
}

func alike(text *lesson.Text, item Item, a, b Response) bool {
	a, _ = fit(text, item, a)
	b, _ = fit(text, item, b)
	return a.Text == b.Text && slices.Equal(a.Choices, b.Choices) && maps.Equal(a.Cells, b.Cells)
}

// Commit hands a response in. A prediction or a choice is marked, and from then
// on cannot be changed. In an exam it stays a draft, for [Service.Collect].
func (s *Service) Commit(ctx context.Context, user int64, l *lesson.Lesson, item Item, response Response) error {
	// Saved as a draft first, so that a refusal loses nothing.
	answer, terms, err := s.draft(ctx, user, l, item, response)
	if err != nil || terms.Exam() {
		return err
	}
	for _, cell := range answer.Cells {
		if item.Kind == Prediction && strings.TrimSpace(cell) == "" {
			return refusal.New(refusal.Invalid, "lesson.error.blank_cell")
		}
	}
	if item.Kind == Question && answer.blank() {
		return refusal.New(refusal.Invalid, "lesson.error.no_answer")
	}
	if err := s.mark(ctx, l, item, &answer); err != nil {
		return err
	}
	answer.Committed = true
	return s.store.SaveAnswer(ctx, user, l.ID, item, answer)
}

// mark leaves a worksheet and an open question as they are.
func (s *Service) mark(ctx context.Context, l *lesson.Lesson, item Item, answer *Answer) (err error) {
	if question, ok := l.Own().Question(item.ID); ok && item.Kind == Question && !question.Open() {
		if answer.Right = new(question.Key.Accepts(answer.Choices)); question.Short() {
			answer.Right = new(question.Key.AcceptsText(answer.Text))
		}
	}
	if item.Kind != Prediction {
		return nil
	}
	prediction, ok := l.Checks.Prediction(item.ID)
	if !ok {
		return notInLesson()
	}
	if answer.Outcomes, err = s.grader.Predict(ctx, prediction, answer.Cells); err != nil {
		return s.couldNotGrade(ctx, l, item.ID, err)
	}
	answer.Right = new(!slices.ContainsFunc(answer.Outcomes, func(o grade.Outcome) bool { return !o.Right }))
	return nil
}

// fit keeps the parts of a response that the item asks for.
func fit(text *lesson.Text, item Item, given Response) (Response, error) {
	if prediction, ok := text.Prediction(item.ID); ok && item.Kind == Prediction {
		return fitCells(prediction.Blanks, given.Cells)
	}
	if worksheet, ok := text.Worksheet(item.ID); ok && item.Kind == Worksheet {
		return fitCells(worksheet.Blanks, given.Cells)
	}
	question, ok := text.Question(item.ID)
	if !ok || item.Kind != Question {
		return Response{}, notInLesson()
	}
	if len(question.Choices) == 0 {
		return Response{Text: given.Text}, checkText(given.Text, MaxText)
	}
	var response Response
	for _, choice := range question.Choices {
		if slices.Contains(given.Choices, choice.ID) {
			response.Choices = append(response.Choices, choice.ID)
		}
	}
	return response, nil
}

func fitCells(blanks []*lesson.Blank, given map[string]string) (Response, error) {
	cells := map[string]string{}
	for _, blank := range blanks {
		if err := checkText(given[blank.ID], MaxCell); err != nil {
			return Response{}, err
		}
		cells[blank.ID] = given[blank.ID]
	}
	return Response{Cells: cells}, nil
}

func checkText(text string, most int) error {
	if utf8.RuneCountInString(text) > most {
		return refusal.New(refusal.Invalid, "lesson.error.too_long", "Max", most)
	}
	if strings.ContainsRune(text, 0) {
		return refusal.New(refusal.Invalid, "site.error.malformed")
	}
	return nil
}
