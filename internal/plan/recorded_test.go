package plan_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/plan"
)

func recorded(t testing.TB, name string) []byte {
	t.Helper()
	return must.Get(os.ReadFile(filepath.Join("testdata", "recorded", name)))(t)
}

func parsed(t testing.TB, name string) *plan.Plan {
	t.Helper()
	return must.Get(plan.Parse(recorded(t, name+".json")))(t)
}

func same[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestAgreesWithTheToolsOwnText(t *testing.T) {
	header := regexp.MustCompile(`(?m)^ {0,2}([-+~./<=]*) +(?:resource|data) "(\w+)" "(\w+)" \{$`)
	files := must.Get(filepath.Glob("testdata/recorded/*.json"))(t)
	if len(files) == 0 {
		t.Fatal("no recorded plans")
	}
	for _, file := range files {
		name := strings.TrimSuffix(filepath.Base(file), ".json")
		t.Run(name, func(t *testing.T) {
			p, text := parsed(t, name), string(recorded(t, name+".txt"))
			if !strings.HasSuffix(text, fmt.Sprintf("exit status %d\n", p.ExitCode())) {
				t.Errorf("exit code %d for:\n%s", p.ExitCode(), text)
			}

			var totals plan.Totals
			fields := map[string]*int{"add": &totals.Add, "change": &totals.Change, "destroy": &totals.Destroy, "import": &totals.Import, "forget": &totals.Forget}
			for _, m := range regexp.MustCompile(`(\d+) to (\w+)`).FindAllStringSubmatch(regexp.MustCompile(`(?m)^Plan: .*`).FindString(text), -1) {
				must.Get(fmt.Sscan(m[1], fields[m[2]]))(t)
			}
			totals.Forget += strings.Count(text, "will no longer be managed by Terraform, but") // Its line omits them.
			same(t, p.Totals(), totals)

			got, want := map[string]int{}, map[string]int{}
			_, actions, _ := strings.Cut(text, "following actions")
			for _, m := range header.FindAllStringSubmatch(actions, -1) {
				want[m[1]+" "+m[2]+"."+m[3]]++
			}
			for _, c := range p.Changes {
				if c.Pending() {
					got[c.Action.Symbol()+" "+c.Type+"."+c.Name]++
				}
			}
			same(t, got, want)
		})
	}
}

func TestValuesStayExactAndMarked(t *testing.T) {
	c, _ := parsed(t, "unknown").Change("terraform_data.values")
	for path, want := range map[string]plan.Value{
		"input big":       {Kind: plan.Number, Text: "12345678901234567890123"},
		"input tenth":     {Kind: plan.Number, Text: "0.1"},
		"input text":      {Kind: plan.String, Text: "12"},
		"input later":     {Kind: plan.Unknown},
		"input list 1":    {Kind: plan.Unknown},
		"output anything": {Kind: plan.Unknown},
	} {
		got, _ := c.After().At(strings.Fields(path)...)
		same(t, fmt.Sprint(path, got), fmt.Sprint(path, want))
	}
	c, _ = parsed(t, "sensitive").Change("null_resource.login")
	triggers := c.After().Fields["triggers"].Fields
	same(t, []bool{triggers["password"].Sensitive, triggers["size"].Sensitive}, []bool{true, false})
	same(t, c.ReplacePaths, []plan.Path{{"triggers"}})
}

func TestAddressParts(t *testing.T) {
	c, _ := parsed(t, "modules").Change(`module.network["eu"].module.server.terraform_data.disk[0]`)
	same(t, []string{c.Module, c.Type, c.Name, c.Key.Text}, []string{`module.network["eu"].module.server`, "terraform_data", "disk", "0"})
	same(t, plan.Block(`module.a["]\".b"].x.y[10]`), "module.a.x.y")
	same(t, current(t, parsed(t, "legacy-no-op").Prior, "module.app.null_resource.login[1]").Name, "login")
}

// current finds the object at an address that is not deposed.
func current(t *testing.T, state plan.State, address string) plan.Resource {
	t.Helper()
	i := slices.IndexFunc(state.Resources, func(r plan.Resource) bool { return r.Address == address && r.Deposed == "" })
	if i < 0 {
		t.Fatalf("the state has no %s", address)
	}
	return state.Resources[i]
}

func TestLinks(t *testing.T) {
	fresh, applied := parsed(t, "modules"), parsed(t, "modules-shrunk")
	waits := func(p *plan.Plan, from, to string) bool {
		return p.Links(map[string]int{plan.Block(from): 0, plan.Block(to): 1}, 2)[0].Has(1)
	}
	const disk = `module.network["eu"].module.server.terraform_data.disk[0]`
	for _, c := range []struct {
		from, to       string
		fresh, applied bool
	}{
		{"terraform_data.app", "terraform_data.account", true, true},
		{"terraform_data.app", disk, false, false},
		{"terraform_data.audit", disk, true, true},
		{disk, "terraform_data.policy", true, true},
		{disk, "terraform_data.account", false, false},
		{"terraform_data.hook", "terraform_data.account", true, true},
		{"terraform_data.account", "terraform_data.app", false, false},
		{"terraform_data.route", "terraform_data.gateway", false, true},
	} {
		if f, a := waits(fresh, c.from, c.to), waits(applied, c.from, c.to); f != c.fresh || a != c.applied {
			t.Errorf("%+v: got %v before an apply and %v after", c, f, a)
		}
	}
}

func TestState(t *testing.T) {
	state := must.Get(plan.ParseState(recorded(t, "deposed.state")))(t)
	object := current(t, *state, "terraform_data.switch")
	same(t, []any{len(state.Resources), object.Tainted, object.DependsOn}, []any{4, true, []string{"terraform_data.server"}})
	same(t, must.Get(plan.ParseState(recorded(t, "values.state")))(t).Outputs["ports"].Value.Kind, plan.List)
	same(t, len(must.Get(plan.ParseState(recorded(t, "empty.state")))(t).Resources), 0)

	kinds := map[plan.CheckKind]plan.Status{}
	for _, check := range must.Get(plan.ParseState(recorded(t, "conditions.state")))(t).Checks {
		kinds[check.Kind] = check.Status
	}
	same(t, kinds, map[plan.CheckKind]plan.Status{"var": "pass", "resource": "pass", "output_value": "pass", "check": "pass"})
}

func TestDiagnostics(t *testing.T) {
	stream := must.Get(plan.ParseStream(append(recorded(t, "errored-precondition.jsonl"), "panic: oh\n"...)))(t)
	same(t, stream.Errors(), []plan.Diagnostic{{
		Severity: plan.SeverityError, Summary: "Resource precondition failed", Detail: "Two is not on offer.",
		File: "conditions.tf", Line: 15, Context: `resource "terraform_data" "disk"`, Snippet: "      condition     = var.size != 2",
	}})
	same(t, must.Get(plan.ParseValidation(recorded(t, "typo.validation")))(t).Errors()[0].Summary, "Reference to undeclared input variable")
}

func TestBoundsChangeNothingInARealPlan(t *testing.T) {
	for _, file := range must.Get(filepath.Glob("testdata/recorded/*.json"))(t) {
		data := recorded(t, filepath.Base(file))
		want, wantErr := plan.Parse(data)
		if got, err := plan.ParseBounded(data); !reflect.DeepEqual(got, want) || !reflect.DeepEqual(err, wantErr) {
			t.Errorf("%s is read differently: %v", file, err)
		}
	}
}
