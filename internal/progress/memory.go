package progress

import (
	"context"
	"maps"
	"sync"
	"time"
)

// MemoryStore is the [Store] of a lesson's preview, which runs without a
// database. Its zero value is empty.
type MemoryStore struct {
	mu     sync.Mutex
	sheets map[sheetKey]Sheet
}

type sheetKey struct {
	user   int64
	lesson string
}

// edit changes a copy, since earlier sheets may still be in use.
func (m *MemoryStore) edit(user int64, lesson string, change func(*Sheet)) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.sheets == nil {
		m.sheets = map[sheetKey]Sheet{}
	}
	old := m.sheets[sheetKey{user, lesson}]
	sheet := Sheet{Step: old.Step, Seen: old.Seen, Answers: map[Item]Answer{}, Tasks: map[string]Work{}}
	maps.Copy(sheet.Answers, old.Answers)
	maps.Copy(sheet.Tasks, old.Tasks)
	change(&sheet)
	m.sheets[sheetKey{user, lesson}] = sheet
	return nil
}

// Sheets implements [Store].
func (m *MemoryStore) Sheets(_ context.Context, user int64, lesson string) (map[string]Sheet, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	sheets := map[string]Sheet{}
	for key, sheet := range m.sheets {
		if key.user == user && (lesson == "" || key.lesson == lesson) {
			sheets[key.lesson] = sheet
		}
	}
	return sheets, nil
}

// VisitStep implements [Store].
func (m *MemoryStore) VisitStep(_ context.Context, user int64, lesson, step string) error {
	return m.edit(user, lesson, func(sheet *Sheet) { sheet.Step, sheet.Seen = step, time.Now() })
}

// SaveAnswer implements [Store].
func (m *MemoryStore) SaveAnswer(_ context.Context, user int64, lesson string, item Item, answer Answer) error {
	return m.edit(user, lesson, func(sheet *Sheet) {
		if old := sheet.Answers[item]; old.Right == nil {
			answer.Committed = answer.Committed || old.Committed
			sheet.Answers[item] = answer
		} else if answer.Open {
			sheet.Answers[item] = answer
		}
	})
}

// OpenHelp implements [Store].
func (m *MemoryStore) OpenHelp(_ context.Context, user int64, lesson, task string, help Help) error {
	return m.edit(user, lesson, func(sheet *Sheet) {
		work := sheet.Tasks[task]
		work.Help = Help{Hints: max(work.Hints, help.Hints), Solution: work.Solution || help.Solution}
		sheet.Tasks[task] = work
	})
}

// AddAttempt implements [Store].
func (m *MemoryStore) AddAttempt(_ context.Context, user int64, attempt Attempt) error {
	return m.edit(user, attempt.Lesson, func(sheet *Sheet) {
		work := sheet.Tasks[attempt.Verdict.Task]
		work.Attempts, work.Passed, work.Last = work.Attempts+1, work.Passed || attempt.Verdict.Passed, &attempt.Verdict
		sheet.Tasks[attempt.Verdict.Task] = work
	})
}

// HasPress implements [Store]. A preview's attempts count for nothing, and end with its server.
func (*MemoryStore) HasPress(context.Context, int64, int64) (bool, error) { return false, nil }

// Terms implements [Store]. A preview has no exams.
func (*MemoryStore) Terms(context.Context, int64) (map[string]Terms, error) {
	return map[string]Terms{}, nil
}
