package examplepacks

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"muster/rules/pack"
)

func load(t testing.TB, id string) *pack.Pack {
	text, err := Files.ReadFile(id + ".toml")
	require.NoError(t, err)
	p, err := pack.Parse(text)
	require.NoError(t, err)
	return p
}

var ids = []string{"ash-and-tallow", "powder-line", "rust-run"}

func TestEachPackIsWrittenAndReadAgainUnchanged(t *testing.T) {
	for _, id := range ids {
		written := load(t, id).Encode()
		again, err := pack.Parse(written)
		require.NoError(t, err, id)
		assert.Equal(t, string(written), string(again.Encode()), id)
	}
}
