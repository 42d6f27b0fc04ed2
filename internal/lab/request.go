package lab

import (
	"cmp"
	"context"
	"errors"

	"github.com/tofulab/tofulab/sandbox"
)

// Save commits a learner's sandbox now. Without one there is nothing to save.
func (s *Service) Save(ctx context.Context, user int64) error {
	return s.ifLive(ctx, user, func(ctx context.Context, l *lab, t *tenancy) (bool, error) {
		return false, l.save(ctx, t)
	})
}

// Pause saves and removes a learner's sandbox, and ends their visits.
func (s *Service) Pause(ctx context.Context, user int64) error {
	return s.ifLive(ctx, user, func(ctx context.Context, l *lab, t *tenancy) (bool, error) {
		err := l.pause(ctx, t)
		return err == nil, err
	})
}

// Use lends a learner's sandbox to work that may take long, such as a plan,
// starting one if need be. Saves go on meanwhile.
func (s *Service) Use(ctx context.Context, user int64, use func(context.Context, *sandbox.Sandbox) error) error {
	v := newVisitor()
	l := s.open(user, v)
	defer l.leave(v)
	var box *sandbox.Sandbox
	err := l.ask(ctx, func(_ context.Context, _ *lab, t *tenancy) (bool, error) {
		box = t.box
		return false, nil
	})
	if err == nil {
		err = use(ctx, box)
	}
	return explain(err)
}

// Change makes a quick edit to a learner's files between two saves, starting a
// sandbox if need be. The edit is tried again if the connection ends under it.
// It returns the first of the two snapshots, and nil only once the second is safe.
func (s *Service) Change(ctx context.Context, user int64, edit func(context.Context, *sandbox.Sandbox) error) (before int64, err error) {
	err = s.starting(ctx, user, func(ctx context.Context, l *lab, t *tenancy) (bool, error) {
		if err := l.save(ctx, t); err != nil {
			return false, err
		}
		before = cmp.Or(before, t.savedID) // The first try's, if this is a second.
		return false, errors.Join(edit(ctx, t.box), l.save(ctx, t))
	})
	return before, err
}

// Amend is [Service.Change] at half the cost, for an edit that overwrites only
// what a snapshot already has: it saves afterwards, and not before.
func (s *Service) Amend(ctx context.Context, user int64, edit func(context.Context, *sandbox.Sandbox) error) error {
	return s.starting(ctx, user, func(ctx context.Context, l *lab, t *tenancy) (bool, error) {
		// After a refused edit too, so that the next look shows what it met.
		return false, errors.Join(edit(ctx, t.box), l.save(ctx, t))
	})
}
