package plan_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/plan"
	"github.com/tofulab/tofulab/internal/refusal"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func refusalOf(data []byte) string {
	_, err := plan.Parse(data)
	return strings.TrimPrefix(refusaltest.ID(err), "plan.refuse.")
}

func TestNamesTheMistake(t *testing.T) {
	for file, want := range map[string]string{
		"basic.tfstate": "raw_state", "values.state": "shown_state", "empty.state": "shown_state", "create.tfplan": "binary",
		"mixed.txt": "text", "no-op.txt": "text", "mixed.jsonl": "stream", "typo.validation": "validation", "../config/basic.tf": "source",
	} {
		same(t, file+": "+refusalOf(recorded(t, file)), file+": "+want)
	}
	mixed := string(recorded(t, "mixed.json"))
	for _, c := range [][2]string{
		{" \n", "empty"}, {"hello", "not_json"}, {"[1]", "other_json"}, {"null", "other_json"}, {"{}", "other_json"},
		{"[command]tofu show\n" + mixed, "surrounded"}, {mixed + mixed, "surrounded"},
		{`{"encrypted_data":"x"}`, "encrypted"},
		{`{"format_version":"2.0","resource_changes":[]}`, "version"},
		{`{"resource_changes":7}`, "wrong_type"},
		{`{"resource_changes":[],"resource_changes":[]}`, "damaged"},
		{`{"resource_changes":[{"address":"a.b"}]}`, "incomplete_change"},
		{strings.Repeat("[", plan.MaxDepth+1), "too_deep"},
	} {
		same(t, refusalOf([]byte(c[0])), c[1])
	}
	same(t, refusalOf(make([]byte, plan.MaxBytes+1)), "too_big")
	for length := 1; length < len(mixed)-1; length += 7 {
		same(t, refusalOf([]byte(mixed[:length])), "truncated")
	}
}

func TestReadsWhatPowerShellSaves(t *testing.T) {
	for _, e := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
		saved := must.Get(e.NewEncoder().Bytes(append(recorded(t, "mixed.json"), "\r\n"...)))(t)
		same(t, must.Get(plan.Parse(saved))(t).Totals(), plan.Totals{Add: 1, Change: 1, Destroy: 2})
	}
}

func fuzzParser[T any](f *testing.F, parse func([]byte) (T, error), seed string) {
	f.Add(recorded(f, seed))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := parse(data); err != nil && !refusal.Is(err, refusal.Invalid) {
			t.Errorf("not a refusal: %v", err)
		}
	})
}

func FuzzParse(f *testing.F)           { fuzzParser(f, plan.Parse, "mixed.json") }
func FuzzParseState(f *testing.F)      { fuzzParser(f, plan.ParseState, "deposed.state") }
func FuzzParseStream(f *testing.F)     { fuzzParser(f, plan.ParseStream, "errored-precondition.jsonl") }
func FuzzParseValidation(f *testing.F) { fuzzParser(f, plan.ParseValidation, "typo.validation") }
