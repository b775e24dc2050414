package pack

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// houseRules returns a change of every kind, as it would come back from the library.
func houseRules(t *testing.T, original *Pack) (*Pack, *Changes) {
	edited, err := original.Edit(func(p *Pack) error {
		p.Currency = "beans"
		p.Item("hook").Cost = Whole(9)
		p.Item("rope").Reminder = "Long."
		p.Stat("might").SetPrice(3, Whole(8))
		p.Template("porter").SetStat("might", 1)
		p.Groups[0].Items = append(p.Groups[0].Items, Item{
			Entry: Entry{"my-lamp", "Lamp"}, Cost: Whole(2), Provenance: House,
		})
		p.Counters = append(p.Counters, Counter{Entry: Entry{"my-luck", "Luck"}})
		return nil
	})
	require.NoError(t, err)
	text := Diff(original, edited).Encode()
	require.True(t, IsChanges(text))
	changes, err := ParseChanges(text)
	require.NoError(t, err)
	return edited, changes
}

func TestChangesHoldWhatWasEditedAndNoMore(t *testing.T) {
	original := MustParse([]byte(tiny))
	assert.Zero(t, Diff(original, original).Count())
	edited, changes := houseRules(t, original)
	assert.Equal(t, 7, changes.Count())
	assert.True(t, changes.Holds(original, edited))

	p, warnings, err := changes.Apply(original)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, [3]Provenance{House, Published, House},
		[3]Provenance{p.Item("hook").Provenance, p.Item("rope").Provenance, p.Item("my-lamp").Provenance},
		"a reminder is no figure")
	assert.Equal(t, Whole(4), original.Item("hook").Cost, "the original is untouched")

	renamed := MustParse([]byte(strings.Replace(tiny, `name = "Might"`, `name = "Brawn"`, 1)))
	assert.False(t, Diff(original, renamed).Holds(original, renamed))
}

func TestChangesSurviveAnUpgrade(t *testing.T) {
	_, changes := houseRules(t, MustParse([]byte(tiny)))
	upgraded := MustParse([]byte(strings.NewReplacer(
		"cost = 0.1", "cost = 0.2",
		`cost = 4,`, `cost = 5, reminder = "Sharp.",`,
		"max = 3", "max = 4", "[1, 2.5, 7]", "[1, 3, 7, 12]",
		"items = [\n", "items = [\n  { id = \"lamp\", name = \"Lantern\" },\n",
	).Replace(tiny)))
	p, warnings, err := changes.Apply(upgraded)
	require.NoError(t, err)
	assert.Empty(t, warnings)
	assert.Equal(t, []string{"9", "Sharp.", "0.2", "Long."}, []string{
		p.Item("hook").Cost.String(), p.Item("hook").Reminder, p.Item("rope").Cost.String(), p.Item("rope").Reminder,
	})
	assert.Equal(t, []Amount{Whole(1), Whole(3), Whole(8), Whole(12)}, p.Stat("might").Prices)
	assert.Equal(t, [2]string{"Lantern", "Lamp"}, [2]string{p.Item("lamp").Name, p.Item("my-lamp").Name})
}

func TestChangesSurviveAnUpgradeThatDropsWhatTheyChange(t *testing.T) {
	_, changes := houseRules(t, MustParse([]byte(tiny)))
	p, warnings, err := changes.Apply(MustParse([]byte("format = 1\nid = 'tiny'\nname = 'Tiny'")))
	require.NoError(t, err)
	assert.Equal(t, [2]Amount{Whole(9), Whole(2)}, [2]Amount{p.Item("hook").Cost, p.Item("my-lamp").Cost})
	assert.Equal(t, []string{
		"The change to Might is passed over: Tiny has no such stat.",
		"The change to Porter is passed over: Tiny has no such template.",
	}, warnings)
}

func TestADeletedItemTakesItsMentionsWithItAndCanComeBack(t *testing.T) {
	original := MustParse([]byte(tiny))
	edited, err := original.Edit(func(p *Pack) error { p.DeleteItem("rope"); return nil })
	require.NoError(t, err)
	assert.Empty(t, edited.Item("hook").Needs)
	assert.Empty(t, edited.Template("porter").Items)
	changes := Diff(original, edited)
	assert.Equal(t, 1, changes.Count())
	assert.True(t, changes.Holds(original, edited))
}

func TestAMistakeInChangesHasItsLine(t *testing.T) {
	changes, err := ParseChanges(
		[]byte(
			"format = 1\nchanges = 'Tiny'\n\n[[added.groups]]\nid = 'gear'\nitems = [\n{ id = 'net', name = 'Net', " +
				"needs = ['pole'] }]"))
	require.NoError(t, err)
	_, _, err = changes.Apply(MustParse([]byte(tiny)))
	assert.EqualError(t, err, `line 7: Net: it needs "pole", which is no item or group`)
}
