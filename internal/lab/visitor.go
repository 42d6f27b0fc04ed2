package lab

import (
	"slices"

	"github.com/tofulab/tofulab/sandbox/wire"
)

// maxPages bounds one learner's open pages. One more ends the oldest visit.
const maxPages = 12

// visitor is a page or a request that needs the sandbox.
type visitor struct {
	isPage  bool
	notices chan Notice
	// dismissed is closed when the lab pauses, and the visitor no longer counts.
	dismissed chan struct{}
}

func newVisitor() *visitor {
	return &visitor{notices: make(chan Notice, 8), dismissed: make(chan struct{})}
}

func (l *lab) admit(v *visitor) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.visitors = append(l.visitors, v)
	pages := slices.DeleteFunc(slices.Clone(l.visitors), func(other *visitor) bool { return !other.isPage })
	if len(pages) > maxPages {
		close(pages[0].dismissed)
		l.visitors = slices.DeleteFunc(l.visitors, func(other *visitor) bool { return other == pages[0] })
	}
	l.poked.Ring()
}

func (l *lab) leave(v *visitor) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.visitors = slices.DeleteFunc(l.visitors, func(other *visitor) bool { return other == v })
	l.poked.Ring()
}

func (l *lab) visited() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.visitors) > 0
}

func (l *lab) dismissVisitors() {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, v := range l.visitors {
		close(v.dismissed)
	}
	l.visitors = nil
}

func (l *lab) notify(kind wire.NoticeKind) { l.tell(Notice{Notice: wire.Notice{Kind: kind}}) }

func (l *lab) tell(notice Notice) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, v := range l.visitors {
		select {
		case v.notices <- notice:
		default: // A visitor with that many unread has been told enough.
		}
	}
}
