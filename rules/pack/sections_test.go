package pack

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

func isListOfEntries(t reflect.Type) bool {
	return t.Kind() == reflect.Slice && t.Elem().Implements(reflect.TypeFor[Listed]())
}

func TestEveryListOfAPackAndItsCampaignHasASection(t *testing.T) {
	lists := 0
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Pack]()) {
		if isListOfEntries(field.Type) {
			lists++
		}
	}
	assert.Contains(t, sections, campaignSection{})
	assert.Len(t, sections, lists+1)
}

func TestEveryListOfAdditionsIsCounted(t *testing.T) {
	var c Changes
	lists := 0
	for _, holder := range []any{&c.Added, &c.Added.Campaign} {
		for field, list := range reflect.ValueOf(holder).Elem().Fields() {
			if isListOfEntries(field.Type) {
				list.Set(reflect.MakeSlice(field.Type, 1, 1))
				lists++
				assert.Equal(t, lists, c.Count(), field.Name)
			}
		}
	}
	c.Added.Campaign.Win, c.Added.Campaign.Draw = 2, 1
	assert.Equal(t, lists+1, c.Count(), "a campaign's terms are one change")
}
