package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/coder/websocket"

	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/live"
	"github.com/tofulab/tofulab/internal/paging"
	"github.com/tofulab/tofulab/internal/workspace"
	"github.com/tofulab/tofulab/sandbox/wire"
	"github.com/tofulab/tofulab/web/view"
)

// watching is the watcher's side of [Live].
type watching interface {
	Watchable(ctx context.Context, pair live.Pair) (name string, err error)
	Watch(ctx context.Context, pair live.Pair) (context.Context, *live.Watch, error)
	Log(ctx context.Context, classID int64, page int) ([]live.Entry, paging.Position, error)
}

// A watch is one WebSocket, which carries the files as well as the terminal: no
// other route shows either, so neither is seen while the student is not told.
// web/client/entries/watch.ts is the other end.

// watchRequest has no way to ask for a resize or a run.
type watchRequest struct {
	Ack  int               `json:"ack"`
	Ask  bool              `json:"ask"`
	Look *view.WatchedPath `json:"look"`
}

type watchNews struct {
	Phase   lab.Phase  `json:"phase,omitempty"`
	Reset   *wire.Size `json:"reset,omitempty"`
	Resized *wire.Size `json:"resized,omitempty"`
	// Ended tells the page not to come back.
	Ended bool `json:"ended,omitempty"`
}

func (s *server) showWatch(w http.ResponseWriter, r *http.Request, c class.Class) error {
	pair, err := pairOf(r, c)
	if err != nil {
		return err
	}
	name, err := s.Live.Watchable(r.Context(), pair)
	if err != nil {
		return err
	}
	return render(w, r, view.Watch(c, pair.Student, name))
}

// watcher joins one page to a watch.
type watcher struct {
	pageSocket
	watch   *live.Watch
	site    *server
	student int64
	looks   chan view.WatchedPath

	// These belong to report.
	state  lab.State
	chosen view.WatchedPath
}

func (s *server) openWatch(w http.ResponseWriter, r *http.Request, c class.Class) error {
	pair, err := pairOf(r, c)
	if err == nil {
		_, err = s.Live.Watchable(r.Context(), pair)
	}
	if err != nil || !opensWebSocket(r) {
		return noContent(w, err)
	}
	page, ok := acceptSocket(w, r)
	if !ok {
		return nil
	}
	defer page.hangUp()
	signedIn, cancel := s.whileSignedIn(r)
	defer cancel()

	ctx, watch, err := s.Live.Watch(signedIn, pair)
	if err == nil {
		v := &watcher{pageSocket: page, watch: watch, site: s, student: pair.Student, looks: make(chan view.WatchedPath)}
		go func() {
			defer cancel()
			v.listen(signedIn)
		}()
		v.report(ctx, signedIn)
		err = context.Cause(ctx)
		defer watch.Wait()
		defer cancel()
	}
	if errors.Is(err, live.ErrNoWatch) {
		_ = page.send(signedIn, watchNews{Ended: true})
	} else if err != nil && signedIn.Err() == nil {
		s.Log.Error("watch a student", "error", err)
	}
	return nil
}

// listen passes the page's requests on, until the socket closes.
func (v *watcher) listen(ctx context.Context) {
	for {
		kind, message, err := v.socket.Read(ctx)
		var request watchRequest
		switch {
		case err != nil:
			return
		case kind == websocket.MessageBinary:
			v.watch.Type(ctx, message)
		case json.Unmarshal(message, &request) != nil, request.Ask && v.watch.Ask(ctx) != nil:
			return
		case request.Ack > 0:
			v.watch.Acknowledge(request.Ack)
		case request.Look != nil:
			select {
			case v.looks <- *request.Look:
			case <-ctx.Done():
			}
		}
	}
}

// report sends the page what happens while the watch lasts. It writes under the
// socket's own context, so that the socket is still there to say that it is over.
func (v *watcher) report(watch, ctx context.Context) {
	beat := time.NewTicker(heartbeat)
	defer beat.Stop()
	for err := error(nil); err == nil && watch.Err() == nil; {
		select {
		case <-beat.C:
			err = v.beat(ctx)
		case typing := <-v.watch.Typing():
			err = v.sendRegions(ctx, view.TypingRegions(typing))
		case v.chosen = <-v.looks:
			err = v.showFiles(ctx)
		case event, open := <-v.watch.Events():
			if open {
				err = v.tell(ctx, event)
			}
		case <-watch.Done():
		}
	}
}

func (v *watcher) tell(ctx context.Context, event lab.Event) error {
	switch {
	case event.Terminal != nil:
		return v.send(ctx, watchNews{Reset: event.Terminal.Reset, Resized: event.Terminal.Resized})
	case event.State == nil:
		return v.write(ctx, websocket.MessageBinary, event.Output)
	case event.State.Phase == v.state.Phase && event.State.Snapshot == v.state.Snapshot:
		return nil
	}
	v.state = *event.State
	return errors.Join(v.send(ctx, watchNews{Phase: v.state.Phase}), v.showFiles(ctx))
}

// showFiles follows the student's shell from folder to folder, until the watcher chooses.
func (v *watcher) showFiles(ctx context.Context) error {
	at := view.WatchedPath{Folder: cmp.Or(v.chosen.Folder, v.state.Dir, "."), File: v.chosen.File}
	open := workspace.Outlook{Folders: []string{at.Folder}}
	if at.File != "" {
		open.Files = []workspace.OpenFile{{Path: at.File}}
	}
	sight, err := v.site.Workspaces.Look(ctx, v.student, open)
	if err != nil {
		if ctx.Err() == nil {
			v.site.Log.Error("read a watched student's files", "error", err)
		}
		return err
	}
	return v.sendRegions(ctx, view.FileRegions(at, sight))
}
