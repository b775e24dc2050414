package battle

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"muster/rules/pack"
)

// rulingKey begins the key of a move's answer that settles a ruling.
const rulingKey = "ruling."

// SpellRulings writes the rulings of a battle that has just been read from a file as its pack spells them, wherever
// they stand. It refuses an option that the pack does not have. It returns a warning for each unknown ruling.
func (g *Battle) SpellRulings(p *pack.Pack) (warnings []string, err error) {
	s := speller{pack: p, unknown: map[string]bool{}}
	s.spellAll(g.Rulings, "")
	for _, event := range g.Events {
		for _, entry := range event.entries() {
			s.spellAll(entry.Move.Answers, rulingKey)
			for i := range entry.Effects {
				if effect := &entry.Effects[i]; effect.Op == opRuling {
					effect.Key, effect.Text = s.spell(effect.Key, effect.Text)
				}
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(s.unknown)) {
		warnings = append(warnings, fmt.Sprintf("%s has no ruling %q, so that makes no difference.", p.Name, id))
	}
	return warnings, s.fault
}

type speller struct {
	pack    *pack.Pack
	unknown map[string]bool
	fault   error // the first
}

// spellAll spells those of some answers whose keys have a prefix, and then the id of a ruling.
func (s *speller) spellAll(answers map[string]string, prefix string) {
	for _, key := range slices.Sorted(maps.Keys(answers)) {
		id, isRuling := strings.CutPrefix(key, prefix)
		if isRuling {
			id, option := s.spell(id, answers[key])
			delete(answers, key)
			answers[prefix+id] = option
		}
	}
}

func (s *speller) spell(id, option string) (spelledID, spelledOption string) {
	ruling := s.pack.Ruling(id)
	if ruling == nil {
		s.unknown[id] = true
		return id, option
	}
	chosen, err := ruling.Option(option)
	if s.fault == nil {
		s.fault = err
	}
	return ruling.ID, chosen.ID
}
