package english

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestGrammar(t *testing.T) {
	assert.Empty(t, Listed(nil))
	assert.Equal(t, "Ann, Bo and Cy", Listed([]string{"Ann", "Bo", "Cy"}))
	assert.Equal(t, "1 model", Counted(1, "model"))
	assert.Equal(t, "0 models", Counted(0, "model"))
	assert.Equal(t, "Étape", Capitalised("étape"))
	assert.Equal(t, "Reds.", FullStop("Reds"))
	assert.Equal(t, "Waaagh!", FullStop("Waaagh!"))
}
