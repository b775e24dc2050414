package list

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"muster/rules/pack"
)

// spelling is a folded name, ready to be compared with many others.
type spelling struct {
	key     string
	length  int    // in letters
	letters uint64 // a bit for each letter that it has
}

func newSpelling(name string) spelling {
	s := spelling{key: fold(name)}
	s.length = utf8.RuneCountInString(s.key)
	for _, letter := range s.key {
		s.letters |= 1 << (letter % 64)
	}
	return s
}

// itemSpelling is a name that an unknown one may be a slip for.
type itemSpelling struct {
	spelling
	item   *pack.Item
	ending string // that the unknown name must have, as "Medum armour" must to be "Medium armour"
}

func (v *vocabulary) itemSpellings() (all []itemSpelling) {
	for item := range v.namedItems {
		if item.Own {
			continue
		}
		for _, name := range append([]string{item.Name}, item.Aliases...) {
			all = append(all, itemSpelling{spelling: newSpelling(name), item: item})
		}
		if g := item.Group; g.Single() {
			all = append(all, itemSpelling{newSpelling(item.Name + " " + g.Name), item, american(fold(g.Name))})
		}
	}
	return all
}

// nearest returns the item that an unknown name most resembles, or nil if none is like it at all.
func (v *vocabulary) nearest(name string) *pack.Item {
	const mostSought, longest = 1000, 60
	typed := newSpelling(name)
	best, sought := v.near[typed.key]
	if sought || len(v.near) >= mostSought || len(typed.key) > longest {
		return best
	}
	if v.spellings == nil {
		v.spellings = v.itemSpellings()
	}
	least := 0.5 // of the letters differ
	americanKey := american(typed.key)
	for _, known := range v.spellings {
		if !strings.HasSuffix(americanKey, known.ending) || typed.leastDistance(known.spelling) >= least {
			continue
		}
		d := typed.distance(known.spelling)
		if d < least {
			best, least = known.item, d
		}
	}
	v.near[typed.key] = best
	return best
}

// distance is the share of letters that differ. It is halved if one name begins or ends with the other.
func (s spelling) distance(other spelling) float64 {
	return s.share(other, levenshtein.ComputeDistance(s.key, other.key))
}

// leastDistance is a quick lower bound of distance: each letter that only one of the names has takes an edit.
func (s spelling) leastDistance(other spelling) float64 {
	onlyHere := bits.OnesCount64(s.letters &^ other.letters)
	onlyThere := bits.OnesCount64(other.letters &^ s.letters)
	return s.share(other, max(onlyHere, onlyThere, s.length-other.length, other.length-s.length))
}

func (s spelling) share(other spelling, edits int) float64 {
	share := float64(edits) / float64(max(1, s.length, other.length))
	short, long := s.key, other.key
	if len(short) > len(long) {
		short, long = long, short
	}
	if len(short) >= 4 && (strings.HasPrefix(long, short) || strings.HasSuffix(long, short)) {
		return share / 2
	}
	return share
}
