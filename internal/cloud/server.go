package cloud

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/tofulab/tofulab/internal/cloud/userdata"
	"github.com/tofulab/tofulab/sandbox/proc"
)

// serverPath puts the image's stand-in for hostname ahead of the real one.
const serverPath = "/usr/local/lib/tofulab/server:/usr/local/bin:/usr/bin:/bin"

func (c *Cloud) placeServer(server *Object) error {
	if id := server.Text("subnet_id"); id != "" && first(c.all(Subnet), func(o *Object) bool { return o.ID == id }) == nil {
		return fmt.Errorf("no subnet has the id %q", id)
	}
	var free bool
	if server.Host, free = c.freeHost(server.ID); !free {
		return fmt.Errorf("the cloud is full: it holds at most %d servers", maxServers)
	}
	if server.Text("user_data") != "" {
		server.UserDataStatus = "running"
	}
	return c.mayBoot(server)
}

func (c *Cloud) mayBoot(server *Object) error {
	role := server.Text("role")
	if role != "" && first(c.all(Policy), func(policy *Object) bool { return policy.Text("role") == role }) == nil {
		return fmt.Errorf("%s cannot boot: no policy exists yet for its role %q", server, role)
	}
	return nil
}

// SetRunning starts or stops a server. Its home stays as it is.
func (s Store) SetRunning(key string, running bool) error {
	return s.changeObject(Server, key, func(c *Cloud, server *Object) error {
		if server.Stopped != running {
			return nil
		}
		if server.Stopped = !running; server.Stopped {
			s.powerOff(server)
			c.record("stopped", server, "")
			return nil
		}
		c.record("started", server, "")
		return c.mayBoot(server)
	})
}

// Home returns the folder that stands for a server's disk. It is made on
// demand, since a grader does not carry empty folders.
func (s Store) Home(server *Object) (string, error) {
	home := s.homePath(server)
	if err := os.MkdirAll(home, 0o755); err != nil {
		return "", fmt.Errorf("make the home of %s: %w", server, err)
	}
	return home, nil
}

func (s Store) homePath(server *Object) string { return s.path("servers", server.ID) }

// powerOff ends a server's sessions and whatever they left running, which are
// known by the home that [Command] gave them.
func (s Store) powerOff(server *Object) {
	for _, pid := range proc.Others() {
		if slices.Contains(proc.Words(pid, "environ"), "HOME="+s.homePath(server)) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}

// dismantle erases all that a server has outside the store's file.
func (s Store) dismantle(server *Object) error {
	s.powerOff(server)
	home := s.homePath(server)
	// A folder that was made read-only on the server must not keep it alive.
	_ = filepath.WalkDir(home, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(path, 0o700) // RemoveAll reports what is still in the way.
		}
		return nil
	})
	if err := os.RemoveAll(home); err != nil {
		return fmt.Errorf("erase the home of %s: %w", server, err)
	}
	return nil
}

// Command prepares a program to run on a server: in its home, and with none of
// the caller's environment, where a student may keep secrets.
func Command(ctx context.Context, server *Object, home string, argv ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, argv[0], argv[1:]...)
	command.Dir = home
	command.Env = []string{
		"HOME=" + home, "PATH=" + serverPath, "LANG=C.UTF-8", "SHELL=/bin/bash",
		"HOSTNAME=" + server.Name(), "SERVER_ID=" + server.ID, "SERVER_IMAGE=" + server.Text("image"),
	}
	return command
}

// runUserData records a failure and does not return it: as on a real cloud, the
// server is up whatever became of its user data.
func (s Store) runUserData(ctx context.Context, server *Object) error {
	text := server.Text("user_data")
	if text == "" {
		return nil
	}
	home, err := s.Home(server)
	if err != nil {
		return err
	}
	status, detail := "done", "user data ran"
	if userdata.Run(ctx, text, home, func(ctx context.Context, argv ...string) *exec.Cmd {
		return Command(ctx, server, home, argv...)
	}) != nil {
		status, detail = "error", "user data failed: see ~/"+userdata.Log
	}
	err = s.changeObject(Server, server.ID, func(c *Cloud, server *Object) error {
		server.UserDataStatus = status
		c.record("booted", server, detail)
		return nil
	})
	if errors.Is(err, ErrNotFound) {
		return fmt.Errorf("%s was deleted while it booted", server)
	}
	return err
}
