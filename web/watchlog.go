package web

import (
	"net/http"

	"github.com/tofulab/tofulab/internal/class"
	"github.com/tofulab/tofulab/web/view"
)

func (s *server) showWatchLog(w http.ResponseWriter, r *http.Request, c class.Class) error {
	entries, at, err := s.Live.Log(r.Context(), c.ID, askedPage(r))
	if err != nil {
		return err
	}
	return render(w, r, view.WatchLog(c, entries, at))
}
