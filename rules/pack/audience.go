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
