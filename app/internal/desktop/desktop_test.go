package desktop

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestNoOneCanWriteToAConsoleThatIsLeft(t *testing.T) {
	create := func(name string) *os.File {
		f, err := os.Create(filepath.Join(t.TempDir(), name))
		require.NoError(t, err)
		t.Cleanup(func() { f.Close() })
		return f
	}
	console, redirected := create("console"), create("log")
	stdout, stderr := console, redirected
	detach(func(f *os.File) bool { return f == console }, &stdout, &stderr)
	defer stdout.Close()

	_, err := fmt.Fprint(console, "late")
	assert.ErrorIs(t, err, os.ErrClosed)
	assert.Equal(t, os.DevNull, stdout.Name())
	assert.Same(t, redirected, stderr)
}

func TestAFileWithAnAccentGoesByURLEverywhereButOnWindows(t *testing.T) {
	var opened []string
	err := ViewFile("/no such folder/Žofia.pdf", func(address *url.URL) error {
		opened = append(opened, address.String())
		return nil
	})
	if runtime.GOOS == "windows" {
		assert.Error(t, err, "Windows itself has looked for the file")
		assert.Empty(t, opened)
	} else {
		assert.Equal(t, []string{"file:///no%20such%20folder/%C5%BDofia.pdf"}, opened)
	}
}
