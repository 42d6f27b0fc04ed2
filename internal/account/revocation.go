package account

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
)

// recheckInterval bounds how long an expiry, or a revocation by another process, goes unnoticed.
const recheckInterval = 10 * time.Second

// ErrSignedOut is the cause of a context that [Service.WhileSignedIn] ended.
var ErrSignedOut = errors.New("the login has ended")

// WhileSignedIn returns a context that ends once the login is revoked or expires,
// for a connection that outlives the request which was authenticated.
func (s *Service) WhileSignedIn(ctx context.Context, login Login) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	woken := bell.New()
	s.connections.Store(woken, login.User.ID)
	go func() {
		defer s.connections.Delete(woken)
		for {
			// A database that is down has revoked nothing.
			live, err := s.store.Logins(ctx, login.User.ID)
			if err == nil && !slices.ContainsFunc(live, func(l Login) bool { return l.ID == login.ID }) {
				cancel(ErrSignedOut)
			}
			select {
			case <-ctx.Done():
				return
			case <-woken:
			case <-time.After(recheckInterval):
			}
		}
	}()
	return ctx, func() { cancel(nil) }
}

// connections maps the bell that wakes a connection, to look at its login again, to the id of its user.
type connections struct{ sync.Map }

func (c *connections) wake(userID int64) {
	for key, owner := range c.Range {
		if woken, ok := key.(bell.Bell); ok && owner == userID {
			woken.Ring()
		}
	}
}
