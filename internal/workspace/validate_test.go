package workspace_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tofulab/tofulab/internal/must"
	"github.com/tofulab/tofulab/internal/refusal/refusaltest"
)

func (s *student) diagnoses(dir string, want ...string) {
	s.t.Helper()
	found, err := s.Validate(s.t.Context(), s.id, dir)
	must.Do(s.t, err)
	var got []string
	for _, d := range found {
		got = append(got, fmt.Sprintf("%s:%d %s", d.File, d.Line, d.Summary))
	}
	if slices.Sort(got); !slices.Equal(slices.Compact(got), want) {
		s.t.Errorf("~/%s has %q, want %q", dir, got, want)
	}
}

func TestValidateLeavesTheFolderAlone(t *testing.T) {
	t.Parallel()
	s := newStudent(t)
	s.shell(`mkdir -p .terraform.d 'my $work/root' 'my $work/tools' unknown
		printf 'resource "random_pet" "a" {\n  lenght = 2\n}\n' | tee top.tf > 'my $work/root/main.tf'
		printf 'module "m" { source = "../tools" }\n' > 'my $work/root/module.tf'
		printf '\noutput "o" { value = var.none }\n' > 'my $work/tools/main.tf'
		printf 'module "m" {\n  source = "./none"\n}\n' > unknown/main.tf`)
	const everything = `find . /tmp -mindepth 1 -printf '%p %s %T@\n' | sort`
	before := s.shell(everything)
	s.diagnoses("my $work/root", "my $work/root/main.tf:2 Unsupported argument", "my $work/tools/main.tf:2 Reference to undeclared input variable")
	s.diagnoses(".", "top.tf:2 Unsupported argument")
	s.diagnoses("unknown", ":0 Unreadable module directory")
	s.prints(everything, before)

	// Initialised, and then given a provider that its lock file lacks.
	s.shell(`tofu init; sed -i s/lenght/length/ top.tf`)
	s.diagnoses(".")
	s.shell(`echo 'resource "null_resource" "a" { no = 1 }' >> top.tf`)
	before = s.shell(everything)
	s.diagnoses(".", "top.tf:4 Unsupported argument")
	s.prints(everything, before)
}

func TestFormat(t *testing.T) {
	t.Parallel()
	s := newStudent(t)
	text, err := s.Format(t.Context(), s.id, "a=1\nlong=\"é\"\n")
	if want := "a    = 1\nlong = \"é\"\n"; err != nil || text != want {
		t.Errorf("got %q, %v, want %q", text, err, want)
	}
	_, err = s.Format(t.Context(), s.id, "a = {")
	refusaltest.Want(t, err, "editor.error.format")
}
