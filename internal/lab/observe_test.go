package lab_test

import (
	"context"
	"testing"
	"time"

	"github.com/tofulab/tofulab/internal/lab"
)

func TestObserversPushOutNoPageAndKeepNoSandbox(t *testing.T) {
	s, p := newHastySite(t)
	p.sees("$")
	ctx, cancel := context.WithCancel(s.ctx)
	defer cancel()
	const morePagesThanAreKept = 13
	paused := make(chan struct{}, morePagesThanAreKept)
	for range morePagesThanAreKept {
		o := s.Observe(ctx, p.user)
		go func() {
			for keys := time.Tick(200 * time.Millisecond); ctx.Err() == nil; {
				select {
				case <-keys:
					o.Type([]byte("x"))
				case event := <-o.Events():
					o.Acknowledge(len(event.Output))
					if event.State != nil && event.State.Phase == lab.Paused {
						paused <- struct{}{}
						return
					}
				}
			}
		}()
	}
	p.sees("xx")
	p.reaches(lab.Paused)
	if record, err := s.db.Lab(s.ctx, p.user); err != nil || record.Sandbox != "" {
		t.Errorf("the page was dismissed while the sandbox is kept: %v, %v", record.Sandbox, err)
	}
	select {
	case <-paused:
	case <-s.ctx.Done():
		t.Error("no observer heard that the sandbox had gone")
	}
}
