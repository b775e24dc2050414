package rules

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAMisspeltParameterIsNotZero(t *testing.T) {
	args := Args{"hits": "3", "push": "true"}
	assert.Equal(t, 3, args.Int("hits"))
	assert.True(t, args.Bool("push"))
	assert.Panics(t, func() { args.Int("hist") })
	assert.Panics(t, func() { args.Int("push") })
	assert.Panics(t, func() { args.Bool("psuh") })
}
