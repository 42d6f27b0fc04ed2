// Package network lets the practice cloud's servers answer SSH, and its webhooks
// HTTP. One listening process serves every folder of a sandbox. It keeps nothing,
// so it can be killed at any time: the provider, cloud and ssh each bring it back.
package network

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/tofulab/tofulab/internal/cloud"
)

const (
	// ListenCommand is the argument with which this program must call [Serve].
	ListenCommand = "listen"
	// control takes a folder's path in JSON, and answers with an error's text or
	// "". The name is abstract, so it vanishes with the process that holds it.
	control        = "@tofulab-cloud"
	controlTimeout = 10 * time.Second
	summonInterval = 5 * time.Millisecond
)

// Wake makes the ports of a cloud match its store: open for running servers and
// for webhooks, and closed for the rest.
func Wake(store cloud.Store) error {
	wanted, err := endpoints(store)
	if err != nil {
		return err
	}
	if len(wanted) == 0 {
		_, _ = notify(control, store.Dir) // With no listener, there is no port to close.
		return nil
	}
	if err := summon(control, store.Dir); err != nil {
		return fmt.Errorf("connect the cloud's network: %w", err)
	}
	return nil
}

// summon gets a listener to match a folder. A socket that is taken may still not answer:
// another caller has bound it and does not listen yet, or its listener is being killed.
func summon(socket, dir string) error {
	for deadline := time.Now().Add(controlTimeout); ; time.Sleep(summonInterval) {
		if err := startListener(socket); err != nil {
			return err
		}
		failure, err := notify(socket, dir)
		if failure != "" {
			return errors.New(failure)
		}
		if err == nil || time.Now().After(deadline) {
			return err
		}
	}
}

// startListener opens the control socket itself and hands it over. That way it
// takes connections at once, and only one of several callers can win.
func startListener(socket string) error {
	opened, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil
	} else if err != nil {
		return err
	}
	defer opened.Close()
	inherited, err := opened.File()
	if err != nil {
		return err
	}
	defer inherited.Close()
	self, err := os.Executable()
	if err != nil {
		return err
	}
	listener := exec.Command(self, ListenCommand)
	listener.Dir, listener.Env, listener.ExtraFiles = "/", []string{"GOMAXPROCS=1"}, []*os.File{inherited}
	listener.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	if err := listener.Start(); err != nil {
		return err
	}
	return listener.Process.Release()
}

// notify returns the listener's answer, or an error if none came.
func notify(socket, dir string) (failure string, err error) {
	conn, err := net.Dial("unix", socket)
	if err != nil {
		return "", err
	}
	defer conn.Close()
	_ = conn.SetDeadline(time.Now().Add(controlTimeout))
	if err := json.NewEncoder(conn).Encode(dir); err != nil {
		return "", err
	}
	err = json.NewDecoder(conn).Decode(&failure)
	return failure, err
}
