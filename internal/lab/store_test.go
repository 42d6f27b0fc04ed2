package lab_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/lab"
	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/postgres/postgrestest"
	"github.com/tofulab/tofulab/sandbox/snapshot"
)

func TestStoresRefuseLateWritersAndPruneOnlyWhatIsUnneeded(t *testing.T) {
	db := postgrestest.New(t)
	user, other := postgrestest.User(t, db), postgrestest.User(t, db)
	for name, store := range map[string]lab.Store{"postgres": db, "memory": &lab.MemoryStore{}} {
		t.Run(name, func(t *testing.T) {
			ctx := t.Context()
			want := func(what string, err, wanted error) {
				t.Helper()
				if !errors.Is(err, wanted) {
					t.Fatalf("%s: got %v, want %v", what, err, wanted)
				}
			}
			commit := func(generation, sequence int64, hash snapshot.Hash) (int64, error) {
				return store.CommitSnapshot(ctx, user, lab.Commit{
					Generation: generation, Sequence: sequence, Manifest: hash[:1], Needs: []snapshot.Hash{hash}, Chunks: lab.Chunks{hash: hash[:1]},
				})
			}
			want("claim", store.ClaimLab(ctx, user, 0, "first"), nil)
			want("claim again", store.ClaimLab(ctx, user, 0, "rival"), lab.ErrSuperseded)
			oldest, err := commit(1, 10, snapshot.Hash{1})
			want("commit", err, nil)
			_, err = commit(1, 9, snapshot.Hash{2})
			want("an earlier capture", err, lab.ErrSuperseded)
			want("replace", store.ClaimLab(ctx, user, 1, "second"), nil)
			_, err = commit(1, 11, snapshot.Hash{2})
			want("the old sandbox", err, lab.ErrSuperseded)
			if _, err := store.CommitSnapshot(ctx, user, lab.Commit{Generation: 2, Sequence: 1, Manifest: []byte{9}, Needs: []snapshot.Hash{{9}}}); err == nil {
				t.Fatal("a snapshot was committed without its chunk")
			}
			newest, err := commit(2, 1, snapshot.Hash{3})
			want("the new sandbox", err, nil)
			if again, err := commit(2, 2, snapshot.Hash{3}); again != newest || err != nil {
				t.Fatalf("the same files again: snapshot %d after %d, %v", again, newest, err)
			}

			kept := func(user int64) string {
				history, _ := store.Snapshots(ctx, user)
				chunks, _ := store.Chunks(ctx, user, []snapshot.Hash{{1}, {3}})
				manifest, _ := store.Manifest(ctx, user, newest)
				return fmt.Sprintf("%d %d %v", len(history), len(chunks), manifest)
			}
			want("prune late", store.PruneSnapshots(ctx, user, oldest, oldest, nil), nil)
			before := kept(user)
			want("prune", store.PruneSnapshots(ctx, user, newest, newest, []snapshot.Hash{{3}}), nil)
			if got := before + ", " + kept(user) + ", " + kept(other); got != "2 2 [3], 1 1 [3], 0 0 []" {
				t.Errorf("before pruning, after it, and for another user: %s", got)
			}
		})
	}
}

func TestOneStudentCannotFillTheDatabase(t *testing.T) {
	s := newSite(t, lab.Config{})
	p := s.newStudent()
	p.run("echo my work > notes")
	for range 5 {
		p.run("head -c 60M /dev/urandom > noise")
		must.Do(t, s.Save(s.ctx, p.user))
	}
	history, err := s.History(s.ctx, p.user)
	must.Do(t, err)
	var stored int64
	for _, saved := range history {
		stored += saved.Added
	}
	if stored > 256<<20 {
		t.Errorf("%d MiB are kept", stored>>20)
	}
	p.run("rm notes")
	must.Do(t, s.PutBack(s.ctx, p.user, history[len(history)-1].ID))
	p.prints("cat notes", "my work")
}

func TestStoresKeepOneQueue(t *testing.T) {
	db := postgrestest.New(t)
	first, second, third := postgrestest.User(t, db), postgrestest.User(t, db), postgrestest.User(t, db)
	for name, store := range map[string]lab.Store{"postgres": db, "memory": &lab.MemoryStore{}} {
		t.Run(name, func(t *testing.T) {
			ctx := t.Context()
			stands := func(what string, err error, seated int, ahead map[int64]int) {
				t.Helper()
				queue, queueErr := store.QueueForLabs(ctx, []int64{third, second, first}, time.Hour)
				if diff := cmp.Diff(lab.Queue{Seated: seated, Ahead: ahead}, queue); diff != "" || err != nil || queueErr != nil {
					t.Fatalf("%s: %v, %v\n%s", what, err, queueErr, diff)
				}
			}
			_, err := store.QueueForLabs(ctx, []int64{second}, -time.Second)
			stands("after a place has lapsed", err, 0, map[int64]int{third: 0, second: 1, first: 2})
			stands("after a claim", store.ClaimLab(ctx, second, 0, "one"), 1, map[int64]int{third: 0, first: 1})
			stands("after a replacement", store.ReleaseLab(ctx, second, 1, lab.Replaced, time.Hour), 0, map[int64]int{second: 0, third: 1, first: 2})
			if record, err := store.Lab(ctx, second); err != nil || record.Ending != lab.Replaced || !record.Queued {
				t.Errorf("record = %+v, %v", record, err)
			}
			if err := store.ReleaseLab(ctx, second, 1, lab.Replaced, time.Hour); !errors.Is(err, lab.ErrSuperseded) {
				t.Errorf("releasing twice: %v", err)
			}
			err = errors.Join(store.ClaimLab(ctx, second, 2, "two"), store.ReleaseLab(ctx, second, 3, "paused", 0))
			stands("after a pause", err, 0, map[int64]int{third: 0, first: 1, second: 2})
		})
	}
}
