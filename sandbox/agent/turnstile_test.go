//go:build linux

package agent

import (
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tofulab/tofulab/internal/bell"
)

// waitingAt returns a turnstile with one server, who has heard that a caller waits.
func waitingAt() *turnstile {
	stile := &turnstile{wanted: bell.New()}
	stile.countServers(+1)
	caller, _ := net.Pipe()
	stile.hold(caller)
	<-stile.wanted
	return stile
}

func TestWaitingRunsDisperseWhenTheirServerStops(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var class []*turnstile
		for range 200 {
			stile := waitingAt()
			stile.countServers(-1)
			class = append(class, stile)
		}
		held := func() (count int) {
			time.Sleep(dispersal / 2)
			synctest.Wait()
			for _, stile := range class {
				if stile.isHolding() {
					count++
				}
			}
			return count
		}
		if halfway, last := held(), held(); halfway == 0 || halfway == len(class) || last != 0 {
			t.Errorf("of %d, %d were held half way and %d at the end", len(class), halfway, last)
		}
	})
}

func TestAWaitingRunAsksTheNextServer(t *testing.T) {
	for name, changes := range map[string][]int{"a restart": {-1, +1}, "one of two stops": {+1, -1}} {
		synctest.Test(t, func(t *testing.T) {
			stile := waitingAt()
			for _, change := range changes {
				stile.countServers(change)
			}
			time.Sleep(2 * dispersal)
			if !stile.isHolding() || len(stile.wanted) != 1 {
				t.Errorf("after %s: held %v, asked %d times", name, stile.isHolding(), len(stile.wanted))
			}
		})
	}
}
