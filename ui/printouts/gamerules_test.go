package printouts

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules"
	"muster/rules/examplepacks"
	"muster/rules/pack"
	"muster/ui/internal/page"
	"muster/ui/internal/page/pagetest"
)

func TestTheQuickReferenceHasWhatAPackDeclares(t *testing.T) {
	for id, wanted := range map[string][]string{
		"ash-and-tallow": {"one go in each round", "models with Leader: exactly 1", "1 to 2", "No Brute."},
		"rust-run":       {"Boost, Skid", "Each model may spend", "from the highest down, by Speed"},
	} {
		text, err := examplepacks.Files.ReadFile(id + ".toml")
		require.NoError(t, err)
		pages := QuickReference.Lay(Job{System: rules.Systems{}.With(pack.MustParse(text)).Get(id)}).Pages
		printed := pagetest.Legible(t, pages, page.Margin)
		for _, want := range wanted {
			assert.Contains(t, printed, strings.ReplaceAll(want, " ", ""))
		}
	}
}
