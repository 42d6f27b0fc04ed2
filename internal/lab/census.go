package lab

import (
	"context"
	"slices"
	"time"
)

const (
	censusInterval = 2 * time.Second
	// absentAfter is how long a silent server still counts as one of the site's.
	absentAfter = 5 * censusInterval
)

// Presence is what a server tells the others of itself.
type Presence struct {
	Lease string
	Spare int // Sandboxes that are ready in its pool.
	// Term renews the lease, and AbsentAfter leaves out the servers that were silent for longer.
	Term, AbsentAfter time.Duration
}

// Census is how a site's servers and seats stand.
type Census struct {
	Servers []string // Their leases, sorted.
	// OthersSpare sums the pools of all but the server that asked.
	OthersSpare    int
	Seated, Queued int
}

// keepCounting renews the lease often, so that a server is missed soon, and is
// soon back after the database has been away.
func (s *Service) keepCounting() {
	ctx := s.running
	for {
		select {
		case <-time.After(censusInterval):
		case <-ctx.Done():
			return
		}
		before := s.census.Load()
		// If it fails, so does keepHouse, which says why.
		if now, err := s.count(ctx); err == nil && !slices.Equal(now.Servers, before.Servers) {
			s.reshared.Ring()
		}
	}
}

func (s *Service) count(ctx context.Context) (Census, error) {
	ctx, cancel := context.WithTimeout(ctx, absentAfter)
	defer cancel()
	census, err := s.store.TakeCensus(ctx, Presence{Lease: s.lease, Spare: s.pool.Ready(), Term: leaseTerm, AbsentAfter: absentAfter})
	if err != nil {
		s.cutOff.Store(new(time.Now()))
		return census, err
	}
	s.census.Store(&census)
	return census, nil
}

// resign spares the other servers, or the next one, the wait until this one is missed.
func (s *Service) resign() {
	ctx, cancel := context.WithTimeout(context.Background(), censusInterval)
	defer cancel()
	_ = s.store.Resign(ctx, s.lease) // It is missed soon anyway.
}

// Share returns the users for whom this server, of all the site's, is to provide.
func (s *Service) Share(users []int64) []int64 {
	census := s.census.Load()
	return slices.DeleteFunc(slices.Clone(users), func(user int64) bool { return census.serverFor(user) != s.lease })
}

// serverFor deals users out to the servers, in the same way on each.
func (c Census) serverFor(user int64) string { return c.Servers[user%int64(len(c.Servers))] }

// keeper names the one server that tends a sandbox even when no page needs it: the
// one that started it, which is connected already, or else the user's.
func (c Census) keeper(user int64, starter string) string {
	if slices.Contains(c.Servers, starter) {
		return starter
	}
	return c.serverFor(user)
}

// room is this server's part of the free seats.
func (s *Service) room() int {
	census := s.census.Load()
	return (s.config.Capacity - census.Seated + len(census.Servers) - 1) / len(census.Servers)
}

// crowded reports whether anyone, on any server, is waiting for a seat.
func (s *Service) crowded() bool {
	census := s.census.Load()
	return census.Queued > max(s.config.Capacity-census.Seated, 0)
}
