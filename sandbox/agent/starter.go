//go:build linux

package agent

import (
	"errors"
	"os"
	"path"
	"strings"

	"github.com/tofulab/tofulab/sandbox/tree"
)

// ledger lists the starter files that have been written, a line each. It is in
// home so that it is saved, restored and wiped along with them.
const ledger = ".tofulab/starters"

func (a *agent) writeOnce(home *os.Root, dir string, files tree.Tree) error {
	text, _ := home.ReadFile(ledger)
	written := map[string]bool{}
	for line := range strings.Lines(string(text)) {
		written[line] = true
	}
	_, missing := home.Lstat(dir)
	if err := home.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	changed := false
	for _, file := range files {
		name := path.Join(dir, file.Path)
		if written[name+"\n"] && missing == nil {
			continue
		}
		if _, err := home.Lstat(name); err != nil {
			if err := writeFile(home, name, file); err != nil {
				return errors.Join(err, home.Remove(name)) // Half a file would never be completed.
			}
		}
		if changed = true; !written[name+"\n"] {
			text = append(text, name+"\n"...)
		}
	}
	if !changed {
		return nil
	}
	defer a.watchers.changed()
	return writeFile(home, ledger, tree.File{Data: text})
}
