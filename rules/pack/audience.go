package pack

import "slices"

// Audience says which units have a stat, or choose from a group, in a game whose units are of unlike kinds.
// It goes by the keywords of a unit's template. The zero Audience is every unit.
type Audience struct {
	For    string `toml:"for,omitempty" since:"2"`     // the id of a keyword that the template must have
	NotFor string `toml:"not_for,omitempty" since:"2"` // or must lack
}

// IsFor reports whether the units of a template are in the audience. The template is nil for a unit without one.
func (a Audience) IsFor(t *Template) bool {
	var keywords []string
	if t != nil {
		keywords = t.Keywords
	}
	isWanted := a.For == "" || slices.Contains(keywords, a.For)
	return isWanted && !slices.Contains(keywords, a.NotFor)
}

// IsEveryone reports whether the audience leaves no unit out.
func (a Audience) IsEveryone() bool { return a == Audience{} }

// IsKindApart reports whether the units of a template have other stats or groups than a unit without one.
func (p *Pack) IsKindApart(t *Template) bool {
	return t != nil && slices.ContainsFunc(t.Keywords, p.setsApart)
}

// setsApart reports whether any stat or group is for the keyword with an id, or is not for it.
func (p *Pack) setsApart(keyword string) bool {
	for a := range p.audiences {
		if a.For == keyword || a.NotFor == keyword {
			return true
		}
	}
	return false
}

// audiences yields the audience of each stat and each group.
func (p *Pack) audiences(yield func(*Audience) bool) {
	for i := range p.Stats {
		if !yield(&p.Stats[i].Audience) {
			return
		}
	}
	for i := range p.Groups {
		if !yield(&p.Groups[i].Audience) {
			return
		}
	}
}

// canMeet reports whether any one unit is in both of two audiences.
func (p *Pack) canMeet(a, b Audience) bool {
	inBoth := func(t Template) bool { return a.IsFor(&t) && b.IsFor(&t) }
	return a == b || inBoth(Template{}) || slices.ContainsFunc(p.Templates, inBoth)
}

func (in *inspection) audience(a Audience) {
	known(in, "for", "keyword", in.Keywords, a.For)
	known(in, "not_for", "keyword", in.Keywords, a.NotFor)
	in.require(a.For == "" || a.For != a.NotFor, "not_for", "it cannot be both for %q and not for it", a.For)
}

// withoutKinds returns a copy that lacks the keys which only tell kinds of unit apart, or only describe them.
func (p *Pack) withoutKinds() *Pack {
	bare := *p
	bare.Groups, bare.Templates = slices.Clone(p.Groups), slices.Clone(p.Templates)
	bare.Keywords = slices.DeleteFunc(slices.Clone(p.Keywords), func(k Keyword) bool {
		return !k.When.IsSet() && p.setsApart(k.ID)
	})
	for i := range bare.Groups {
		bare.Groups[i].Audience = Audience{}
	}
	for i := range bare.Templates {
		t := &bare.Templates[i]
		t.Keywords, t.Assumed, t.Aliases = nil, nil, nil // a keyword that does more is still in the pack's list
	}
	return &bare
}
