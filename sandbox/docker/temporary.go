package docker

import (
	"context"
	"crypto/rand"
	"errors"
	"time"
)

const (
	temporaryLabel = "tofulab.temporary"
	// abandonedAfter is the age at which a temporary installation's sandbox is
	// taken to have lost its owner. It outlasts a day's work in "lesson preview".
	abandonedAfter = 12 * time.Hour

	closeTimeout = time.Minute
)

func temporaryName() string { return "temporary-" + rand.Text() }

// Close lets go of the engine. A lasting installation's sandboxes keep running.
// A temporary one's are removed, along with any that a temporary installation
// abandoned long ago because it was killed before it could close.
func (d *Driver) Close() (err error) {
	// A driver that never reached an engine has created nothing.
	if d.temporary && d.chosen.Load() != nil {
		ctx, cancel := context.WithTimeout(context.Background(), closeTimeout)
		defer cancel()
		err = errors.Join(d.RemoveAll(ctx), d.removeOlder(ctx, temporaryLabel, abandonedAfter))
	}
	if engine := d.current.Swap(nil); engine != nil {
		err = errors.Join(err, engine.Close())
	}
	return err
}
