//go:build linux

package terminal

import (
	"io"
	"sync"

	"github.com/tofulab/tofulab/internal/bell"
)

// maxPendingInput is far above any paste. Beyond it, input that no program is
// reading is dropped.
const maxPendingInput = 1 << 20

// input queues bytes for the shell, so that a program that does not read cannot
// block whoever types.
type input struct {
	wake bell.Bell

	mu      sync.Mutex
	pending []byte
	shell   io.Writer
}

func newInput() *input {
	in := &input{wake: bell.New()}
	go in.deliver()
	return in
}

func (in *input) Write(keys []byte) (int, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.pending) < maxPendingInput {
		in.pending = append(in.pending, keys...)
	}
	in.wake.Ring()
	return len(keys), nil
}

// connect sends input to a shell from now on, or holds it if that is nil.
func (in *input) connect(shell io.Writer) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.shell = shell
	in.wake.Ring()
}

func (in *input) deliver() {
	for range in.wake {
		in.mu.Lock()
		keys, shell := in.pending, in.shell
		if shell != nil {
			in.pending = nil
		}
		in.mu.Unlock()
		if shell != nil {
			_, _ = shell.Write(keys) // A shell that has ended takes its input with it.
		}
	}
}
