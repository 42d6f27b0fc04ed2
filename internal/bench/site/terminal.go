package site

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"sync"

	"github.com/coder/websocket"

	"github.com/tofulab/tofulab/internal/bell"
)

// ackEvery is how many bytes the page draws before it says so.
const ackEvery = 4096

// Prompt is the mark that bash prints when it is reading. Until then, a terminal
// cuts a line off at 4,096 bytes.
const Prompt = "\x1b]133;B"

// Terminal is a shell's screen and keyboard. It reads all the time, as a page does.
type Terminal struct {
	// Queued is set if Start was shown a place in the queue.
	Queued bool

	send  func(ctx context.Context, keys []byte) error
	close func() error
	news  bell.Bell

	mu     sync.Mutex
	unseen []byte
	err    error
}

// Start presses Start, and returns when the terminal is there.
func (b *Browser) Start(ctx context.Context, lesson string) (*Terminal, error) {
	address := b.origin + "/lessons/" + lesson + "/terminal?columns=100&rows=40"
	// A browser opens a new connection for each WebSocket.
	client := &http.Client{Jar: b.client.Jar, Transport: &http.Transport{DisableKeepAlives: true}}
	socket, _, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPClient: client}) //nolint:bodyclose // Dial does.
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(-1)
	t := &Terminal{close: socket.CloseNow, news: bell.New()}
	t.send = func(ctx context.Context, keys []byte) error { return socket.Write(ctx, websocket.MessageBinary, keys) }
	for {
		var news struct {
			State struct{ Phase string }
			Reset *struct{}
		}
		_, message, err := socket.Read(ctx)
		if err == nil {
			err = json.Unmarshal(message, &news)
		}
		if err != nil {
			t.Close()
			return nil, fmt.Errorf("wait for the terminal: %w", err)
		}
		if t.Queued = t.Queued || news.State.Phase == "queued"; news.Reset != nil {
			go t.follow(context.WithoutCancel(ctx), socket)
			return t, nil
		}
	}
}

func (t *Terminal) follow(ctx context.Context, socket *websocket.Conn) {
	for drawn := 0; ; {
		kind, message, err := socket.Read(ctx)
		if kind == websocket.MessageText {
			continue
		}
		if drawn += len(message); drawn >= ackEvery {
			err, drawn = socket.Write(ctx, websocket.MessageText, fmt.Appendf(nil, `{"ack":%d}`, drawn)), 0
		}
		if t.show(message, err); err != nil {
			return
		}
	}
}

// Over is a terminal on a bare stream, such as that of "docker attach".
func Over(stream io.ReadWriteCloser) *Terminal {
	t := &Terminal{close: stream.Close, news: bell.New()}
	t.send = func(_ context.Context, keys []byte) error {
		_, err := stream.Write(keys)
		return err
	}
	go func() {
		for buffer := make([]byte, 32<<10); ; {
			n, err := stream.Read(buffer)
			if t.show(buffer[:n], err); err != nil {
				return
			}
		}
	}()
	return t
}

func (t *Terminal) show(output []byte, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.unseen, t.err = append(t.unseen, output...), err
	t.news.Ring()
}

// Type sends keys, and returns when the output holds want.
func (t *Terminal) Type(ctx context.Context, keys, want string) error {
	if err := t.send(ctx, []byte(keys)); err != nil {
		return err
	}
	_, err := t.Await(ctx, want)
	return err
}

// Await returns the output up to want, which no later call sees again.
func (t *Terminal) Await(ctx context.Context, want string) (string, error) {
	for {
		t.mu.Lock()
		before, after, found := bytes.Cut(t.unseen, []byte(want))
		if found {
			t.unseen = after
		}
		err := t.err
		t.mu.Unlock()
		if found {
			return string(before), nil
		}
		if err == nil {
			select {
			case <-t.news:
				continue
			case <-ctx.Done():
				err = ctx.Err()
			}
		}
		return "", fmt.Errorf("wait for %q after %q: %w", want, before[max(len(before)-500, 0):], err)
	}
}

// Run enters a line, waits for the next prompt, and fails if it did.
func (t *Terminal) Run(ctx context.Context, line string) error {
	if err := t.send(ctx, []byte(line+`; echo "=end""ed=$?="`+"\r")); err != nil {
		return err
	}
	output, err := t.Await(ctx, "=ended=")
	if err != nil {
		return err
	}
	status, err := t.Await(ctx, "=")
	if err == nil && status != "0" {
		return fmt.Errorf("%.60q ended with %s after %q", line, status, output[max(len(output)-500, 0):])
	}
	_, err = t.Await(ctx, Prompt)
	return err
}

// Close closes the tab.
func (t *Terminal) Close() { _ = t.close() }
