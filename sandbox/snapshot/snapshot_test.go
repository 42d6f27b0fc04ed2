package snapshot_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/sandbox/snapshot"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // The command line can still choose another.
	m.Run()
}

// vault is the server's side: chunks, and a manifest that has been through JSON.
type vault struct {
	capturer snapshot.Capturer
	chunks   map[snapshot.Hash][]byte
	manifest snapshot.Manifest
}

func newVault(root string, room int64) *vault {
	return &vault{capturer: snapshot.Capturer{Root: root, Room: room}, chunks: map[snapshot.Hash][]byte{}}
}

func (v *vault) save(t must.Test) (sent int) {
	manifest, err := v.capturer.Capture(v.manifest.Hashes(), func(chunk []byte) error {
		v.chunks[snapshot.Sum(chunk)] = bytes.Clone(chunk)
		sent++
		return nil
	})
	must.Do(t, err)
	text, err := json.Marshal(manifest)
	must.Do(t, err)
	v.manifest = snapshot.Manifest{}
	must.Do(t, json.Unmarshal(text, &v.manifest))
	must.Do(t, v.manifest.Check(v.lengths(), v.capturer.Room))
	return sent
}

func (v *vault) lengths() map[snapshot.Hash]int64 {
	lengths := map[snapshot.Hash]int64{}
	for hash, chunk := range v.chunks {
		lengths[hash] = int64(len(chunk))
	}
	return lengths
}

func (v *vault) restore(dir string) error {
	var queue [][]byte
	for _, entry := range v.manifest.Entries {
		for _, hash := range entry.Chunks {
			queue = append(queue, v.chunks[hash])
		}
	}
	return snapshot.Restore(dir, v.manifest, func() (chunk []byte, _ error) {
		chunk, queue = queue[0], queue[1:]
		return chunk, nil
	})
}

func describe(t must.Test, root string) map[string]string {
	all := map[string]string{}
	must.Do(t, filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if name := path[len(root):]; err == nil && name != "" {
			link, _ := os.Readlink(path)
			all[name] = fmt.Sprint(info.Mode(), link)
			if info.Mode().IsRegular() {
				data, _ := os.ReadFile(path)
				all[name] += fmt.Sprint(info.ModTime().UnixNano(), snapshot.Sum(data))
			}
		}
		return err
	}))
	return all
}

// disturb does one thing that a learner might. Many fail, as they would in a shell.
func disturb(t *rapid.T, root string) {
	name := rapid.SampledFrom([]string{"a", "b", ".hidden", "日本 語", "new\nline", "\xff\xfe", `"\`})
	path := func(label string) string {
		return filepath.Join(append([]string{root}, rapid.SliceOfN(name, 1, 3).Draw(t, label)...)...)
	}
	switch target := path("target"); rapid.IntRange(0, 7).Draw(t, "action") {
	case 0, 1, 2:
		size := rapid.SampledFrom([]int{0, 1, 1, 100, snapshot.ChunkSize, snapshot.ChunkSize + 1}).Draw(t, "size")
		_ = os.MkdirAll(filepath.Dir(target), 0o755)
		_ = os.WriteFile(target, bytes.Repeat([]byte{rapid.Byte().Draw(t, "byte")}, size), 0o644)
	case 3:
		_ = os.MkdirAll(target, 0o750)
	case 4:
		_ = os.Symlink(name.Draw(t, "link"), target)
	case 5:
		_ = os.Chmod(target, rapid.SampledFrom([]fs.FileMode{0o700, 0o755, 0o777}).Draw(t, "mode"))
	case 6:
		_ = os.Rename(path("from"), target)
	case 7:
		_ = os.RemoveAll(target)
	}
}

func TestEverySnapshotRestoresTheFolderAsItWas(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		home, copied := t.TempDir(), t.TempDir()
		v := newVault(home, 64<<20)
		for range rapid.IntRange(1, 4).Draw(r, "saves") {
			for range rapid.IntRange(0, 6).Draw(r, "changes") {
				disturb(r, home)
			}
			v.save(r)
			fresh := t.TempDir()
			must.Do(r, v.restore(fresh))
			want := describe(r, home)
			if diff := cmp.Diff(want, describe(r, fresh)); diff != "" {
				r.Fatal(diff)
			}
			// Over an earlier state, whatever is in the way gives way.
			must.Do(r, v.restore(copied))
			got := describe(r, copied)
			for name := range want {
				if got[name] != want[name] {
					r.Fatalf("%q is %s, want %s", name, got[name], want[name])
				}
			}
		}
		if sent := v.save(r); sent != 0 {
			r.Fatalf("%d chunks were sent again", sent)
		}
	})
}

func TestWhatCannotFitIsLeftOutAndNamed(t *testing.T) {
	home := t.TempDir()
	for name, size := range map[string]int{"a-large": 12_000, "small": 10, "medium": 5000} {
		must.Do(t, os.WriteFile(filepath.Join(home, name), make([]byte, size), 0o600))
	}
	must.Do(t, os.Symlink(strings.Repeat("x", 200), filepath.Join(home, "link")))
	v := newVault(home, 24<<10)
	v.save(t)
	if len(v.manifest.Entries) != 3 || v.manifest.Omitted != "a-large" {
		t.Errorf("got %+v", v.manifest)
	}

	medium := v.manifest.Entries[1]
	understated := medium
	understated.Size = 1
	for _, entries := range [][]snapshot.Entry{slices.Repeat([]snapshot.Entry{medium}, 5), {understated}, {{Chunks: []snapshot.Hash{{1}}}}} {
		if (snapshot.Manifest{Entries: entries}).Check(v.lengths(), 24<<10) == nil {
			t.Errorf("%+v was taken", entries)
		}
	}
}

func TestOfTooManyFilesTheEmptyOnesAreLeftOutFirst(t *testing.T) {
	home := t.TempDir()
	for name, content := range map[string]string{"a": "", "b/1": "", "b/2": "", "c/main.tf": "work", "d/main.tf": "work", "e": ""} {
		must.Do(t, os.MkdirAll(filepath.Join(home, filepath.Dir(name)), 0o700))
		must.Do(t, os.WriteFile(filepath.Join(home, name), []byte(content), 0o600))
	}
	for most, want := range map[int]string{
		9: "a b b/1 b/2 c c/main.tf d d/main.tf e",
		7: "a b b/1 c c/main.tf d d/main.tf",
		4: "c c/main.tf d d/main.tf",
		2: "c c/main.tf",
	} {
		v := newVault(home, 1<<20)
		v.capturer.MaxEntries = most
		v.save(t)
		var saved []string
		for _, entry := range v.manifest.Entries {
			saved = append(saved, string(entry.Path))
		}
		if got := strings.Join(saved, " "); got != want || (v.manifest.Omitted == "") != (most == 9) {
			t.Errorf("with room for %d, saved %q without %q, want %q", most, got, v.manifest.Omitted, want)
		}
	}
}

func TestAManifestCannotWriteOutsideItsFolder(t *testing.T) {
	outside := t.TempDir()
	for _, entries := range [][]snapshot.Entry{
		{{Path: snapshot.Name("../" + filepath.Base(outside) + "/file")}},
		{{Path: snapshot.Name(outside + "/file")}},
		{{Path: "link", Mode: fs.ModeSymlink, Link: snapshot.Name(outside)}, {Path: "link/file"}},
	} {
		v := vault{manifest: snapshot.Manifest{Entries: entries}}
		if err := v.restore(t.TempDir()); err == nil || len(describe(t, outside)) > 0 {
			t.Errorf("%+v: got %v", entries, err)
		}
	}
}

// This is a stored manifest, which every later release must read.
func TestTheStoredFormatIsRead(t *testing.T) {
	stored := `{"entries":[{"path":"d\\xff","mode":2147484141},{"path":"d\\xff/f","mode":420,"size":2,"modified":1000000000,` +
		`"chunks":["8f434346648f6b96df89dda901c5176b10a6d83961dd3c1ac88b59b2dc327aa4"]},{"path":"l","mode":134218239,"link":"d"}],"dir":"/tmp"}`
	v, home := newVault("", 0), t.TempDir()
	v.chunks[snapshot.Sum([]byte("hi"))] = []byte("hi")
	must.Do(t, json.Unmarshal([]byte(stored), &v.manifest))
	must.Do(t, v.restore(home))
	want := map[string]string{"/d\xff": "drwxr-xr-x", "/d\xff/f": fmt.Sprint("-rw-r--r--1000000000 ", snapshot.Sum([]byte("hi"))), "/l": "Lrwxrwxrwxd"}
	if diff := cmp.Diff(want, describe(t, home)); diff != "" {
		t.Error(diff)
	}
}
