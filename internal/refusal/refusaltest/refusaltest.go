// Package refusaltest tells refusals apart by their message's id.
package refusaltest

import (
	"errors"
	"testing"

	"github.com/tofulab/tofulab/internal/refusal"
)

// ID is that of a refusal's message, the text of any other error, or "ok" for nil.
func ID(err error) string {
	if err == nil {
		return "ok"
	}
	if refused, ok := errors.AsType[*refusal.Error](err); ok && refused != nil {
		return refused.Message.ID
	}
	return err.Error()
}

// Want fails the test unless the error is that refusal.
func Want(t testing.TB, err error, id string) {
	t.Helper()
	if got := ID(err); got != id {
		t.Errorf("got %s (%v), want the refusal %s", got, err, id)
	}
}
