package lab

import (
	"slices"
	"time"
)

// Expect keeps a sandbox ready for each learner who has none, until they start
// or the term is over, as far as the capacity allows.
func (s *Service) Expect(term time.Duration, users ...int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pool.Expect(term, s.absent(users)...)
}

// absent needs the lock held.
func (s *Service) absent(users []int64) []int64 {
	return slices.DeleteFunc(slices.Clone(users), func(user int64) bool { return s.labs[user] != nil })
}
