package backup_test

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/klauspost/compress/zstd"

	"github.com/tofulab/tofulab/internal/backup"
	"github.com/tofulab/tofulab/internal/must"
)

func headerOf(tables ...string) (header backup.Header) {
	for _, name := range tables {
		header.Tables = append(header.Tables, backup.Table{Name: name})
	}
	return header
}

// read returns each table's name and rows.
func read(file io.Reader) (string, error) {
	reader, err := backup.Open(file)
	if err != nil {
		return "", err
	}
	defer reader.Close()
	var all strings.Builder
	err = reader.ReadTables(func(table backup.Table, rows io.Reader) error {
		all.WriteString(" " + table.Name + ":")
		_, err := io.Copy(&all, rows)
		return err
	})
	return all.String(), err
}

const smallContent = " a:rows of a b:rows of b"

func small(t *testing.T) []byte {
	var file bytes.Buffer
	must.Do(t, backup.Write(&file, headerOf("a", "b"), func(table backup.Table, rows io.Writer) error {
		_, err := io.WriteString(rows, "rows of "+table.Name)
		return err
	}))
	if got, err := read(bytes.NewReader(file.Bytes())); got != smallContent || err != nil {
		t.Fatalf("read back %q, %v", got, err)
	}
	return file.Bytes()
}

func TestAFileThatIsCutAnywhereIsRefused(t *testing.T) {
	file := small(t)
	for length := 4; length < len(file); length++ {
		if _, err := read(bytes.NewReader(file[:length])); !errors.Is(err, backup.ErrTruncated) {
			t.Errorf("cut at %d of %d bytes: %v", length, len(file), err)
		}
	}
}

func TestNoChangedByteIsMisread(t *testing.T) {
	file := small(t)
	for at := range file {
		changed := slices.Clone(file)
		changed[at] ^= 1 << (at % 8)
		// A few bits of a frame say nothing of its content.
		if got, err := read(bytes.NewReader(changed)); err == nil && got != smallContent {
			t.Errorf("with byte %d changed, it reads %q", at, got)
		}
	}
}

// packed is a tar archive of names and contents in turn, compressed as a backup is.
func packed(t *testing.T, pairs ...string) []byte {
	var plain bytes.Buffer
	archive := tar.NewWriter(&plain)
	for pair := range slices.Chunk(pairs, 2) {
		must.Do(t, archive.WriteHeader(&tar.Header{Name: pair[0], Size: int64(len(pair[1]))}))
		_, err := io.WriteString(archive, pair[1])
		must.Do(t, err)
	}
	must.Do(t, archive.Close())
	return zstd.EncodeTo(nil, plain.Bytes())
}

func TestOtherFilesAreToldApart(t *testing.T) {
	const header = "tofulab-backup.json"
	file := small(t)
	for name, c := range map[string]struct {
		file []byte
		want error
	}{
		"empty":            {nil, backup.ErrForeign},
		"a line break":     {[]byte("\n"), backup.ErrForeign},
		"pg_dump's":        {[]byte("PGDMP\x01\x0e\x00\x04\x08"), backup.ErrForeign},
		"compressed SQL":   {zstd.EncodeTo(nil, bytes.Repeat([]byte("SELECT 1;\n"), 100)), backup.ErrForeign},
		"another archive":  {packed(t, "notes.txt", "hello"), backup.ErrForeign},
		"a later format":   {packed(t, header, `{"format": 2, "tables": "elsewhere"}`), backup.ErrNewer},
		"appended twice":   {slices.Concat(file, file), backup.ErrDamaged},
		"with a log after": {slices.Concat(file, []byte("Backed up the site\n")), backup.ErrDamaged},
		"a part missing":   {packed(t, header, `{"format": 1, "tables": [{"name": "a"}]}`, "tables/a/1", "x", "end", ""), backup.ErrDamaged},
		"no end":           {packed(t, header, `{"format": 1, "tables": [{"name": "a"}]}`, "tables/a/0", "x"), backup.ErrTruncated},
	} {
		if _, err := read(bytes.NewReader(c.file)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
	disk := errors.New("input/output error")
	if _, err := read(io.MultiReader(bytes.NewReader(file[:20]), iotest.ErrReader(disk))); !errors.Is(err, disk) || errors.Is(err, backup.ErrDamaged) {
		t.Errorf("a disk that fails: %v", err)
	}
}

func TestABackupThatFailedIsNeverWhole(t *testing.T) {
	var file bytes.Buffer
	lost := errors.New("the connection was lost")
	err := backup.Write(&file, headerOf("a"), func(_ backup.Table, rows io.Writer) error {
		_, _ = io.CopyN(rows, rand.NewChaCha8([32]byte{}), 3<<20)
		return lost
	})
	if _, readErr := read(&file); !errors.Is(err, lost) || !errors.Is(readErr, backup.ErrTruncated) {
		t.Errorf("writing gave %v, and reading %v", err, readErr)
	}
}

func TestALargeTableIsStreamed(t *testing.T) {
	const size = 128 << 20
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	sent, received := sha256.New(), sha256.New()
	file, pipe := io.Pipe()
	go func() {
		pipe.CloseWithError(backup.Write(pipe, headerOf("chunks"), func(_ backup.Table, rows io.Writer) error {
			both, row := io.MultiWriter(rows, sent), make([]byte, 1<<16)
			for number := range size / len(row) {
				copy(row, fmt.Sprint(number))
				if _, err := both.Write(row); err != nil {
					return err
				}
			}
			return nil
		}))
	}()
	reader, err := backup.Open(file)
	must.Do(t, err)
	defer reader.Close()
	must.Do(t, reader.ReadTables(func(_ backup.Table, rows io.Reader) error {
		_, err := io.Copy(received, rows)
		return err
	}))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > size/2 || !bytes.Equal(sent.Sum(nil), received.Sum(nil)) {
		t.Errorf("%d MiB were allocated in all, and the sums are %x and %x", allocated>>20, sent.Sum(nil), received.Sum(nil))
	}
}
