package pack

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const format = 1

// Parse reads a pack from TOML and checks that it holds together.
func Parse(text []byte) (*Pack, error) {
	// The version is read first: a newer pack's new keys are not mistakes.
	var head struct{ Format int }
	if err := toml.Unmarshal(text, &head); err != nil {
		return nil, located(err)
	}
	switch {
	case head.Format < 1:
		return nil, fmt.Errorf("not a Muster pack: it has no line `format = %d`", format)
	case head.Format > format:
		return nil, fmt.Errorf("the pack is in format %d, from a newer Muster; update Muster to use it", head.Format)
	}

	var p Pack
	if err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().EnableUnmarshalerInterface().Decode(&p); err != nil {
		return nil, located(err)
	}
	p.link()
	if err := p.check(); err != nil {
		return nil, err
	}
	return &p, nil
}

// MustParse is Parse for a pack that is built into the program.
func MustParse(text []byte) *Pack {
	p, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return p
}

func located(err error) error {
	if strict, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := strict.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("line %d: packs have no key %q", line, strings.Join(first.Key(), "."))
	}
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := syntax.Position()
		cause := strings.TrimPrefix(syntax.Error(), "toml: ")
		if kind, mistyped := strings.CutPrefix(cause, "cannot decode TOML "); mistyped {
			kind, _, _ = strings.Cut(kind, " into ") // the rest names Go types
			cause = "this key does not take a TOML " + kind
		}
		return fmt.Errorf("line %d: %s", line, cause)
	}
	return err
}

// link indexes the items, and hands down what their groups say for them.
func (p *Pack) link() {
	p.items = map[string]*Item{}
	for g := range p.Groups {
		group := &p.Groups[g]
		for i := range group.Items {
			item := &group.Items[i]
			item.Group = group
			item.Mark = cmp.Or(item.Mark, group.Mark)
			item.Source = cmp.Or(item.Source, group.Source)
			item.Needs = slices.Concat(group.Needs, item.Needs)
			p.items[item.ID] = item
		}
	}
}
