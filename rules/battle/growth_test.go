package battle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEffectLooksAtNoPieceButItsOwn(t *testing.T) {
	s := sit(t, Referee{}).Now().State
	last := s.Pieces[len(s.Pieces)-1]
	clear(s.Pieces[:len(s.Pieces)-1]) // so that a search through them would panic

	require.NotPanics(t, func() {
		s.apply(Deal(last, []int{6}))
		s.apply(TakeOut(last))
		s.apply(NextTurn())
	})
	assert.True(t, last.Out)
	assert.Nil(t, last.Dice)
}

func TestAPieceThatJoinsACloneIsNotInTheOriginal(t *testing.T) {
	s := sit(t, Referee{}).Now().State
	clone := s.clone()
	clone.apply(Effect{Op: opJoin, Unit: &Unit{ID: "new", Name: "Cy"}})
	assert.Equal(t, "Cy", clone.Piece("new").Name)
	assert.Nil(t, s.Piece("new"))
}

// BenchmarkSummary sums up a turn in which a whole side is taken out.
func BenchmarkSummary(b *testing.B) {
	for _, models := range []int{1000, 10_000} {
		b.Run(strconv.Itoa(models), func(b *testing.B) {
			imps := NewForce(plain, "Imps")
			imps.Units = slices.Repeat([]Unit{{Name: "Imp"}}, models)
			log := Open(New(Stamp{}, plain, imps, NewForce(plain, "Foe")), plain, Referee{})
			var ids []string
			for i := range models {
				ids = append(ids, fmt.Sprint("a", i+1))
			}
			move := Move{Kind: kindSummary}.With("out.0", strings.Join(ids, " "))
			for b.Loop() {
				require.Greater(b, len(log.Here().Judge(move).Entry.Effects), models)
			}
		})
	}
}
