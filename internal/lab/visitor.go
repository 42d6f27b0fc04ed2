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
	l.passOnUnheard()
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

// confess tells of a fault that cost the learner their shell. If no page is there, the
// next one hears: after an outage, the editor's save can be back before the terminal.
func (l *lab) confess(fault wire.NoticeKind) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.unheard = &Notice{Notice: wire.Notice{Kind: fault}}
	l.passOnUnheard()
}

func (l *lab) tell(notice Notice) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.send(notice)
}

// These two need the lock held.
func (l *lab) passOnUnheard() {
	if l.unheard != nil && slices.ContainsFunc(l.visitors, func(v *visitor) bool { return v.isPage }) {
		l.send(*l.unheard)
		l.unheard = nil
	}
}

func (l *lab) send(notice Notice) {
	for _, v := range l.visitors {
		select {
		case v.notices <- notice:
		default: // A visitor with that many unread has been told enough.
		}
	}
}
