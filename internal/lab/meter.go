package lab

import (
	"context"
	"time"
)

// Meter is told what only a lab sees happen.
type Meter interface {
	// Started is told how long a learner waited for a new sandbox with their files, queues included.
	Started(waited time.Duration)
	SaveFailed()
}

func (l *lab) meteredStart(ctx context.Context, record Record) (*tenancy, error) {
	began := time.Now()
	t, err := l.start(ctx, record)
	if meter := l.service.config.Meter; meter != nil && err == nil {
		meter.Started(time.Since(began))
	}
	return t, err
}

func (l *lab) saveFailed(err error) {
	l.log.Error("save a lab", "error", err)
	if meter := l.service.config.Meter; meter != nil {
		meter.SaveFailed()
	}
}
