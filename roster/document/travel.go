package document

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"muster/roster/photo"
	"muster/rules"
)

// ErrMissing is why a library cannot give a document that it does not hold. The id follows it.
var ErrMissing = errors.New("nothing in it has the id")

// ForExport returns a document of a library as it goes into a file. A warband or a battle carries its photos and the
// player's rules for it, and a campaign its games too, so that it is whole on any machine.
// For an id that the library lacks, get gives ErrMissing.
func ForExport(id string, get func(id string) (Document, error), album photo.Album) (Document, error) {
	d, err := get(id)
	if err != nil {
		return d, err
	}
	own, err := get(PackID(d.System()))
	if err != nil && !errors.Is(err, ErrMissing) {
		return d, err
	}
	if err == nil && own.Rules.Fault == nil {
		d.Rules = own.Rules
	}
	if d.Campaign != nil {
		d, err = d.withGames(get)
		return d.Carrying(album), err
	}
	return d.Carrying(album), nil
}

// Unpack takes what has been read from the source, for a library that has the given systems. It returns what is to
// be added, and what to tell the player.
// Rules that a warband or a battle carries come too if their system is new, and never replace the library's.
func (source Source) Unpack(f File, systems rules.Systems) (docs []Document, warnings []string, err error) {
	d := f.Document
	if d.Rules == nil {
		return []Document{d}, f.Warnings, nil
	}
	s := d.Summary()
	fitted, warnings, err := d.Rules.fit(systems)
	d.Rules = nil
	switch {
	case s.Kind == KindPack && err != nil:
		return nil, nil, source.blame(err)
	case s.Kind == KindPack:
		namesakes := fitted.Pack.Namesakes(systems.Get(s.System).Original())
		return []Document{{Rules: fitted}}, slices.Concat(f.Warnings, warnings, namesakes), nil
	case err != nil:
		warnings = []string{fmt.Sprintf("The rules that came with %s are left out: %v.", s.Name, err)}
	case !systems.Has(s.System):
		docs = []Document{{Rules: fitted}}
	case !bytes.Equal(fitted.Pack.Encode(), systems.Get(s.System).Pack.Encode()):
		warnings = []string{
			fmt.Sprintf("%s was made with another version of %s. Yours is used.", s.Name,
				systems.Get(s.System).Pack.Name),
		}
	}
	return append(docs, d), append(f.Warnings, warnings...), nil
}
