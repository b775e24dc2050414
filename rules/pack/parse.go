package pack

import (
	"bytes"
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

const maxPackMB = 4

var errTooLarge = fmt.Errorf("a pack can be no larger than %d MB", maxPackMB)

// Parse reads a pack from TOML and checks that it holds together.
func Parse(text []byte) (*Pack, error) {
	p, err := decode[Pack](text)
	if err != nil {
		return nil, err
	}
	if f := p.prepare(); f != nil {
		return nil, f.onLine(lineOf(text, f.path))
	}
	return p, nil
}

// MustParse is Parse for a pack that is built into the program.
func MustParse(text []byte) *Pack {
	p, err := Parse(text)
	if err != nil {
		panic(err)
	}
	return p
}

// decode reads TOML into a Pack or Changes. A value whose type is a near miss is read as it was meant.
func decode[T any](text []byte) (*T, error) {
	if len(text) > maxPackMB<<20 {
		return nil, errTooLarge
	}
	// The version is read first: a newer pack's new keys are not mistakes.
	var head struct{ Format any }
	if err := toml.Unmarshal(text, &head); err != nil {
		return nil, located(err, text)
	}
	version, _ := Number(fmt.Sprint(head.Format))
	switch {
	case version < 1:
		return nil, fmt.Errorf("not a Muster pack: it has no line `format = %d` at its top", latestFormat)
	case version > latestFormat:
		return nil, fmt.Errorf("the pack is in format %d, from a newer Muster; update Muster to use it", version)
	}
	decoded, err := decodeStrictly[T](text)
	if err == nil {
		return decoded, nil
	}
	text, err = retyped(text, reflect.TypeFor[T]())
	if err != nil {
		return nil, err
	}
	return decodeStrictly[T](text)
}

func decodeStrictly[T any](text []byte) (*T, error) {
	decoded := new(T)
	decoder := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().EnableUnmarshalerInterface()
	return decoded, located(decoder.Decode(decoded), text)
}

func encode(value any) []byte {
	var text bytes.Buffer
	if err := toml.NewEncoder(&text).EnableMarshalerInterface().Encode(value); err != nil {
		panic(err) // these types hold nothing that TOML cannot
	}
	return text.Bytes()
}

// Encode writes the pack as TOML.
func (p *Pack) Encode() []byte { return encode(p.asWritten()) }

// prepare prepares a pack that has just been decoded for use. It returns the pack's first mistake, if it has one.
func (p *Pack) prepare() *fault {
	p.index()
	p.inherit()
	p.scopes = newScopes(p)
	if f := p.validate(); f != nil {
		return f
	}
	p.Format, p.money = formatOf(p), p.Currency
	p.hasListRules = p.withoutKinds().usesListRules()
	if p.money == "" && p.hasPrices() {
		p.money = "points"
	}
	return nil
}

func (p *Pack) index() {
	p.items = map[string]*Item{}
	for g := range p.Groups {
		group := &p.Groups[g]
		for i := range group.Items {
			group.Items[i].Group, p.items[group.Items[i].ID] = group, &group.Items[i]
		}
	}
}

// inherit copies each group's needs, provenance and source to its items, and gives a provenance to every figure that
// lacks one.
func (p *Pack) inherit() {
	for i := range p.Stats {
		s := &p.Stats[i]
		s.Kind, s.Provenance = folded(s.Kind), cmp.Or(folded(s.Provenance), House)
	}
	for i := range p.Groups {
		g := &p.Groups[i]
		g.Use, g.Provenance = folded(g.Use), folded(g.Provenance)
	}
	for i := range p.Templates {
		p.Templates[i].Provenance = cmp.Or(folded(p.Templates[i].Provenance), House)
	}
	for item := range p.Items {
		item.Provenance = cmp.Or(folded(item.Provenance), item.Group.Provenance, House)
		if item.Provenance != House {
			item.Source = cmp.Or(item.Source, item.Group.Source)
		}
		item.Needs = slices.Concat(item.Group.Needs, item.Needs)
		for i := range item.Gives {
			item.Gives[i].Provenance = folded(item.Gives[i].Provenance)
		}
	}
}

func folded[S ~string](word S) S { return S(strings.ToLower(string(word))) }

// asWritten returns a copy without what inherit added. It shares all that is left as it is.
func (p *Pack) asWritten() *Pack {
	w := *p
	w.Stats, w.Templates, w.Groups = slices.Clone(p.Stats), slices.Clone(p.Templates), slices.Clone(p.Groups)
	for i := range w.Stats {
		forget(&w.Stats[i].Provenance, House)
	}
	for i := range w.Templates {
		forget(&w.Templates[i].Provenance, House)
	}
	for i := range w.Groups {
		w.Groups[i].Items = slices.Clone(w.Groups[i].Items)
	}
	for item := range w.Items {
		forget(&item.Provenance, cmp.Or(item.Group.Provenance, House))
		forget(&item.Source, item.Group.Source)
		item.Needs = item.Needs[len(item.Group.Needs):]
	}
	return &w
}

func forget[S ~string](value *S, implied S) {
	if *value == implied {
		*value = ""
	}
}

func (p *Pack) hasPrices() bool {
	priced := func(a Amount) bool { return a != 0 }
	for item := range p.Items {
		if priced(item.Cost) || item.Price.IsSet() {
			return true
		}
	}
	templatePriced := func(t Template) bool {
		memberPriced := func(m Member) bool { return priced(m.Cost) }
		return priced(t.Cost) || t.Price.IsSet() || slices.ContainsFunc(t.Members, memberPriced)
	}
	return p.ModelPrice.IsSet() || slices.ContainsFunc(p.Templates, templatePriced) ||
		slices.ContainsFunc(p.Stats, func(s Stat) bool {
			return priced(s.Each) || slices.ContainsFunc(s.Prices, priced)
		})
}
