package lab

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/wire"
)

const (
	// An agent that was killed is back within moments. One that has not answered
	// after this many dials, or this long, is given up on.
	dialAttempts = 5
	dialPatience = 12 * time.Second
	dialInterval = 200 * time.Millisecond
	// A restart dials every sandbox. All at once, sound ones would seem to be silent.
	parallelDials = 8
)

var errUnwanted = errors.New("no one is waiting for this lab")

// connect dials the learner's sandbox, or gives them a new one with their files.
func (l *lab) connect(ctx context.Context) (*tenancy, error) {
	record, err := l.service.store.Lab(ctx, l.user)
	if err != nil {
		return nil, err
	}
	if l.last != "" && l.last != record.Sandbox {
		l.part(record.Ending) // Another server has given it up.
	}
	if record.Sandbox == "" {
		return l.meteredStart(ctx, record)
	}
	box, err := l.redial(ctx, record.Sandbox)
	if err == nil {
		if box.Fresh && l.last == box.ID {
			l.confess(Restarted)
		}
		return l.moveIn(box, record)
	}
	if !errors.Is(err, sandbox.ErrGone) {
		return nil, err
	}
	l.log.Warn("replacing a sandbox", "sandbox", record.Sandbox, "cause", err)
	if err := l.release(ctx, record.Sandbox, record.Generation, Replaced); err != nil {
		return nil, err
	}
	l.prune(ctx)
	return l.connect(ctx)
}

// redial returns an error that matches sandbox.ErrGone if the sandbox is past help.
func (l *lab) redial(ctx context.Context, id string) (*sandbox.Sandbox, error) {
	select {
	case l.service.dialling <- struct{}{}:
		defer func() { <-l.service.dialling }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	deadline := time.Now().Add(dialPatience)
	for attempt := 1; ; attempt++ {
		box, err := sandbox.Dial(ctx, l.service.driver, id)
		if err == nil || ctx.Err() != nil || errors.Is(err, sandbox.ErrGone) || errors.Is(err, sandbox.ErrUnavailable) {
			return box, err
		}
		if attempt < dialAttempts && time.Now().Before(deadline) {
			time.Sleep(dialInterval)
			continue
		}
		// Silence is only the sandbox's fault if the engine itself answers.
		probe, cancel := context.WithTimeout(ctx, dialPatience)
		_, listErr := l.service.driver.List(probe)
		cancel()
		if listErr != nil {
			return nil, fmt.Errorf("%w: %w", sandbox.ErrUnavailable, listErr)
		}
		return nil, fmt.Errorf("%w: %w", sandbox.ErrGone, err)
	}
}

// start claims a sandbox only once it holds the learner's files, so that an
// empty or half-restored home can never be saved over them.
func (l *lab) start(ctx context.Context, record Record) (*tenancy, error) {
	if !l.visited() {
		return nil, errUnwanted
	}
	drawn, giveUp := l.service.tickets.draw(l.user)
	defer giveUp()
	if err := l.awaitSeat(ctx, drawn); err != nil {
		return nil, err
	}
	box, err := l.take(ctx)
	if err != nil {
		return nil, err
	}
	l.service.rush.join()
	record.Generation++
	t, err := l.moveIn(box, record)
	if err == nil {
		err = l.service.restore(ctx, l.user, box, t.saved)
	}
	if err == nil {
		err = l.service.store.ClaimLab(ctx, l.user, record.Generation-1, box.ID)
	}
	if err != nil {
		l.last = ""
		_ = box.Destroy() // keepHouse removes it otherwise.
		return nil, err
	}
	l.service.rush.restored()
	// A server that has just started may have found the last one gone before the page was back.
	if record.Ending == Replaced && !l.told {
		l.confess(Replaced)
	}
	return t, nil
}

func (l *lab) moveIn(box *sandbox.Sandbox, record Record) (*tenancy, error) {
	manifest, err := decodeManifest(record.Manifest)
	if err != nil {
		box.Close()
		return nil, err
	}
	l.last = box.ID
	return &tenancy{
		box: box, generation: record.Generation, dir: string(manifest.Dir),
		saved: manifest, savedID: record.Snapshot, savedForm: record.Manifest,
	}, nil
}

// release gives a sandbox up. From then on nothing from it can be committed. A
// learner who is only getting another keeps their seat.
func (l *lab) release(ctx context.Context, id string, generation int64, ending wire.NoticeKind) error {
	seatKept := placeKept
	if ending == paused {
		seatKept = 0
	}
	if err := l.service.store.ReleaseLab(ctx, l.user, generation, ending, seatKept); err != nil {
		return err
	}
	l.part(ending)
	l.service.tickets.moved.Ring()
	l.service.workers.Go(func() {
		_ = sandbox.Remove(ctx, l.service.driver, id) // keepHouse removes it otherwise.
	})
	return nil
}

// part tells the visitors why their sandbox has gone. A pause ends their visits,
// so that no new one is started.
func (l *lab) part(ending wire.NoticeKind) {
	l.last, l.told = "", true
	switch ending {
	case paused:
		l.publish(State{Phase: Starting}, nil)
		l.dismissVisitors()
	case Replaced, "":
		l.confess(Replaced)
	default:
		l.tell(Notice{Notice: wire.Notice{Kind: ending}})
	}
}
