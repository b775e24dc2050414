package pack

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryListOfAPackHasASection(t *testing.T) {
	lists := 0
	for _, field := range reflect.VisibleFields(reflect.TypeFor[Pack]()) {
		if field.Type.Kind() == reflect.Slice && field.Type.Elem().Implements(reflect.TypeFor[Listed]()) {
			lists++
		}
	}
	assert.Len(t, sections, lists+1)
}

func TestEveryListOfAdditionsIsCounted(t *testing.T) {
	var c Changes
	added := reflect.ValueOf(&c.Added).Elem()
	for _, list := range added.Fields() {
		list.Set(reflect.MakeSlice(list.Type(), 1, 1))
	}
	assert.Equal(t, added.NumField(), c.Count())
}
