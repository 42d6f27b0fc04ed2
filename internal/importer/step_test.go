package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestAStepLosesNothing(t *testing.T) {
	const (
		ls, runsLs = "\n\n´ls´{{exec}}", "´´´sh run\nls\n´´´"
		console    = "´tofu console´{{exec}}\n\n"
		install    = "´snap install opentofu´{{exec}}\n\n"
		yes        = "´´´text into=\"tofu\"\nyes\n"
	)
	for text, want := range map[string][]string{
		console + "´help´{{exec}}\n\n´exit´{{exec}}":                               {"into=\"tofu\" waits\nhelp", "into=\"tofu\"\nexit"},
		console + "´true ? 1 : 2´{{exec}}":                                         {"into=\"tofu\" waits\ntrue"},
		console + "´[ 1, 2 ]´{{exec}}" + ls:                                        {"into=\"tofu\" waits\n[ 1", runsLs},
		`´tofu apply -var="a=Good day"´{{exec}}`:                                   {yes},
		`´tofu destroy -var 'a=["b", "c -h"]'´{{exec}}`:                            {yes},
		"Your <code> here." + ls:                                                   {"code", "here.", runsLs},
		"Your <code> here." + ls + "\n\n<code>a</code>":                            {"here.", runsLs, "´a´"},
		"A <script> tag." + ls:                                                     {"script", "tag.", runsLs},
		"A <pre> tag." + ls:                                                        {"pre", "tag.", runsLs},
		"A <!-- mark." + ls:                                                        {"!-- mark.", runsLs},
		`<pre data-filename="a" data-target="replace"><code><b>x</b></code></pre>`: {"\n<b>x</b>\n"},
		install + "´´´hcl\nlocals {}\n´´´":                                         {"locals {}"},
		install + "´´´\nsize = 2\n´´´{{copy}}":                                     {"size = 2"},
	} {
		written, _ := imported(t, "src", files{"src/index.json": oneStep, "src/s.md": text})
		requireParts(t, written["lesson.md"], want...)
	}
}

func TestAHintScriptGetsANote(t *testing.T) {
	_, notes := imported(t, "src", files{
		"src/index.json": `{"title": "T", "details": {"steps": [{"text": "s.md", "hint": "tip.sh"}]}}`,
		"src/s.md":       "Hello.", "src/tip.sh": "echo Look again",
	})
	requireParts(t, notes, "index.json:1:", `"tip.sh" was left out`)
}

func TestAStepsText(t *testing.T) {
	const ls = "´´´sh run\nls\n´´´"
	for _, c := range []struct{ text, want, note string }{
		{text: "´ls´{{exec}}", want: ls},
		{text: "´ls´{{execute T1}}", want: ls},
		{text: "´ls´ {{ Execute }}", want: ls},
		{text: "´ls´{{excute}", want: ls},
		{text: "´ls´{exec}}", want: ls},
		{text: "´ls{{exec}}´", want: ls},
		{text: "´´´ls´´´{{exce}}", want: ls},
		{text: "´´´plain\nls\n´´´{{exec}}", want: ls},
		{text: "´´´\nls´´´{{execute}}", want: ls},
		{text: "´´´\nls\n´´´\n{{exec}}", want: ls},
		{text: "´´´bash {{exec}}\nls\n´´´", want: ls},
		{text: "´´´bash\nls\n´´´", want: ls},
		{text: "´´´\rls\r´´´{{exec}}", want: ls},
		{text: "    ´ls´{{exec}}", want: ls},
		{text: "´´´bash\npwd\n´´´\n´ls´{{exec}}", want: "´´´sh\npwd\n´´´\n\n" + ls},
		{text: "´cat <<E\n\na\nE´{{execute}}", want: "´´´sh run\ncat <<E\n\na\nE\n´´´"},
		{text: "Run ´ls´{{exec}} and\nlook.", want: "Run ´ls´ and\nlook.\n\n" + ls},
		{text: "It´s ´ls´{{exec}}\nNext.", want: "It\\´s ´ls´\n\n" + ls + "\n\nNext."},
		{text: "1. A\n   ´´´\n   ls\n   ´´´{{exec}}\n1. B", want: "1. A\n\n   ´´´sh run\n   ls\n   ´´´\n\n2. B"},
		{text: "> ´´´\n> ls\n> ´´´{{exec}}", want: "> ´´´sh run\n> ls\n> ´´´"},
		{text: "Use ´a´{{copy}}, ´b´{{}} or ´c´{{open}}.", want: "Use ´a´, ´b´ or ´c´."},
		{text: "´a´{{fmt}}", want: "´a´", note: "s.md:1: the marker {{fmt}} is unknown"},
		{text: "´sleep 99´{{exec}}\n´ls´{{exec interrupt}}", want: "´´´sh run waits\nsleep 99\n´´´\n\n" + ls},
		{text: "´ls´{{execute T2}}", want: ls, note: "second terminal"},
		{
			text: "´terraform apply´{{exec}}\n´yes´{{exec}}",
			want: "´´´sh run\nterraform apply\n´´´\n\n´´´text into=\"terraform\"\nyes\n´´´",
		},
		{text: "´tofu apply saved.plan´{{exec}}", want: "´´´sh run\ntofu apply saved.plan\n´´´"},
		{
			text: "´tofu console´{{exec}}\n´max(1, 2)´{{exec}}\n´exit´{{exec}}",
			want: "´´´sh run waits\ntofu console\n´´´\n\n´´´hcl into=\"tofu\" waits\nmax(1, 2)\n´´´\n\n´´´text into=\"tofu\"\nexit\n´´´",
		},
		{text: "´ls /root/a ~/b ~/.ssh a/root $HOME´{{exec}}", want: "´´´sh run\nls /home/student/x/a ~/x/b ~/.ssh a/root $HOME/x\n´´´"},
		{text: "´mkdir /lab; cd´{{exec}}", want: "´´´sh run\nmkdir /home/student/x/lab; cd ~/x\n´´´"},
		{text: "´´´\napt-get install -y jq\nls\n´´´{{exec}}", want: ls, note: "s.md:2: commands install what the sandbox has"},
		{text: "´apt install jq && mkdir a´{{exec}}", want: "´´´sh run\ntrue && mkdir a\n´´´", note: "commands install"},
		{
			text: "\n´´´\nls\ncurl https://example.com/a\n´´´{{exec}}", note: "s.md:4: ´curl https://example.com/a´ needs the internet",
			want: "´´´sh caption=\"This needs the internet, which you do not have here.\"\nls\ncurl https://example.com/a\n´´´",
		},
		{text: "´curl localhost:80´{{exec}}", want: "´´´sh run\ncurl localhost:80\n´´´"},
		{text: "´ls >/etc/a´{{exec}}", want: "´´´sh caption=\"This needs root access, which you do not have here.\"\nls >/etc/a\n´´´", note: "needs root"},
		{text: "´kubectl get all´{{exec}}", want: "´´´sh run\nkubectl get all\n´´´", note: "commands need kubectl"},
		{text: "´ls <your-folder>´{{exec}}", want: "´´´sh\nls <your-folder>\n´´´", note: "bash cannot run this"},
		{
			text: "<pre class=\"file\" data-filename=\"a.tf\" data-target=\"replace\">\nresource \"aws_vpc\" \"a\" { b = \"&lt;\" }\n</pre>\n´a.tf´{{open}}",
			want: "´´´hcl file=a.tf\nresource \"aws_vpc\" \"a\" { b = \"<\" }\n´´´\n\n´a.tf´\n\n´´´sh run\ncat a.tf\n´´´", note: `s.md:2: the provider "aws"`,
		},
		{text: `<pre class="file" data-filename="../a" data-target="replace">b</pre>`, want: "´´´text caption=\"../a\"\nb\n´´´", note: "outside"},
		{text: "<details><summary><b>Why?</b></summary>\n  ´ls´{{exec}}\n</details>", want: "> [!FAQ] Why?\n>\n> ´´´sh run\n> ls\n> ´´´"},
		{text: `<b>A</b> <a href="https://example.com">b</a> <name><!-- c -->`, want: `**A** [b](https://example.com) \<name>`},
		{text: "# Step 1: s\n##Deep\n[a](other.md)", want: "### Deep\n\na", note: `s.md:3: the link to "other.md"`},
		{text: "![a](gone.png)", want: "a", note: `s.md:1: the image "gone.png" is missing`},
		{text: "> [!TASK] a", want: `> \[!TASK] a`},
		{text: ">>A?<<\n=== b\n=~= c", want: "> [!QUESTION] <!-- id=question-1 -->\n> A?\n>\n> - [=] ´b´\n> - [~] ´c´"},
		{text: ">>A?<<\n(*) b\n( ) c", want: "> [!QUESTION] <!-- id=question-1 -->\n> A?\n>\n> - [x] b <!-- id=1 -->\n> - [ ] c <!-- id=2 -->"},
		{text: ">>A?<<\n\n[ ] b\n[*] c", want: "> [!QUESTION] <!-- id=question-1 multiple -->\n> A?\n>\n> - [ ] b <!-- id=1 -->\n> - [x] c <!-- id=2 -->"},
		{text: ">>A?<<\n( ) b\n( ) c", want: "> [!QUESTION] <!-- id=question-1 -->\n> A? b / c", note: "no right answer"},
		{text: "a\n\n" + strings.Repeat("b", 9000), want: "a", note: "s.md:3: the line is longer than 8 KiB, so the block was left out"},
	} {
		t.Run(fmt.Sprintf("%.30s", c.text), func(t *testing.T) {
			written, notes := imported(t, "src", files{"src/index.json": oneStep, "src/s.md": c.text})
			_, got, _ := strings.Cut(written["lesson.md"], "## S\n")
			if diff := cmp.Diff(ticks(c.want), strings.TrimSpace(got)); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
			if !strings.Contains(notes, ticks(c.note)) || c.note == "" && notes != "" {
				t.Errorf("want the note %q, got %q", c.note, notes)
			}
		})
	}
}
