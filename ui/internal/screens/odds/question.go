package odds

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/rules"
	"muster/rules/pack"
	"muster/ui/internal/widgets"
)

// question is all that the player has chosen. The window remembers it.
type question struct {
	Topic, Way    string
	System, Check string
	Facet         string
	Values        [2]values // of the check, and of the one beside it
	Texts         [2]string
	Swept         string // the name of a setting
	From, To      int
	X             [2]int // the range of a sweep of dice
	Warbands      [2]string
	Duel          values
}

// The topics, and the ways to look at the first two.
const (
	ofCheck, ofDice, ofForces = "Checks", "Dice", "Match-ups"
	alone, beside, swept      = "One", "Side by side", "Sweep"
)

var opening = question{Topic: ofCheck, Way: alone, Texts: [2]string{"2d6", "3d6kh2"}, X: [2]int{1, 6}}

// values holds the settings that the player has changed, by name. It is never changed in place.
type values map[string]string

func (v values) with(name, value string) values {
	changed := values{}
	maps.Copy(changed, v)
	changed[name] = value
	return changed
}

// setting is something about a check that the player can set: a parameter or a ruling.
type setting struct {
	rules.Param
	ruling  string // its id, if it is one
	options []widgets.Option
}

func knobsOf(settings rules.Settings, p *pack.Pack) (knobs []setting) {
	for _, param := range settings.Params {
		k := setting{Param: param}
		for _, id := range param.Options {
			k.options = append(k.options, widgets.Option{ID: id, Label: labelOf(id)})
		}
		knobs = append(knobs, k)
	}
	for _, r := range p.Rulings {
		if slices.Contains(settings.Rulings, r.ID) {
			k := setting{
				Param: rules.Param{Name: "ruling." + r.ID, Label: r.Name, Default: r.Options[0].ID}, ruling: r.ID,
			}
			for _, o := range r.Options {
				k.Options = append(k.Options, o.ID)
				k.options = append(k.options, widgets.Option{ID: o.ID, Label: cmp.Or(o.Name, o.ID)})
			}
			knobs = append(knobs, k)
		}
	}
	return knobs
}

func labelOf(id string) string {
	if at := slices.Index(rules.YesOrNo, id); at >= 0 {
		return [...]string{"No", "Yes"}[at]
	}
	return strings.ToUpper(id[:1]) + strings.ReplaceAll(id[1:], "-", " ")
}

// in returns the setting's value: the one that the player chose, or else its default.
func (k setting) in(v values) string {
	if k.Allows(v[k.Name]) {
		return v[k.Name]
	}
	return cmp.Or(k.Default, k.Sample)
}

func (k setting) hold(n int) int { return max(k.Min, min(k.Max, n)) }

// reading returns the setting's value as it is shown to the player.
func (k setting) reading(v values) string {
	if at := slices.Index(k.Options, k.in(v)); at >= 0 {
		return k.options[at].Label
	}
	return strings.Replace(k.in(v), "-", "−", 1)
}

// settle turns the player's settings into the arguments and the rulings that a check takes.
func settle(knobs []setting, v values, p *pack.Pack) (rules.Args, pack.Rulings) {
	args := rules.Args{}
	rulings, _ := p.Settle(nil) // only a choice can be wrong
	for _, k := range knobs {
		if k.ruling != "" {
			rulings[k.ruling] = k.in(v)
		} else {
			args[k.Name] = k.in(v)
		}
	}
	return args, rulings
}

// describe lists the names and values of the settings that pass a test.
func describe(knobs []setting, v values, test func(setting) bool) string {
	var parts []string
	for _, k := range knobs {
		if test(k) {
			parts = append(parts, k.Label+": "+k.reading(v))
		}
	}
	return strings.Join(parts, " · ")
}

// subject is the check that a question is about.
type subject struct {
	rules.Check
	pack  *pack.Pack
	knobs []setting
}

// subject returns the check that the question is about. If the chosen system or check is gone, it uses the first one.
func (q question) subject(systems rules.Systems) subject {
	system := systems.Get(q.System)
	if system.AllChecks() == nil {
		system = systems[0]
	}
	checks := system.AllChecks()
	check := checks[max(0, slices.IndexFunc(checks, func(c rules.Check) bool { return c.Name == q.Check }))]
	return subject{check, system.Pack, knobsOf(check.Settings, system.Pack)}
}

// swept returns the setting that a sweep varies.
func (s subject) swept(q question) setting {
	return s.knobs[max(0, slices.IndexFunc(s.knobs, func(k setting) bool { return k.Name == q.Swept }))]
}

// way returns how the check is to be shown: alone, side by side or as a sweep. A check with no settings is always shown
// alone.
func (s subject) way(q question) string {
	if s.knobs == nil {
		return alone
	}
	return q.Way
}

// turnTo changes the question to another check, with its default settings.
func (q *question) turnTo(systems rules.Systems, system, check string) {
	q.System, q.Check, q.Facet, q.Swept = system, check, "", ""
	s := q.subject(systems)
	q.Values = [2]values{nil, s.counterpart(nil)}
	s.centre(q)
}

// counterpart returns the settings to compare a check with at first. They are the same but for one change: another
// option of its last ruling or choice or, if it has none, one more of its first number.
func (s subject) counterpart(v values) values {
	for _, k := range slices.Backward(s.knobs) {
		if k.Options != nil {
			return v.with(k.Name, k.Options[(slices.Index(k.Options, k.in(v))+1)%len(k.Options)])
		}
	}
	if s.knobs == nil {
		return v
	}
	n, _ := strconv.Atoi(s.knobs[0].in(v)) // in has vouched for it
	return v.with(s.knobs[0].Name, strconv.Itoa(s.knobs[0].hold(n+1)))
}

// centre sets the range of a sweep around the present value of the setting that it varies.
func (s subject) centre(q *question) {
	if s.knobs != nil {
		k := s.swept(*q)
		n, _ := strconv.Atoi(k.in(q.Values[0])) // a setting with options has no range
		q.From, q.To = k.hold(n-3), k.hold(n+3)
	}
}
