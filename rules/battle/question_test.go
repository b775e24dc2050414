package battle

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHintGoesToTheQuestionThatItNames(t *testing.T) {
	c := &Call{}
	c.Number("range", "Range", 6, 0, 99)
	c.Toggle("cover", "In cover", false)
	c.Question("range").Hint("In inches").Aside(true)
	assert.Equal(t, "In inches", c.fields[0].Hint)
	assert.True(t, c.fields[0].Aside)
	assert.Empty(t, c.fields[1].Hint)
	assert.Panics(t, func() { c.Question("rnage") })

	c.Require(false, "Choose a unit.")
	c.Number("hits", "Hits", 1, 0, 9)
	c.Question("hits").Hint("Not shown yet")
	assert.Len(t, c.fields, 2)
	assert.Empty(t, c.fields[1].Hint)
}
