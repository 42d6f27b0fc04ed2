package docker

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/docker/docker/pkg/jsonmessage"
)

// linesInError is how much of a failed step's output its error quotes.
const linesInError = 12

// Progress is one line of a build's output.
type Progress struct {
	Step, Steps int // Step counts from 1. Both are 0 before the first step.
	Line        string
}

// follow reads the messages of a build or a load to their end, and returns its error.
func follow(messages io.Reader, progress func(Progress)) error {
	var (
		now    Progress
		recent []string
	)
	for decoder := json.NewDecoder(messages); ; {
		var message jsonmessage.JSONMessage
		if err := decoder.Decode(&message); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("follow the engine's work: %w", err)
		}
		if message.Error != nil && now.Steps == 0 {
			return message.Error
		} else if message.Error != nil {
			return fmt.Errorf("step %d of %d: %w\n%s", now.Step, now.Steps, message.Error, strings.Join(recent, "\n"))
		}
		text := message.Stream
		// A pull reports each chunk of each layer, which is too much to show.
		if message.Status != "" && message.ID == "" {
			text = message.Status
		}
		for line := range strings.Lines(ansi.Strip(text)) {
			if now.Line = strings.TrimSpace(line); now.Line == "" {
				continue
			}
			var step, steps int
			if _, err := fmt.Sscanf(now.Line, "Step %d/%d :", &step, &steps); err == nil {
				_, now.Line, _ = strings.Cut(now.Line, " : ")
				now.Step, now.Steps, recent = step, steps, nil
			}
			recent = append(recent[max(0, len(recent)-linesInError+1):], now.Line)
			progress(now)
		}
	}
}
