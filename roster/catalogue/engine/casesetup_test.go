package engine_test

import (
	"encoding/xml"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"muster/roster/catalogue"
)

// leftOut is what the suite means by a key that a case leaves out, where XML means something else.
var leftOut = map[string]map[string]string{
	"constraint":    {"shared": "false"},
	"condition":     {"shared": "false"},
	"repeat":        {"shared": "false"},
	"catalogueLink": {"importRootEntries": "true"},
}

// gameOf writes a case's setup as XML files, and reads them as the window would.
// It also returns the id of the catalogue that a force is from unless the case says otherwise.
func gameOf(t *testing.T, c conformanceCase) (game *catalogue.Game, firstCatalogue string) {
	require.NotEmpty(t, c.Setup.GameSystem.Kind, "the case has no game system")
	folder := t.TempDir()
	write := func(file, element string, node *yaml.Node, defaults map[string]string) {
		var text strings.Builder
		writeElement(&text, element, node, defaults)
		require.NoError(t, os.WriteFile(filepath.Join(folder, file), []byte(text.String()), 0o600))
	}
	systemID := "test-gs"
	if id := valueOf(&c.Setup.GameSystem, "id"); id != nil {
		systemID = id.Value
	}
	write("system.gst", "gameSystem", &c.Setup.GameSystem, map[string]string{"id": systemID, "name": c.ID})
	firstCatalogue = systemID
	for i, node := range slices.Backward(c.Setup.Catalogues) {
		write(fmt.Sprint(i, ".cat"), "catalogue", &node, map[string]string{"gameSystemId": systemID, "name": c.ID})
		firstCatalogue = valueOf(&node, "id").Value
	}
	games, warnings, err := catalogue.Read(t.Context(), []string{folder}, nil)
	require.NoError(t, err)
	require.Empty(t, warnings)
	require.Len(t, games, 1)
	return games[0], firstCatalogue
}

// writeElement writes a mapping: its lists as elements, and its other values as attributes.
func writeElement(out *strings.Builder, name string, node *yaml.Node, defaults map[string]string) {
	attributes := map[string]string{}
	maps.Copy(attributes, defaults)
	var content strings.Builder
	for i := 0; i < len(node.Content); i += 2 {
		key, value := node.Content[i].Value, node.Content[i+1]
		switch {
		case value.Kind == yaml.SequenceNode:
			writeList(&content, key, value)
		case key == "description":
			fmt.Fprintf(&content, "<description>%s</description>", escaped(value.Value))
		case key == "value" && name == "characteristic":
			content.WriteString(escaped(value.Value))
		default:
			attributes[key] = value.Value
		}
	}
	out.WriteString("<" + name)
	for key, value := range attributes {
		fmt.Fprintf(out, ` %s="%s"`, key, escaped(value))
	}
	fmt.Fprintf(out, ">%s</%s>", content.String(), name)
}

func writeList(out *strings.Builder, name string, list *yaml.Node) {
	item := strings.TrimSuffix(strings.Replace(name, "Entries", "Entry", 1), "s")
	if rest, isShared := strings.CutPrefix(item, "shared"); isShared {
		item = strings.ToLower(rest[:1]) + rest[1:]
	}
	out.WriteString("<" + name + ">")
	for _, node := range list.Content {
		writeElement(out, item, node, leftOut[item])
	}
	out.WriteString("</" + name + ">")
}

func escaped(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // a builder takes anything
	return out.String()
}
