//go:build linux

// Package agent is the program inside a sandbox. Terminals, commands and files
// all go through it, so that none of them costs a call to the container engine,
// and a shell outlives the server that started it.
package agent

import (
	"errors"
	"fmt"
	"io"
	"net"
	"runtime/debug"
	"sync"

	"github.com/hashicorp/yamux"

	"github.com/tofulab/tofulab/internal/bell"
	"github.com/tofulab/tofulab/sandbox/agent/process"
	"github.com/tofulab/tofulab/sandbox/agent/terminal"
	"github.com/tofulab/tofulab/sandbox/snapshot"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// maxRequest allows for a saved plan or a state as a command's input.
const maxRequest = 2 * wire.MaxFrame

type agent struct {
	*process.Keeper
	terminal *terminal.Terminal // Nil in a grader.
	watchers watchers
	turns    turnstile
	stirred  bell.Bell // Begins a round when a command starts or ends.
	inUse    sync.Once

	capturing sync.Mutex // Keeps a capture from seeing half of what the agent writes.
	capturer  snapshot.Capturer
}

// ServeLearner keeps a shell and answers connections until it fails.
func ServeLearner() error {
	a, err := start()
	if err != nil {
		return err
	}
	listener, err := net.ListenUnix("unix", address())
	if err != nil {
		return err
	}
	a.terminal = terminal.New(a)
	go a.turns.listen()
	go a.serveFirst()
	for {
		pipe, err := listener.AcceptUnix()
		if err != nil {
			return fmt.Errorf("accept a connection: %w", err)
		}
		go a.servePipe(pipe)
	}
}

// ServeGrader answers the first connection. It listens for no other, so the code
// that it runs has no way to ask it for anything.
func ServeGrader() error {
	a, err := start()
	if err != nil {
		return err
	}
	if !hasInput() {
		return a.serveOnePipe()
	}
	a.serveFirst()
	return nil
}

func start() (*agent, error) {
	debug.SetGCPercent(25) // Hundreds of agents share a host, and each has little to collect.
	keeper, err := process.Protect()
	if err != nil {
		return nil, err
	}
	return &agent{
		Keeper:   keeper,
		turns:    turnstile{wanted: bell.New()},
		stirred:  bell.New(),
		capturer: snapshot.Capturer{Root: wire.Home, Room: wire.HomeBytes, MaxEntries: wire.HomeInodes - 1},
	}, nil
}

// serve answers a server until it goes away.
func (a *agent) serve(conn io.ReadWriteCloser) {
	config := wire.Multiplexing()
	config.EnableKeepAlive = false // The engine closes the input when a server has gone.
	session, err := yamux.Server(wire.WholeFrames(conn), config)
	if err != nil {
		return
	}
	defer session.Close()
	for {
		stream, err := session.Accept()
		if err != nil {
			return
		}
		go a.answer(stream)
	}
}

func (a *agent) answer(conn net.Conn) {
	defer conn.Close()
	stream := wire.NewStream(conn)
	var request wire.Request
	body, err := stream.Receive(&request, maxRequest)
	if !request.Status {
		a.inUse.Do(a.beginRounds)
	}
	var reply wire.Reply
	switch {
	case err != nil:
	case request.Attach != nil && a.terminal != nil:
		a.terminal.Serve(stream, *request.Attach)
		return
	case request.Watch:
		a.watchers.serve(stream)
		return
	case request.Turns:
		a.serveTurns(stream)
		return
	case request.Exec != nil && request.Exec.Linger:
		reply.Result, err = a.launch(*request.Exec)
	case request.Exec != nil:
		request.Exec.Stdin = body
		reply.Result, err = a.exec(hungUp(stream), *request.Exec)
	case request.Writes != nil:
		for _, write := range request.Writes {
			err = errors.Join(err, a.write(write))
		}
	case request.Edit != nil:
		err = a.edit(*request.Edit)
	case request.Lay != nil:
		err = a.lay(request.Lay.Files)
	case request.Gather != nil:
		reply.Files, err = a.gather(*request.Gather)
	case request.Capture != nil && a.terminal != nil:
		reply.Manifest, reply.Sequence, err = a.capture(stream, *request.Capture)
	case request.Restore != nil:
		err = a.restore(stream, *request.Restore)
	case request.Touch && a.terminal != nil:
		a.terminal.Touch()
		a.watchers.changedByOne()
	case request.Status:
		if a.terminal != nil {
			reply.Status = a.terminal.Status()
		}
	default:
		err = errors.ErrUnsupported
	}
	reply.Failure = wire.Fail(err)
	_ = stream.Queue(reply, reply.Result.Stdout)
	if request.Exec != nil {
		_ = stream.Queue(nil, reply.Result.Stderr)
	}
	_ = stream.Flush()
}

// hungUp is closed when the server ends a stream on which it has no more to say.
func hungUp(stream *wire.Stream) <-chan struct{} {
	ended := make(chan struct{})
	go func() {
		_, _ = stream.Receive(nil, 0)
		close(ended)
	}()
	return ended
}
