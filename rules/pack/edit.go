package pack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// New returns a system with nothing in it yet.
func New(id, name string) (*Pack, error) {
	return (&Pack{Format: 1, ID: id, Name: name}).Edit(func(*Pack) error { return nil })
}

// Edit returns a copy of the pack with a change made, or says why that would not hold together.
// The change sees the copy as it is written: an item has nothing from its group.
func (p *Pack) Edit(change func(*Pack) error) (*Pack, error) {
	edited, err := decode[Pack](p.Encode())
	if err != nil {
		return nil, err
	}
	edited.index()
	if err := change(edited); err != nil {
		return nil, err
	}
	if f := edited.prepare(); f != nil {
		return nil, f
	}
	// What could not be read back must not be stored.
	if _, err := decode[Pack](edited.Encode()); err != nil {
		return nil, err
	}
	return edited, nil
}

// IDFor makes an id out of a name, which is not one of those that are taken.
func IDFor(name string, taken func(id string) bool) string {
	const longest = 40
	plain := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case r > unicode.MaxASCII:
			return ' '
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
	stem := cmp.Or(strings.Join(words(plain[:min(len(plain), longest)]), "-"), "x")
	id := stem
	for n := 2; taken(id); n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id
}

// AddedPrefix begins the id of whatever a player adds to a built-in pack. No built-in id does.
const AddedPrefix = "my-"

// Uses reports whether anything in the pack has the given id.
func (p *Pack) Uses(id string) bool {
	return p.Item(id) != nil || slices.ContainsFunc(sections, func(s section) bool { return s.uses(p, id) })
}
