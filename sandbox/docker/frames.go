package docker

import (
	"encoding/binary"
	"io"

	"github.com/docker/docker/api/types"
	"github.com/docker/docker/pkg/stdcopy"
)

// pipe is the two directions of an attached program.
type pipe struct {
	io.Reader
	io.WriteCloser
}

func unframe(attached types.HijackedResponse) *pipe {
	return &pipe{Reader: &unframer{frames: attached.Reader}, WriteCloser: attached.Conn}
}

// unframer strips the headers that the engine puts on output without a TTY. The
// client's stdcopy would cost each keystroke a goroutine and a copy. Anything on
// standard error is how a sandbox hangs up.
type unframer struct {
	frames io.Reader
	header [8]byte // The stream's number, padding, then the length.
	left   int
}

func (u *unframer) Read(into []byte) (int, error) {
	for u.left == 0 {
		if _, err := io.ReadFull(u.frames, u.header[:]); err != nil {
			return 0, err
		}
		if stdcopy.StdType(u.header[0]) != stdcopy.Stdout {
			return 0, io.EOF
		}
		u.left = int(binary.BigEndian.Uint32(u.header[4:]))
	}
	n, err := u.frames.Read(into[:min(len(into), u.left)])
	u.left -= n
	return n, err
}
