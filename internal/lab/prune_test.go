package lab_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox/snapshot"
)

func TestHistoryKeeps500SavesAndOnlyTheirChunks(t *testing.T) {
	s := newSite(t, lab.Config{})
	user := postgrestest.User(t, s.db)
	must.Do(t, s.db.ClaimLab(s.ctx, user, 0, ""))
	var hashes []snapshot.Hash
	file := func(name, text string, chunks lab.Chunks) snapshot.Entry {
		hash := snapshot.Sum([]byte(text))
		hashes, chunks[hash] = append(hashes, hash), zstd.EncodeTo(nil, []byte(text))
		return snapshot.Entry{Path: snapshot.Name(name), Mode: 0o644, Size: int64(len(text)), Chunks: []snapshot.Hash{hash}}
	}
	// Every save has a chunk of its own, and one that came with the first. A failed save has left another.
	early := lab.Chunks{}
	constant, stray := file("constant", "as ever", early), file("stray", "never committed", early)
	must.Do(t, s.db.PutChunks(s.ctx, user, early))
	for save := range int64(520) {
		commit := lab.Commit{Generation: 1, Sequence: save + 1, Chunks: lab.Chunks{}}
		manifest := snapshot.Manifest{Entries: []snapshot.Entry{constant, file("edited", fmt.Sprint("edition ", save+1), commit.Chunks)}}
		text, err := json.Marshal(manifest)
		must.Do(t, err)
		commit.Manifest, commit.Needs = zstd.EncodeTo(nil, text), manifest.Hashes()
		_, err = s.db.CommitSnapshot(s.ctx, user, commit)
		must.Do(t, err)
	}

	s.open(user).prints("cat ~/edited", "edition 520")
	must.Do(t, s.Pause(s.ctx, user))
	history, err := s.History(s.ctx, user)
	must.Do(t, err)
	stored, err := s.db.Chunks(s.ctx, user, hashes)
	must.Do(t, err)
	oldest := history[len(history)-1].ID // The ids count from 1, as the editions do.
	if want := 1 + 520 - int(oldest-1); len(history) != 500 || len(stored) != want || stored[stray.Chunks[0]] != nil {
		t.Errorf("%d saves from number %d are kept with %d chunks, want 500 with %d", len(history), oldest, len(stored), want)
	}
	p := s.open(user)
	p.reaches(lab.Ready)
	must.Do(t, s.PutBack(s.ctx, user, history[len(history)-10].ID))
	p.prints("cat ~/constant ~/edited", fmt.Sprint("as everedition ", oldest+9))
}
