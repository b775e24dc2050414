package pack

import "slices"

// Token is a kind of marker to cut out. One with the id of a counter or a marker stands for that.
type Token struct {
	Entry
	Count int    `toml:"count"`           // for a counter, that is for each side
	Sign  string `toml:"sign,omitempty"`  // one of signs; else the token has the first letter of its name
	Small bool   `toml:"small,omitempty"` // it fits a hole of 5 mm
}

// signs are the pictures that a token can have.
var signs = []string{"arrow", "bolt", "cross", "disc", "flag", "flame", "shield", "star", "target", "triangle"}

const usualTokens = 6

// AllTokens returns the tokens that the pack lists, and some for each counter and marker that it lists none for.
func (p *Pack) AllTokens() []Token {
	tokens := slices.Clone(p.Tokens)
	add := func(e Entry) {
		if Find(p.Tokens, e.ID) == nil {
			tokens = append(tokens, Token{Entry: e, Count: usualTokens})
		}
	}
	for _, c := range p.Counters {
		add(c.Entry)
	}
	for _, c := range p.UnitCounters {
		add(c.Entry)
	}
	for _, m := range p.Markers {
		add(m.Entry)
	}
	return slices.DeleteFunc(tokens, func(t Token) bool { return t.Count == 0 })
}
