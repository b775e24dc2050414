package report

import (
	"bytes"
	"html"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"

	"muster/roster/document"
	"muster/rules"
	"muster/rules/game"
	"muster/rules/systems/rogueplanet"
)

var system = rogueplanet.System()

func TestAReportTellsTheGame(t *testing.T) {
	examples, err := document.Examples(rules.Systems{system})
	require.NoError(t, err)
	text, err := For(examples[0].Game, "report.MD")
	require.NoError(t, err)
	for _, want := range []string{
		"# The Mantle of Time\n", "### Imperials (227 credits)\n",
		"| Yana Yaya | CQ 3 · RAT 3 · DEF 4 | Light, Small, Evasion, Boltgun (Carbine, Armour Piercing) |\n",
		"## Turn 2\n", "paid from Energy. *(Dice: 3, 6, Rogue Die 3; Imperials: Energy now 3)*\n", "*(Dice: 3, 5; Re-roll: 1, 1;",
		"> One throw has cleared", "**Victory for Imperials.**", "| 1 of 5 | X'lea, Powerglove Guardian,", "Brent Spivey",
		"| Turn 3 | No rolls | Luck 60, over 3 rolls · Action Points 3 (4.3 expected) · Successes 2 (1.0 expected) |\n", "1. **Turn 3: Imperials rolled 6, 6 and 5",
	} {
		assert.Contains(t, string(text), want)
	}
	_, err = For(examples[0].Game, "report.docx")
	assert.ErrorContains(t, err, "must end in .md")
}

func TestAReportLeavesOutWhatIsStruckOrNotKnown(t *testing.T) {
	g := game.New(game.Stamp{}, system.Pack, game.Force{Name: "Us"}, game.Force{Name: "Them"})
	log := game.Open(g, system.Pack, game.Referee{})
	for i, move := range []game.Move{game.Note("A slip."), game.Note("We won."), game.End(0)} {
		require.NoError(t, log.Play(move, game.Stamp{ID: strconv.Itoa(i)}))
	}
	log.Take(log.Strike(0, 1, game.Stamp{ID: "strike"}).Kept)
	assert.Contains(t, string(markdown(g)),
		"Us against Them.\n\n## The battle\n\n> We won.\n\nVictory for Us.\n\n## The result\n\n**Victory for Us.**\n\n---")
}

func TestAPlayersTextStaysText(t *testing.T) {
	for _, name := range []string{"<b>[url](x)*x*|", "1. _a_ `b` ~~c~~ &amp; \\", "- ![i](x) #", "===", "+ > x"} {
		force := game.Force{Name: name, Units: []game.Unit{{Name: name, Items: []game.Item{{Name: "Rope"}}}}}
		g := game.New(game.Stamp{}, system.Pack, force, game.Force{Name: "Them"})
		log := game.Open(g, system.Pack, game.Referee{})
		require.NoError(t, log.Play(game.Move{Kind: "out", Actor: "a1"}, game.Stamp{ID: "1"}))
		require.NoError(t, log.Play(game.Note("above\n"+name+"\n\n    "+name), game.Stamp{ID: "2"}))

		var page bytes.Buffer
		require.NoError(t, goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert(markdown(g), &page))
		shown := html.UnescapeString(page.String())
		for _, want := range []string{"<h1>_ v Them</h1>", "<h3>_</h3>", "<td>_</td>", "<p>_ is out.</p>", "<p>above<br>\n_</p>\n<p>_</p>"} {
			assert.Contains(t, shown, strings.ReplaceAll(want, "_", name))
		}
	}
}
