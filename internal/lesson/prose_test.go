package lesson_test

import (
	"errors"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/tofulab/tofulab/internal/lesson"
	"github.com/tofulab/tofulab/internal/must"
)

func TestProse(t *testing.T) {
	for markdown, want := range map[string]lesson.HTML{
		"one to\n[two](https://example.org/?a=1&b=2)": "one to\n" + `<a href="https://example.org/?a=1&amp;b=2">two</a>`,
		"日本語の文は、\n折り返しても\n`空白` が入らない":                 "日本語の文は、折り返しても<code>空白</code> が入らない",
		"a <!-- remark --> b":                                     "a  b",
		"[a](#the-title) [b](#kept) [c](#lesser)":                 `<a href="#step-kept">a</a> <a href="#step-kept">b</a> <a href="#step-kept">c</a>`,
		"[a](../old/lesson.fr.md#x) [b](../old/) [c](../flat.md)": `<a href="/lessons/new#step-x">a</a> <a href="/lessons/new">b</a> <a href="/lessons/flat">c</a>`,
		"a ![b](<img/c d.png>)":                                   `a <img src="/lessons/one/assets/img/c%20d.png" alt="b">`,
	} {
		l := mustLoad(t, files{
			"one/lesson.md": "# One\n" + markdown + "\n## The *title*! <!-- id=kept -->\n### Lesser\n", "one/img/c d.png": "",
			"old/lesson.md": "---\nid: new\n---\n# New\n## X\n", "flat.md": "# Flat",
		}.fs(), "one")
		equal(t, markdown, l.Own().Steps[0].Blocks, prose(want))
	}
}

func TestACaptionReadsAsProseWould(t *testing.T) {
	l := must.Get(lesson.Load(files{"x.md": "# X\n" + `![a](a.png "A \"plan\" &amp; a state")`, "a.png": ""}.fs(), "x.md"))(t)
	equal(t, "caption", l.Own().Steps[0].Blocks[0].(*lesson.Image).Caption, `A "plan" & a state`)
}

func hostileTexts() []string {
	return []string{
		"<script>alert(1)</script>", "a <img src=x onerror=alert(1)> b", "<!-- a --><script>alert(1)</script>",
		"[a](javascript:alert(1))", "[a](JaVaScRiPt&#58;alert(1))", "<javascript:alert(1)>",
		"[a]\n\n[a]: data:text/html,x", "[a](//example.org)", "![a](https://example.org/a.png)", "x ![a](data:image/png;base64,AA)",
		"## <b onclick=x>a</b>", "> [!NOTE] <svg onload=x>", "| <i>a</i> |\n|:-:|\n| <iframe> |",
	}
}

var (
	tagPattern     = regexp.MustCompile(`<[^>]*>?`)
	safeTagPattern = regexp.MustCompile(`^<(/?(p|em|strong|del|code|ul|ol|li|h[1-6]|hr|br|a|span)|ol start="\d+"|span class="[a-z -]+"|` +
		`input (checked="" )?disabled="" type="checkbox"|a href="(#|/lessons/|(?i:https?|mailto):)[^"]*"( title="[^"]*")?|` +
		`img src="(/lessons/[^"]*)?" alt="[^"]*"( title="[^"]*")?)>$`)
)

// requireSafe looks at every piece of HTML that can be reached from a value.
func requireSafe(t *testing.T, value reflect.Value) {
	switch value.Kind() {
	case reflect.String:
		if value.Type() == reflect.TypeFor[lesson.HTML]() {
			for _, tag := range tagPattern.FindAllString(value.String(), -1) {
				if !safeTagPattern.MatchString(tag) {
					t.Errorf("unsafe markup %q", tag)
				}
			}
		}
	case reflect.Pointer, reflect.Interface:
		requireSafe(t, value.Elem())
	case reflect.Struct:
		for i := range value.NumField() {
			requireSafe(t, value.Field(i))
		}
	case reflect.Slice, reflect.Map:
		for _, item := range value.Seq2() {
			requireSafe(t, item)
		}
	default:
	}
}

func TestHostileTextIsReportedAndNeverRuns(t *testing.T) {
	for _, text := range hostileTexts() {
		l, err := lesson.Load(files{"one.md": "# One\n" + text}.fs(), "one.md")
		if err == nil {
			t.Errorf("%q is not reported", text)
		}
		requireSafe(t, reflect.ValueOf(l.Texts))
	}
	harmless := fence("html", "<script>") + run("echo '</span><script>'") + fence("output", "<script> <-- <script>") +
		"<!--><script>alert(1)</script>-->"
	requireSafe(t, reflect.ValueOf(textOf(t, harmless)))
}

func FuzzLoad(f *testing.F) {
	sample, err := os.ReadFile("testdata/every-block/lesson.md")
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range append(hostileTexts(), strings.Split(string(sample), "\n\n")...) {
		f.Add(seed+"\n", seed)
	}
	f.Fuzz(func(t *testing.T, own, translated string) {
		l, err := lesson.Load(files{"x/lesson.md": own, "x/lesson.fr.md": translated}.fs(), "x")
		problems, _ := errors.AsType[lesson.Problems](err)
		if l == nil && len(problems) == 0 {
			t.Fatalf("no lesson and no problem: %v", err)
		}
		for _, problem := range problems {
			if problem.File == "" || problem.Fault == "" || problem.Remedy == "" {
				t.Errorf("incomplete problem: %+v", problem)
			}
		}
		if l != nil {
			requireSafe(t, reflect.ValueOf(l.Texts))
		}
	})
}
