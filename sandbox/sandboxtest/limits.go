package sandboxtest

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox"
)

func limits(t *testing.T, driver sandbox.Driver, platform Platform) {
	const processes = 80
	box, err := sandbox.Start(t.Context(), driver, sandbox.Spec{
		Role:   sandbox.Learner,
		Limits: sandbox.Limits{MemoryBytes: 128 << 20, CPUs: 0.5, Processes: processes},
	})
	must.Do(t, err)
	defer box.Close()

	for _, mount := range sandbox.Mounts() {
		t.Run("bytes and inodes of "+mount.Path, func(t *testing.T) {
			const full = "No space left on device"
			in := "cd " + mount.Path + "; "
			expect(t, box, in+"echo $(($(stat -f -c '%b*%S' .)))", fmt.Sprint(mount.Bytes))
			expectPart(t, box, in+fmt.Sprintf("head -c %d /dev/zero >big; rm big", mount.Bytes+1), full)
			if !platform.NoInodeCaps {
				expect(t, box, in+"stat -f -c %c .", fmt.Sprint(mount.Inodes))
				expectPart(t, box, in+fmt.Sprintf("mkdir many; touch many/{1..%d}; rm -r many", mount.Inodes), full)
			}
			expect(t, box, in+"cp /bin/echo program && ./program runs; rm program", "runs")
		})
	}
	t.Run("memory", func(t *testing.T) {
		// tail holds a line until it ends.
		expectPart(t, box, "head -c 200M /dev/zero | tail >/dev/null; echo status $?", "status 137")
	})
	t.Run("processor", func(t *testing.T) {
		expect(t, box, "cd /sys/fs/cgroup; cat cpu.max cpu/cpu.cfs_{quota,period}_us 2>/dev/null | xargs", "50000 100000")
	})
	t.Run("processes", func(t *testing.T) {
		// dash gives up at the first fork that fails, where bash would retry.
		expectPart(t, box, "dash -c 'for i in $(seq "+fmt.Sprint(cmp.Or(platform.Processes, processes))+"); do sleep 600 >&- 2>&- & done'", "Cannot fork")
	})
}
