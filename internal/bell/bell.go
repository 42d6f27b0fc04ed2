// Package bell wakes a goroutine that has to look at something again.
package bell

// Bell is received from by the one who waits. Rings that come while no one
// listens are heard later, as one.
type Bell chan struct{}

// New returns a bell that has not rung.
func New() Bell { return make(Bell, 1) }

// Ring never blocks.
func (b Bell) Ring() {
	select {
	case b <- struct{}{}:
	default:
	}
}
