// Package snapshot captures a folder as a manifest and chunks of content named
// by their hash, and lays it out again. Users' saved work is in this format,
// so it only ever gains fields.
package snapshot

import (
	"fmt"
	"io/fs"
)

// The bounds of the format.
const (
	// ChunkSize bounds the memory that one file takes at either end, and lets
	// a log that grows share most of its chunks with its earlier self.
	ChunkSize = 256 << 10
	// MaxPath is the longest path that is saved, in bytes.
	MaxPath = 1024
	// maxNames bounds all paths and links together. JSON can make them six times as long.
	maxNames = 2 << 20
)

// Manifest lists what a folder held, parents before their children.
type Manifest struct {
	Entries []Entry `json:"entries"`
	// Dir is where the shell was.
	Dir Name `json:"dir,omitempty"`
	// Omitted is one of the files that were left out for their size or depth.
	Omitted Name `json:"omitted,omitempty"`
}

// Entry is a folder, a regular file or a symbolic link.
type Entry struct {
	Path     Name        `json:"path"`
	Mode     fs.FileMode `json:"mode"`
	Size     int64       `json:"size,omitempty"`
	Modified int64       `json:"modified,omitempty"` // Unix nanoseconds, for files.
	Link     Name        `json:"link,omitempty"`
	Chunks   []Hash      `json:"chunks,omitempty"`
}

// Hashes lists the manifest's chunks, each once.
func (m Manifest) Hashes() []Hash {
	var hashes []Hash
	seen := map[Hash]bool{}
	for _, entry := range m.Entries {
		for _, hash := range entry.Chunks {
			if !seen[hash] {
				seen[hash] = true
				hashes = append(hashes, hash)
			}
		}
	}
	return hashes
}

// Lengths returns the length of each chunk of a manifest that has passed [Manifest.Check].
func (m Manifest) Lengths() map[Hash]int64 {
	lengths := map[Hash]int64{}
	for _, entry := range m.Entries {
		for i, hash := range entry.Chunks {
			lengths[hash] = entry.chunkLength(i)
		}
	}
	return lengths
}

func (e Entry) chunkLength(i int) int64 { return min(e.Size-int64(i)*ChunkSize, ChunkSize) }

// Check holds a manifest from an untrusted source against the real lengths of
// the chunks at hand, and against the room that it must fit.
func (m Manifest) Check(lengths map[Hash]int64, room int64) error {
	for _, entry := range m.Entries {
		var size int64
		for i, hash := range entry.Chunks {
			if length, ok := lengths[hash]; !ok || length != entry.chunkLength(i) {
				return fmt.Errorf("the snapshot lacks a chunk of %.80q", entry.Path)
			}
			size += lengths[hash]
		}
		if room -= size; size != entry.Size || room < 0 {
			return fmt.Errorf("the snapshot has no room for %.80q", entry.Path)
		}
	}
	return nil
}
