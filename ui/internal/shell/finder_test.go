package shell

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"muster/roster/document"
	"muster/rules"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

func TestASearchFindsTheSameHoweverItWasTyped(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	letter := func(of string) string { return string(of[random.IntN(len(of))]) }
	systems := rules.Systems{{Pack: &pack.Pack{ID: "x", Name: "Dab"}}, {Pack: &pack.Pack{ID: "y", Name: "Cad"}}}
	var list []*document.Summary
	for range 50 {
		s := &document.Summary{System: letter("xy")}
		for range 8 {
			s.Words += letter("abc\n")
		}
		list = append(list, s)
	}
	f, query := finder{}, ""
	for range 3000 {
		for range 1 + random.IntN(2) { // as if pasted
			query += letter("abCd ")
		}
		if random.IntN(3) == 0 {
			query = query[:random.IntN(len(query))]
		}
		want := slices.DeleteFunc(slices.Clone(list), func(s *document.Summary) bool {
			return !widgets.Matches(query, s.Words+"\n"+systems.Get(s.System).Pack.Name)
		})
		require.True(t, slices.Equal(want, f.find(query, list, systems)), query)
	}
}
