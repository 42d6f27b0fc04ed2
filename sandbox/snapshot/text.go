package snapshot

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"strconv"
)

// Name is a path as Linux has it: any bytes, which JSON alone would mangle.
type Name string

// MarshalText writes the inside of a Go string literal.
func (n Name) MarshalText() ([]byte, error) {
	quoted := strconv.AppendQuote(nil, string(n))
	return quoted[1 : len(quoted)-1], nil
}

// UnmarshalText reads what MarshalText wrote.
func (n *Name) UnmarshalText(text []byte) error {
	name, err := strconv.Unquote(`"` + string(text) + `"`)
	*n = Name(name)
	return err
}

// Hash names a chunk by its SHA-256.
type Hash [sha256.Size]byte

// Sum hashes a chunk.
func Sum(chunk []byte) Hash { return sha256.Sum256(chunk) }

// MarshalText writes the hash in hexadecimal.
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText reads what MarshalText wrote.
func (h *Hash) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(h)) {
		return errors.New("a chunk's hash has the wrong length")
	}
	if _, err := hex.Decode(h[:], text); err != nil {
		return fmt.Errorf("read a chunk's hash: %w", err)
	}
	return nil
}
