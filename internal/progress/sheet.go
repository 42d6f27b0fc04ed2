// Package progress is what students have done in lessons: where they are, what
// they answered, what help they took and how their attempts were judged. It is
// keyed by the ids that authors give, so editing a lesson loses none of it.
//
// Start with [Sheet]. [Service.Commit] marks an answer and [Service.Check] grades a task.
// An exam changes both through its [Terms], and keeps its work on a sheet of its own.
package progress

import (
	"time"

	"github.com/tofulab/tofulab/internal/grade"
	"github.com/tofulab/tofulab/internal/lesson"
)

// Sheet is one student's work on one lesson. Its zero value is a lesson not begun.
type Sheet struct {
	// Step is the one that they were last at, and Seen is when.
	Step    string
	Seen    time.Time
	Answers map[Item]Answer
	Tasks   map[string]Work
	Terms   Terms
}

// Item names something in a lesson that takes an answer.
type Item struct {
	Kind Kind
	ID   string
}

// Kind is a kind of [Item].
type Kind string

// The kinds of item.
const (
	Prediction Kind = "prediction"
	Worksheet  Kind = "worksheet"
	Question   Kind = "question"
)

// Response is what a student typed or picked. It is stored as JSON.
type Response struct {
	Cells   map[string]string `json:"cells,omitempty"`
	Choices []string          `json:"choices,omitempty"`
	Text    string            `json:"text,omitempty"`
	// Over lists what the page knows may be saved already, so that a page which is
	// out of date overwrites nothing. It is never stored.
	Over []Response `json:"over,omitempty"`
}

// Answer is a response and what came of it.
type Answer struct {
	Response
	// Committed is set once the student has handed it in. Until then it is a draft.
	Committed bool
	// Right is set when it was marked, which is final: the student has seen the key.
	Right *bool
	// Outcomes marks each cell of a prediction.
	Outcomes []grade.Outcome
	// Open is set on the way to a store, for an open question. It replaces an answer
	// that was marked, which was to an earlier question with the same id.
	Open bool
}

// To returns the answer as it stands for a question, which an edit may have made an open one.
func (a Answer) To(question *lesson.Question) Answer {
	if a.Right != nil && question.Open() {
		return Answer{}
	}
	return a
}

// Work is a student's record on one task.
type Work struct {
	Attempts int
	Passed   bool // By any attempt.
	// Last is the latest attempt's verdict. Sheets for the catalogue leave it out.
	Last *grade.Verdict
	Help
}

// Help is how much of a task's help a student has opened.
type Help struct {
	Hints    int
	Solution bool
}

// Standing sums a sheet up.
type Standing struct {
	// Done and Total count the tasks, predictions and questions.
	Done, Total int
	Begun       bool
	// Complete means every task passed or, in a lesson with none, all answered
	// and the last step reached.
	Complete bool
}

// Standing counts only what the lesson still has.
func (s Sheet) Standing(text *lesson.Text) Standing {
	standing := Standing{Begun: s.Step != "" || len(s.Answers)+len(s.Tasks) > 0}
	if s.Terms.Withheld {
		return standing
	}
	for _, step := range text.Steps {
		done, total := s.Count(step)
		standing.Done, standing.Total = standing.Done+done, standing.Total+total
	}
	tasks := text.Tasks()
	standing.Complete = len(tasks) > 0 ||
		standing.Done == standing.Total && len(text.Steps) > 0 && s.Step == text.Steps[len(text.Steps)-1].ID
	for _, task := range tasks {
		standing.Complete = standing.Complete && s.Tasks[task.ID].Passed
	}
	return standing
}

// Count says how many of a step's tasks, predictions and questions are done.
func (s Sheet) Count(step *lesson.Step) (done, total int) {
	if s.Terms.Withheld {
		return 0, 0
	}
	for block := range step.All() {
		var isDone bool
		switch block := block.(type) {
		case *lesson.Task:
			isDone = s.Tasks[block.ID].Passed
		case *lesson.Prediction:
			isDone = s.Answers[Item{Prediction, block.ID}].Committed
		case *lesson.Question:
			isDone = s.Answers[Item{Question, block.ID}].Committed
		default:
			continue
		}
		if total++; isDone {
			done++
		}
	}
	return done, total
}
