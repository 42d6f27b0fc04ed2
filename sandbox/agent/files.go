//go:build linux

package agent

import (
	"os"
	"path"

	"github.com/tofulab/tofulab/sandbox/tree"
	"github.com/tofulab/tofulab/sandbox/wire"
)

// Files are reached through an os.Root, because a link that a learner's code
// left could otherwise turn the agent on its own memory in /proc/self.

func (a *agent) write(request wire.Write) error {
	home, err := os.OpenRoot(wire.Home)
	if err != nil {
		return err
	}
	defer home.Close()
	a.capturing.Lock()
	defer a.capturing.Unlock()
	dir := path.Clean(request.Dir)
	switch request.Mode {
	case wire.Once:
		return a.writeOnce(home, dir, request.Files)
	case wire.Replace:
		if err := emptySparing(home, dir, request.Spare); err != nil {
			return err
		}
	case wire.Merge:
	}
	defer a.watchers.changed()
	err = home.MkdirAll(dir, 0o755)
	for _, file := range request.Files {
		if err == nil {
			err = writeFile(home, path.Join(dir, file.Path), file)
		}
	}
	return err
}

func writeFile(home *os.Root, name string, file tree.File) error {
	if err := home.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	if err := home.RemoveAll(name); err != nil {
		return err
	}
	switch {
	case file.Link != "":
		return home.Symlink(file.Link, name)
	case file.Executable:
		return home.WriteFile(name, file.Data, 0o755)
	}
	return home.WriteFile(name, file.Data, 0o644)
}
