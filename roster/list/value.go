package list

import (
	"slices"
	"strconv"
	"strings"

	"muster/rules/pack"
)

// This file reads items that have a value or an option, and stats that are written as labels or with a sign.

func takesValue(item *pack.Item) bool { return item.HasValue() || len(item.Options) > 0 }

// valuedAt reads an item with its value or its option: "Warded (2)", "Warded 2", "Shield: Front" or "Front Shield".
func (v *vocabulary) valuedAt(t tokens) (found piece, size int) {
	if !v.hasValues {
		return found, 0
	}
	v.items.opening(t, func(items []*pack.Item, name int) bool {
		for _, item := range items {
			if value, n := v.itemValueAt(item, t[name:]); n > 0 {
				found, size = piece{items: []*pack.Item{item}, written: t[:name+n].String(), value: value}, name+n
			}
		}
		return false
	})
	if size > 0 || t.at(0).kind != word {
		return found, size
	}
	items, name := v.wholeItemAt(t[1:])
	for _, item := range items {
		if option := optionCalled(item, t[0].text); option != "" {
			return piece{items: []*pack.Item{item}, written: t[:1+name].String(), value: option}, 1 + name
		}
	}
	return found, 0
}

// itemValueAt reads what follows the name of an item. In brackets it may be a value that the item cannot have.
func (v *vocabulary) itemValueAt(item *pack.Item, t tokens) (value string, size int) {
	const longestOption = 4 // words
	if !takesValue(item) {
		return "", 0
	}
	if inside, n := t.bracket(); n > 0 {
		_, isNumber := pack.Number(inside.name())
		isOther := item.HasValue() && !isNumber || !item.HasValue() && (v.isRemark(inside) || v.hasKnown(inside))
		if value := valueOf(item, inside.name()); value != "" || len(inside) == 0 || isOther {
			return value, n * min(1, len(value))
		}
		return inside.name(), n
	}
	start := 0
	if t.at(0).is(":", "=") {
		start++
	}
	for stop := min(len(t), start+longestOption); stop > start; stop-- {
		if value := valueOf(item, t[start:stop].String()); value != "" && t[start].kind == word && v.ends(t[stop:]) &&
			t[stop-1].kind == word {
			return value, stop
		}
	}
	return "", 0
}

// valueOf returns the value or the option of an item that a text is, or "".
func valueOf(item *pack.Item, text string) string {
	if number, isNumber := pack.Number(text); isNumber && item.HasValue() {
		return strconv.Itoa(number)
	}
	return optionCalled(item, text)
}

func optionCalled(item *pack.Item, text string) string {
	at := slices.IndexFunc(item.Options, func(option string) bool { return pack.SameWords(option, text) })
	if at < 0 {
		return ""
	}
	return item.Options[at]
}

// valueText writes the brackets after an item that has a value or an option.
func (w *speller) valueText(value string) string {
	if value == "" {
		return ""
	}
	if !w.plain(value) {
		value = quote(value)
	}
	return " (" + value + ")"
}

// writtenAt reads a value of a stat that is one of its labels, such as 2d8 or None, or that has a + before it.
func writtenAt(s *pack.Stat, t tokens) (value, size int) {
	const longestLabel = 4 // words and marks
	for size = min(len(t), longestLabel); size > 0 && len(s.Labels) > 0; size-- {
		if n, isLabel := s.ReadLabel(strings.TrimSuffix(t[:size].String(), ".")); isLabel {
			return n, size
		}
	}
	if s.Signed && t.at(0).is("+") && t.at(1).kind == word {
		if n, isNumber := readStat(s, strings.TrimRight(t[1].text, ".*")); isNumber {
			return n, 2
		}
	}
	return 0, 0
}

// writtenRunAt reads all the main stats, parted by slashes, in a game that has labels or signs: 5/2d8/+1/None.
func (v *vocabulary) writtenRunAt(t tokens) (run []setting, size int) {
	if !v.hasLabels || len(v.main) < 2 {
		return nil, 0
	}
	for i, s := range v.main {
		if i > 0 && !t.at(size).is("/") {
			return nil, 0
		}
		size += min(i, 1)
		value, n := writtenAt(s, t[size:])
		if plain, isPlain := readStat(s, t.at(size).text); n == 0 && isPlain {
			value, n = plain, 1
		}
		if n == 0 {
			return nil, 0
		}
		run, size = append(run, setting{s, strconv.Itoa(value)}), size+n
	}
	return run, size
}
