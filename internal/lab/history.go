package lab

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tofulab/tofulab/internal/refusal"
	"github.com/tofulab/tofulab/sandbox"
	"github.com/tofulab/tofulab/sandbox/snapshot"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// History lists a learner's snapshots, newest first.
func (s *Service) History(ctx context.Context, user int64) ([]Snapshot, error) {
	return s.store.Snapshots(ctx, user)
}

// PutBack restores a snapshot's files over the learner's home, and keeps those
// that it does not have. What it overwrites is saved first.
func (s *Service) PutBack(ctx context.Context, user, snapshotID int64) error {
	return s.Rewind(ctx, user, snapshotID, ".")
}

// Recover is [Service.PutBack] for one file or folder.
func (s *Service) Recover(ctx context.Context, user, snapshotID int64, name string) error {
	manifest, err := s.Manifest(ctx, user, snapshotID)
	if err != nil {
		return err
	}
	manifest.Entries = slices.DeleteFunc(manifest.Entries, func(entry snapshot.Entry) bool {
		inside, above := strings.HasPrefix(string(entry.Path)+"/", name+"/"), strings.HasPrefix(name, string(entry.Path)+"/")
		return !inside && !above
	})
	if !slices.ContainsFunc(manifest.Entries, func(entry snapshot.Entry) bool { return string(entry.Path) == name }) {
		return refusal.New(refusal.NotFound, "editor.error.missing", "Path", name)
	}
	_, err = s.Change(ctx, user, func(ctx context.Context, box *sandbox.Sandbox) error { return s.restore(ctx, user, box, manifest) })
	return err
}

// Reset takes a folder back to its starter, but for the folders to spare. It
// returns the snapshot with which [Service.Rewind] undoes that. Home itself is
// never emptied: it holds the work of other lessons.
func (s *Service) Reset(ctx context.Context, user int64, starter Starter, spare ...string) (undo int64, err error) {
	mode := wire.Replace
	if starter.Dir == "." {
		mode = wire.Merge
	}
	return s.Change(ctx, user, func(ctx context.Context, box *sandbox.Sandbox) error {
		return box.Write(ctx, starter.Dir, starter.Files, mode, spare...)
	})
}

// Rewind makes a folder under home what it was in a snapshot, having saved it,
// but for the folders to spare.
func (s *Service) Rewind(ctx context.Context, user, snapshotID int64, dir string, spare ...string) error {
	manifest, err := s.Manifest(ctx, user, snapshotID)
	if err != nil {
		return err
	}
	manifest.Entries = slices.DeleteFunc(manifest.Entries, func(entry snapshot.Entry) bool {
		under := func(folder string) bool { return folder == "." || strings.HasPrefix(string(entry.Path), folder+"/") }
		spared := func(folder string) bool {
			return under(folder) && !strings.HasPrefix(dir+"/", folder+"/") && folder != "."
		}
		return !under(dir) || slices.ContainsFunc(spare, spared)
	})
	_, err = s.Change(ctx, user, func(ctx context.Context, box *sandbox.Sandbox) error {
		if dir != "." {
			if err := box.Write(ctx, dir, nil, wire.Replace, spare...); err != nil {
				return err
			}
		}
		return s.restore(ctx, user, box, manifest)
	})
	return err
}

// Manifest returns one of a learner's snapshots, or a refusal if it is not kept.
func (s *Service) Manifest(ctx context.Context, user, id int64) (snapshot.Manifest, error) {
	stored, err := s.store.Manifest(ctx, user, id)
	if err != nil {
		return snapshot.Manifest{}, err
	}
	if stored == nil {
		return snapshot.Manifest{}, refusal.New(refusal.NotFound, "lab.error.no_snapshot")
	}
	return decodeManifest(stored)
}

func (s *Service) restore(ctx context.Context, user int64, box *sandbox.Sandbox, manifest snapshot.Manifest) error {
	if len(manifest.Entries) == 0 {
		return nil
	}
	chunks, err := s.store.Chunks(ctx, user, manifest.Hashes())
	if err != nil {
		return err
	}
	if err := box.Restore(ctx, manifest, chunks.plain); err != nil {
		return fmt.Errorf("restore a snapshot: %w", err)
	}
	return nil
}
