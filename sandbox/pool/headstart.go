package pool

import (
	"slices"
	"sync"
	"time"
)

const longestHeadStart = 2 * time.Second

// headStart is the time for which sandboxes that were just taken have the processor to
// themselves. It ends early with their work, or steady use would drain an idle machine's pool.
type headStart struct {
	mu    sync.Mutex
	until time.Time
	works []<-chan struct{} // Each is closed when the work in one sandbox has ended.
}

func (h *headStart) extend(by time.Duration, work <-chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.until = time.Now().Add(min(h.prune()+by, longestHeadStart))
	h.works = append(h.works, work)
}

// left returns how long it lasts at most, and a channel that is closed when it may be over sooner.
func (h *headStart) left() (time.Duration, <-chan struct{}) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if left := h.prune(); left > 0 {
		return left, h.works[0]
	}
	return 0, nil
}

// prune forgets the work that has ended or had its time, and returns the time left for the rest.
func (h *headStart) prune() time.Duration {
	h.works = slices.DeleteFunc(h.works, hasEnded)
	if left := time.Until(h.until); left > 0 && len(h.works) > 0 {
		return left
	}
	h.works = nil
	return 0
}

func hasEnded(work <-chan struct{}) bool {
	select {
	case <-work:
		return true
	default:
		return false
	}
}
