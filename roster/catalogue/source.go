package catalogue

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"hash/crc32"
	"io"
	"sync"
)

// Source is one file of a game, as it is stored. It is parsed when it is first needed.
type Source struct {
	Header
	Size   int64  `json:"size"` // of its XML, in bytes
	Sum    uint32 `json:"sum"`  // the CRC-32 of its XML
	Packed []byte `json:"gzip"`

	mu     sync.Mutex
	parsed *file
}

// newSource parses a file, and packs it meanwhile.
func newSource(text []byte, pause func(read int64) error) (*Source, error) {
	s := &Source{Size: int64(len(text)), Sum: crc32.ChecksumIEEE(text)}
	var packing sync.WaitGroup
	packing.Go(func() { s.Packed = pack(text) })
	parsed, err := parse(text, pause)
	packing.Wait()
	if err != nil {
		return nil, err
	}
	s.Header, s.parsed = parsed.Header, parsed
	return s, nil
}

func pack(text []byte) []byte {
	var packed bytes.Buffer
	zipper, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // it fails only for an unknown level
	_, _ = zipper.Write(text)                                 // a buffer takes anything
	_ = zipper.Close()
	return bytes.Clone(packed.Bytes())
}

// load returns the parsed file.
func (s *Source) load(pause func(read int64) error) (*file, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.parsed != nil {
		return s.parsed, nil
	}
	text, err := s.unpack()
	if err != nil {
		return nil, fmt.Errorf("%s is damaged: %w", s.Name, err)
	}
	parsed, err := parse(text, pause)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read: %w", s.Name, err)
	}
	s.parsed = parsed
	return parsed, nil
}

func (s *Source) unpack() ([]byte, error) {
	unzipper, err := gzip.NewReader(bytes.NewReader(s.Packed))
	if err != nil {
		return nil, err
	}
	text := make([]byte, s.Size)
	if _, err := io.ReadFull(unzipper, text); err != nil {
		return nil, err
	}
	if crc32.ChecksumIEEE(text) != s.Sum {
		return nil, gzip.ErrChecksum
	}
	return text, nil
}

// isSame reports whether another source has the same XML.
func (s *Source) isSame(other *Source) bool { return s.Size == other.Size && s.Sum == other.Sum }
