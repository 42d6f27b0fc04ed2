package pool

import (
	"testing"
	"testing/synctest"
	"time"
)

func (h *headStart) expect(t *testing.T, want time.Duration, wantWork chan struct{}) {
	t.Helper()
	if got, work := h.left(); got != want || work != wantWork {
		t.Errorf("%v is left, for the work %v; want %v, for %v", got, work, want, wantWork)
	}
}

func TestHeadStartsAddUpToALimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var h headStart
		h.expect(t, 0, nil)
		first := make(chan struct{})
		h.extend(time.Second, first)
		time.Sleep(400 * time.Millisecond)
		h.extend(time.Second, make(chan struct{}))
		h.expect(t, 1600*time.Millisecond, first)
		h.extend(time.Second, make(chan struct{}))
		h.expect(t, longestHeadStart, first)
		time.Sleep(longestHeadStart)
		h.expect(t, 0, nil)
	})
}

func TestAHeadStartEndsWithItsWork(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var h headStart
		for range 2 { // The second check inherits no time from the first.
			one, other := make(chan struct{}), make(chan struct{})
			h.extend(time.Second, one)
			h.expect(t, time.Second, one)
			h.extend(time.Second, other)
			close(one)
			h.expect(t, 2*time.Second, other)
			close(other)
			h.expect(t, 0, nil)
		}
	})
}
