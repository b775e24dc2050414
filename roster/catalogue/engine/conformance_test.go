package engine_test

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// departure is a case in which BattleScribe's answer would be wrong for a player.
// Muster is held to the suite's own answer instead, with any ids of errors put right.
type departure struct {
	why  string
	from map[string]string
}

var departures = map[string]departure{
	"collective-group-default-scaling": {
		why: "BattleScribe gives three models nine rifles, and charges for them all",
	},
	"modifier-repeat-cost-mutual-reference": {
		why: "BattleScribe's total rises at every click, to 34,300 points for three units of 100",
	},
	"constraint-entry-link-merged": {
		why:  "three units are blamed on the limit of four, and not on the link's limit of two that they break",
		from: map[string]string{"shared-unit/con-shared-max": "link-1/con-link-max"},
	},
}

// reference is the engine whose overrides a case is read with.
const reference = "battlescribe"

// conformanceCase is one file of the battlescribe-spec suite.
type conformanceCase struct {
	ID          string
	Category    string
	Description string
	Tags        []string
	Engines     map[string]string
	Setup       struct {
		GameSystem yaml.Node   `yaml:"gameSystem"`
		Catalogues []yaml.Node `yaml:"catalogues"`
	}
	Steps []yaml.Node
}

// TestConformance runs every case under the folder that MUSTER_CATALOGUE_CASES names.
func TestConformance(t *testing.T) {
	folder := os.Getenv("MUSTER_CATALOGUE_CASES")
	if folder == "" {
		t.Skip("MUSTER_CATALOGUE_CASES names no folder of cases")
	}
	runCases(t, fromModuleRoot(folder))
}

// fromModuleRoot takes a relative path as it was typed, at the top of the project.
func fromModuleRoot(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join("..", "..", "..", path)
}

func runCases(t *testing.T, folder string) {
	if _, err := os.Stat(folder); os.IsNotExist(err) {
		t.Skipf("there is no folder %s", folder)
	}
	found := 0
	err := filepath.WalkDir(folder+string(filepath.Separator), func(path string, _ fs.DirEntry, err error) error {
		if extension := filepath.Ext(path); extension == ".yaml" || extension == ".yml" {
			found++
			runFile(t, path)
		}
		return err
	})
	require.NoError(t, err)
	require.NotZero(t, found, "%s has no cases", folder)
}

// runFile runs each case in a file.
func runFile(t *testing.T, path string) {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	for document := range bytes.SplitSeq(text, []byte("\n---\n")) {
		var c conformanceCase
		unread := decodeStrictly(document, &c)
		if c.ID == "" {
			c.ID = filepath.Base(path)
		}
		t.Run(c.ID, func(t *testing.T) {
			require.NoError(t, unread)
			c.run(t)
		})
	}
}

func decodeStrictly[T any](text []byte, into *T) error {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	return decoder.Decode(into)
}

func (c conformanceCase) run(t *testing.T) {
	if c.Engines[reference] == "skip" {
		t.Skip("the suite has no answer of BattleScribe's for this case")
	}
	require.NotEmpty(t, c.Steps)
	differs, isDeparture := departures[c.ID]
	if isDeparture {
		t.Log("Muster departs from BattleScribe here: " + differs.why)
	}
	r := newRun(t, c)
	for i, node := range c.Steps {
		s := stepOf(t, &node, !isDeparture)
		switch {
		case slices.Contains(s.SkipEngines, reference):
		case s.Expected != nil:
			s.Expected.correct(differs.from)
			require.Empty(t, s.Expected.differences(r.army), "at step %d", i+1)
		default:
			r.act(s)
		}
	}
}

// stepOf reads a step. It fails at any key that the runner does not know.
func stepOf(t *testing.T, node *yaml.Node, withOverrides bool) (s step) {
	override(node, withOverrides)
	if expected := valueOf(node, "expectedState"); expected != nil {
		override(expected, withOverrides)
	}
	text, err := yaml.Marshal(node)
	require.NoError(t, err)
	require.NoError(t, decodeStrictly(text, &s))
	return s
}

// override takes the engines block out of a mapping, and if asked puts the reference engine's keys in its place.
func override(mapping *yaml.Node, apply bool) {
	overrides := valueOf(valueOf(mapping, "engines"), reference)
	deleteKey(mapping, "engines")
	if !apply || overrides == nil {
		return
	}
	for i := 0; i < len(overrides.Content); i += 2 {
		deleteKey(mapping, overrides.Content[i].Value)
	}
	mapping.Content = append(mapping.Content, overrides.Content...)
}

func keyIndex(mapping *yaml.Node, key string) int {
	for i := 0; mapping != nil && i < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == key {
			return i
		}
	}
	return -1
}

func valueOf(mapping *yaml.Node, key string) *yaml.Node {
	if at := keyIndex(mapping, key); at >= 0 {
		return mapping.Content[at+1]
	}
	return nil
}

func deleteKey(mapping *yaml.Node, key string) {
	if at := keyIndex(mapping, key); at >= 0 {
		mapping.Content = slices.Delete(mapping.Content, at, at+2)
	}
}
