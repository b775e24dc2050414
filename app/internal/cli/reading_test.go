package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestARulingIsReadInAnyCaseAndAnUnknownOptionIsRefused(t *testing.T) {
	inFolder(t)
	game := succeed(t, "example hold-the-line")
	write(t, "shouted", strings.NewReplacer(`"even"`, `"Even"`, `lizard-table"`, `Lizard-Table"`).Replace(game))
	succeed(t, "import shouted")
	succeed(t, "export example-hold-the-line -o out")
	assert.Equal(t, game, read(t, "out"))

	write(t, "odd", strings.Replace(game, `"text": "even"`, `"text": "odd"`, 1))
	assert.Regexp(t, `the ruling lizard-table is .*even.*, not "odd"`, fail(t, "replay odd"))
	assert.Contains(t, succeed(t, "roll touch-of-frost reinforce side=lizardmen --ruling Lizard-Table=Even"), "model")
}

func TestOddsSayHowTheDiceWereRead(t *testing.T) {
	inFolder(t)
	assert.Contains(t, succeed(t, "odds 10d6>4"), "Read as: how many dice among 10d6 show 5 or more.\n"+
		"Or did you mean '10d6>=4'? That counts the number itself too, as Roll20 does.\n")
	assert.JSONEq(t, `[{"value": 0, "p": "5/18"}, {"value": 1, "p": "13/18"}]`, succeed(t, "odds (2d6)>=6 --json"))
	assert.Regexp(t, `(?s)\n11 +2\.78%.*\n16 .*\n21 .*\n66 .*77/2`, succeed(t, "odds d66"))
}

func TestAPackWithTwoItemsOfOneNameIsImportedWithAWarning(t *testing.T) {
	inFolder(t)
	write(t, "pack", `format = 1
id = "x"
name = "X"
groups = [{ id = "g", name = "Gear", items = [{ id = "a", name = "Shield" }, { id = "b", name = "Shield" }] }]`)
	status, _, warnings := run("import pack")
	assert.Zero(t, status)
	assert.Contains(t, warnings, "2 items are called Shield")
}
