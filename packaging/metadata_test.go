package packaging

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheMetadataAgreesWithFyneAppTOML(t *testing.T) {
	text, err := os.ReadFile("../FyneApp.toml")
	require.NoError(t, err)
	var file struct {
		Details struct{ ID, Name, Version, Icon string }
	}
	require.NoError(t, toml.Unmarshal(text, &file))
	assert.Equal(t, []string{ID, Name, Version}, []string{file.Details.ID, file.Details.Name, file.Details.Version})

	icon, err := os.ReadFile(filepath.Join("..", file.Details.Icon))
	require.NoError(t, err)
	assert.Equal(t, icon, Icon)
}
