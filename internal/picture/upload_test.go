package picture

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tofulab/tofulab/internal/plan/explain"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

// list joins copies of an item, in each of which # is its number.
func list(count int, item string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return strings.Join(items, ",")
}

func planWith(fields string) string { return `{"format_version":"1.2","errored":true,` + fields + `}` }

func creating(count int, change string) string {
	return planWith(`"resource_changes":[` + list(count, `{"address":"a.b#","change":{"actions":["create"],`+change+`}}`) + `]`)
}

// All that is allocated is counted, garbage included, so the figure does not depend on the collector.
// No address has a key: under the race detector, a regular expression does not reuse its memory.
func TestAnUploadTakesMemoryInProportionToItsSize(t *testing.T) {
	const drawn, tooMany, parts = "ok", "picture.refuse.too_many_parts", 200_000
	nested := strings.Repeat(`{"a":`, 100) + "1" + strings.Repeat("}", 100)
	long := strings.Repeat("a.\x7f", 1<<19)
	configured := func(module string) string { return planWith(`"configuration":{"root_module":{` + module + `}}`) }
	for name, c := range map[string]struct{ plan, want string }{
		"empty changes":      {planWith(`"resource_changes":[` + list(parts, "{}") + `]`), tooMany},
		"empty resources":    {planWith(`"prior_state":{"values":{"root_module":{"resources":[` + list(parts, "{}") + `]}}}`), tooMany},
		"empty blocks":       {configured(`"resources":[` + list(parts, "{}") + `]`), tooMany},
		"empty checks":       {planWith(`"checks":[` + list(parts, "{}") + `]`), tooMany},
		"nested objects":     {creating(1, `"after":[`+list(parts/100, nested)+`]`), tooMany},
		"nested variables":   {planWith(`"variables":{` + list(parts/100, `"v#":{"value":`+nested+`}`) + `}`), tooMany},
		"many forcing paths": {creating(parts/100, `"replace_paths":[[`+list(100, "1")+`]]`), tooMany},
		"a long address":     {planWith(`"resource_changes":[{"address":"` + long + `","change":{"actions":["create"]}}]`), tooMany},
		"objects as keys":    {planWith(`"resource_changes":[` + list(parts/100, `{"address":"a.b","index":`+nested+`,"change":{"actions":["create"]}}`) + `]`), drawn},
		"a long value":       {creating(1, `"after":{"a":"`+long+`","b":"secret"},"after_sensitive":{"b":true}`), drawn},
		"a long reference":   {configured(`"outputs":{"a":{"expression":{"references":["` + long + `"]}}}`), drawn},
		"commas in a string": {creating(1, `"after":"`+strings.Repeat("{,", parts)+`"`), drawn},
		"5,000 plain things": {creating(5000, `"after":{"name":"thing-#","note":"`+strings.Repeat("n", 400)+`"}`), drawn},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		err := NewService(nil).Upload(t.Context(), "", strings.NewReader(c.plan), func(*explain.Picture) error { return nil })
		runtime.ReadMemStats(&after)
		if got := refusaltest.ID(err); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
		if took, most := int(after.TotalAlloc-before.TotalAlloc), 40<<20+24*len(c.plan); took > most {
			t.Errorf("%s: %d KiB of JSON took %d MiB, want at most %d", name, len(c.plan)>>10, took>>20, most>>20)
		}
	}
}

func TestPicturesThatAreNotReadHoldTheirTurns(t *testing.T) {
	small := []byte(creating(1, `"after":1`))
	large := append(bytes.Repeat([]byte(" "), smallBytes), small...)
	synctest.Test(t, func(t *testing.T) {
		service, networks := NewService(nil), 0
		// upload leaves a reader stalled until the test ends, and returns how much of the plan was taken in.
		upload := func(plan []byte) (int, string) {
			networks++
			body, outcome := bytes.NewReader(plan), make(chan error, 2)
			go func() {
				outcome <- service.Upload(context.Background(), fmt.Sprint(networks), body, func(*explain.Picture) error {
					outcome <- io.ErrNoProgress
					<-t.Context().Done()
					return nil
				})
			}()
			err := <-outcome
			return len(plan) - body.Len(), refusaltest.ID(err)
		}
		want := func(plan []byte, wantRead int, wantOutcome string) {
			t.Helper()
			if read, outcome := upload(plan); read != wantRead || outcome != wantOutcome {
				t.Errorf("upload %d: read %d bytes, then %s; want %d, then %s", networks, read, outcome, wantRead, wantOutcome)
			}
		}
		stalled, busy := io.ErrNoProgress.Error(), "picture.refuse.busy"
		for range largeUploadsAtOnce {
			want(large, len(large), stalled)
		}
		want(large, smallBytes+1, busy)
		for range uploadsAtOnce - largeUploadsAtOnce {
			want(small, len(small), stalled)
		}
		want(small, 0, busy)
	})
}
