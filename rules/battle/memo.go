package battle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Key names a value that a referee remembers between entries, and gives it a type.
// T is an int, a string, a []string of ids, or a struct whose pointer is a Record.
// Battles store the key's name and the value as text, so neither may change once it is released.
type Key[T any] string

// Record is a remembered value with several fields. It is stored as one word for each.
type Record interface {
	// Fields returns an *int, a *string or a Flag for each field, in the order that they are stored.
	// Flags come last, and a string has no spaces.
	Fields() []any
}

// Flag is a yes-or-no field of a Record. It is stored as its name if it is true, and otherwise left out.
type Flag struct {
	Name  string
	Value *bool
}

// For returns the key of one value in a family, such as that of one piece or of one side.
func (k Key[T]) For(owner any) Key[T] { return Key[T](fmt.Sprint(string(k), ".", owner)) }

// IsSet reports whether a value is remembered under the key.
func (k Key[T]) IsSet(s *State) bool { return s.memo[string(k)] != "" }

// Get returns the remembered value. Whatever is not set, or cannot be read, is zero.
func (k Key[T]) Get(s *State) T {
	var value T
	decodeMemo(s.memo[string(k)], &value)
	return value
}

// Lookup is Get, and also reports whether the key was ever given a value, even an empty one.
func (k Key[T]) Lookup(s *State) (T, bool) {
	_, found := s.memo[string(k)]
	return k.Get(s), found
}

// Set returns the effect that remembers a value.
func (k Key[T]) Set(value T) Effect {
	return Effect{Op: opMemo, Key: string(k), Text: encodeMemo(&value)}
}

// Clear returns the effect that forgets the value.
func (k Key[T]) Clear() Effect { return Effect{Op: opMemo, Key: string(k)} }

// SideKey is a Key for a side, which may be NoSide.
type SideKey string

// Get returns the remembered side, or NoSide if there is none or the battle has no such side.
func (k SideKey) Get(s *State) int {
	side := SideOf(Key[string](k).Get(s))
	if side >= len(s.Sides) {
		return NoSide
	}
	return side
}

// IsSet reports whether a side, or NoSide, is remembered under the key.
func (k SideKey) IsSet(s *State) bool { return Key[string](k).IsSet(s) }

// Set returns the effect that remembers a side.
func (k SideKey) Set(side int) Effect {
	if side == NoSide {
		return Key[string](k).Set("neither")
	}
	return Key[int](k).Set(side)
}

func encodeMemo(value any) string {
	switch v := value.(type) {
	case *int:
		return strconv.Itoa(*v)
	case *string:
		return *v
	case *[]string:
		return strings.Join(*v, " ")
	case Record:
		var words []string
		for _, field := range v.Fields() {
			flag, isFlag := field.(Flag)
			if !isFlag {
				words = append(words, encodeMemo(field))
			} else if *flag.Value {
				words = append(words, flag.Name)
			}
		}
		return strings.Join(words, " ")
	}
	panic(fmt.Sprintf("a referee cannot remember a %T", value))
}

func decodeMemo(text string, into any) {
	switch v := into.(type) {
	case *int:
		*v, _ = strconv.Atoi(text) // 0 if it is no number
	case *string:
		*v = text
	case *[]string:
		*v = strings.Fields(text)
	case Record:
		words := strings.Fields(text)
		for _, field := range v.Fields() {
			flag, isFlag := field.(Flag)
			if isFlag {
				*flag.Value = slices.Contains(words, flag.Name)
			} else if len(words) > 0 {
				decodeMemo(words[0], field)
				words = words[1:]
			}
		}
	default:
		panic(fmt.Sprintf("a referee cannot remember a %T", into))
	}
}
