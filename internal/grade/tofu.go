package grade

import (
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tofulab/tofulab/internal/check"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// Inputs and plans travel through the agent's pipes, and so never lie on a disk
// where a student's program could change them. A file of variables outranks the
// student's own, and keeps its types where -var would make strings.
const (
	varFileOption = "-var-file=/dev/stdin"
	saveOption    = "-out=/dev/stderr"
	savedPlan     = "/dev/stdin"
)

func varFile(p check.Probe) (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(p.Variables)) {
		text = fmt.Appendf(text, "%s = %s\n", name, check.Literal(p.Variables[name]))
	}
	return text
}

// tofu runs OpenTofu once for a world and a job. What was installed for another world
// is usually enough, and OpenTofu knows best when it is not: `tofu init` is run again
// after a failure that it might cure.
func (b *bench) tofu(ctx context.Context, w *world, p check.Probe, j job) (*run, error) {
	command := "tofu " + j.argv[0]
	j.argv, j.workspace = slices.Concat([]string{wire.Tofu}, j.argv), p.Workspace
	try := func(installed *installation) (*run, error) {
		at := layout{world: w, installed: installed}
		result, left, err := b.exec(ctx, at, j)
		if err != nil {
			return nil, err
		}
		r := newRun(command, result)
		if r.after = w; left != nil {
			r.after = w.after(at.files(), *left)
		}
		return r, nil
	}
	return remember(w, fmt.Sprintf("%q %q %s", j.argv, j.workspace, j.stdin), func() (*run, error) {
		if w.installed.Load() == nil {
			if _, err := b.install(ctx, w, p); err != nil {
				return nil, err
			}
		}
		had := w.installed.Load()
		r, err := try(had)
		if err != nil || !r.failed || r.saved != nil && had != nil || len(r.guards()) > 0 {
			return r, err
		}
		installed, err := b.install(ctx, w, p)
		switch {
		case err != nil:
			return nil, err
		case installed.failure != nil && strings.Contains(stumble{r}.Error(), initCommand):
			failure := *installed.failure
			failure.after = w
			return &failure, nil
		case installed == had || installed.files == nil:
			return r, nil
		}
		return try(installed)
	})
}

func (b *bench) validate(ctx context.Context, w *world, p check.Probe) (*run, error) {
	return b.tofu(ctx, w, p, job{argv: []string{"validate", "-json"}, reach: looks})
}

func (b *bench) plan(ctx context.Context, w *world, p check.Probe) (*run, error) {
	options, err := b.planOptions(ctx, w, p)
	if err != nil {
		return nil, err
	}
	argv := append([]string{"plan", "-detailed-exitcode", saveOption}, options...)
	return b.tofu(ctx, w, p, job{argv: argv, stdin: varFile(p), reach: plans})
}

func (b *bench) apply(ctx context.Context, w *world, p check.Probe) (*run, error) {
	options, err := b.planOptions(ctx, w, p)
	if err != nil {
		return nil, err
	}
	r, err := b.tofu(ctx, w, p, job{argv: append([]string{"apply", "-auto-approve"}, options...), stdin: varFile(p), reach: applies})
	if err != nil || !w.mentions("plantimestamp") {
		return r, err
	}
	// The function counts whole seconds, so a plan made at once would not see it change.
	return remember(r.after, "a second later", func() (*run, error) {
		time.Sleep(time.Second)
		return r, nil
	})
}

func (b *bench) planOptions(ctx context.Context, w *world, p check.Probe) ([]string, error) {
	options := []string{"-json", "-input=false", "-lock=false", varFileOption}
	if p.Mode != "" {
		return append(options, "-"+string(p.Mode)), nil
	}
	if len(p.Replace) == 0 {
		return options, nil
	}
	// OpenTofu wants each instance named, and the student may have chosen count.
	patterns := p.Replace
	p.Replace = nil
	usual, err := b.planned(ctx, w, p)
	if err != nil {
		return nil, err
	}
	for _, pattern := range patterns {
		addresses := []string{pattern}
		if matching := changesAt(usual.Plan, pattern); matching != nil {
			addresses = nil
			for _, c := range matching {
				addresses = append(addresses, c.Address)
			}
		}
		for _, address := range addresses {
			options = append(options, "-replace="+address)
		}
	}
	return options, nil
}

// noise is colours, and the lines about the lock that only a slow run prints.
var noise = regexp.MustCompile(`\x1b\[[0-9;]*m|(?:Acquiring|Releasing) state lock\. This may take a few moments\.\.\.\n`)

// shell runs an author's command on the files as they were handed in.
func (b *bench) shell(ctx context.Context, w *world, p check.Probe) (*run, error) {
	installed, err := b.install(ctx, w, p)
	if err == nil && installed.failure != nil {
		// The state may be encrypted, by a block that only the command gets to see.
		stateless, _ := remember(w, "stateless", func() (*world, error) {
			return &world{scene: scene{files: w.files.Without(statePatterns...)}}, nil
		})
		installed, err = b.install(ctx, stateless, p)
	}
	if err != nil {
		return nil, err
	}
	return remember(w, fmt.Sprintf("shell %q %s", p.Workspace, p.Command), func() (*run, error) {
		at := layout{world: w, installed: installed, verbatim: true}
		argv := []string{"/bin/bash", "-o", "pipefail", "-c", "exec 2>&1\n" + p.Command}
		result, left, err := b.exec(ctx, at, job{argv: argv, workspace: p.Workspace, reach: applies})
		if err != nil {
			return nil, err
		}
		output := noise.ReplaceAll(result.Stdout, nil)
		return &run{exitCode: result.ExitCode, failed: result.ExitCode != 0, output: output, after: w.after(at.files(), *left)}, nil
	})
}
