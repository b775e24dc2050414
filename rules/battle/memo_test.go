package battle

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

type lastShot struct {
	count int
	by    string
	hit   bool
}

func (s *lastShot) Fields() []any { return []any{&s.count, &s.by, Flag{"hit", &s.hit}} }

func TestARememberedValueIsStoredAsWordsAndComesBackTyped(t *testing.T) {
	s := opening(&Battle{Sides: make([]Force, 2)})
	key := Key[lastShot]("shot").For("a1")
	assert.False(t, key.IsSet(s))
	for text, shot := range map[string]lastShot{"2 b1 hit": {2, "b1", true}, "0 ": {}} {
		assert.Equal(t, Effect{Op: opMemo, Key: "shot.a1", Text: text}, key.Set(shot))
		s.apply(key.Set(shot))
		assert.Equal(t, shot, key.Get(s))
	}
}

func TestARememberedSideIsOneOfTheGames(t *testing.T) {
	s := opening(&Battle{Sides: make([]Force, 2)})
	for stored, want := range map[string]int{"": NoSide, "neither": NoSide, "1": 1, "2": NoSide, "-7": NoSide} {
		s.apply(Key[string]("starter").Set(stored))
		assert.Equal(t, want, SideKey("starter").Get(s), stored)
	}
}
