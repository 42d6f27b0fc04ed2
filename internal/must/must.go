// Package must has the steps without which a test cannot go on.
package must

import "time"

const (
	// patience bounds a wait that should be short, on a machine that may be busy.
	patience     = 3 * time.Minute
	longestPause = 200 * time.Millisecond
)

// Test is a test, a benchmark or one case of a property.
type Test interface {
	Helper()
	Fatalf(format string, values ...any)
}

// Do ends the test on an error.
func Do(t Test, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Get is [Do] for a call that also returns a value: must.Get(os.ReadFile(name))(t).
func Get[T any](value T, err error) func(Test) T {
	return func(t Test) T {
		t.Helper()
		Do(t, err)
		return value
	}
}

// Await asks again and again until something has happened.
func Await(t Test, what string, happened func() bool) {
	t.Helper()
	began := time.Now()
	for !happened() {
		waited := time.Since(began)
		if waited > patience {
			t.Fatalf("gave up waiting: %s", what)
		}
		// Some moments are short, and some questions cost a program's start.
		time.Sleep(min(waited/4, longestPause))
	}
}
