package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"muster/rules"
	"muster/rules/dice"
	"muster/rules/pack"
)

type rollCmd struct {
	System string   `arg:"" help:"The game, such as rogue-planet."`
	Check  string   `arg:"" help:"The check, such as skill."`
	Args   []string `arg:"" optional:"" name:"key=value" help:"The check's parameters."`
	Dice   *string  `help:"The faces rolled, in the check's order. Without them Muster rolls." placeholder:"3,6,3"`
	Ruling []string `help:"A ruling other than the default." placeholder:"name=value"`
	JSON   bool     `help:"Print JSON."`
}

func (c rollCmd) Run(e *env) error {
	check, args, rulings, err := c.bind(e.systems())
	if err != nil {
		return err
	}
	var outcome rules.Outcome
	var faces []int
	if c.Dice == nil {
		source := dice.NewRandom(rand.Uint64())
		outcome = check.Roll(args, rulings, source)
		faces = dice.Values(source.Faces())
	} else {
		faces, err = parseFaces(*c.Dice)
		if err != nil {
			return err
		}
		source := dice.NewTyped(faces)
		outcome = check.Roll(args, rulings, source)
		if err := source.Err(); err != nil {
			return err
		}
	}
	if err := rules.Fault(outcome); err != nil {
		return err
	}
	if c.JSON {
		return e.printJSON(rollJSON{faces, outcome})
	}
	_, err = fmt.Fprintf(e.out, "%s: %s\n", cmp.Or(strings.Trim(fmt.Sprint(faces), "[]"), "no dice"), outcome)
	return err
}

// bind returns the check, with its parameters and rulings settled.
func (c rollCmd) bind(systems rules.Systems) (check rules.Check, args rules.Args, rulings pack.Rulings, err error) {
	system, err := systems.Find(c.System)
	if err == nil {
		check, err = system.Check(c.Check)
	}
	if err == nil {
		args, err = parsePairs(c.Args, check.Bind)
	}
	if err == nil {
		rulings, err = parsePairs(c.Ruling, system.Pack.Settle)
	}
	return check, args, rulings, err
}

// parsePairs reads words of the form name=value, and hands them to settle.
func parsePairs[In ~map[string]string, Out any](words []string, settle func(In) (Out, error)) (none Out, err error) {
	pairs := In{}
	for _, word := range words {
		name, value, ok := strings.Cut(strings.ToLower(word), "=")
		if !ok {
			return none, fmt.Errorf("%q is not of the form name=value", word)
		}
		if _, twice := pairs[name]; twice {
			return none, fmt.Errorf("%s is given twice", name)
		}
		pairs[name] = value
	}
	return settle(pairs)
}

func parseFaces(text string) ([]int, error) {
	faces := []int{}
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, fmt.Errorf("--dice takes whole numbers such as 3,6,3, and not %q", word)
		}
		faces = append(faces, face)
	}
	return faces, nil
}

// rollJSON is one object with the dice, and then the outcome's own fields.
type rollJSON struct {
	dice    []int
	outcome rules.Outcome
}

func (r rollJSON) MarshalJSON() ([]byte, error) {
	fields, err := json.Marshal(r.outcome)
	if err != nil {
		return nil, err
	}
	faces, err := json.Marshal(r.dice)
	return fmt.Appendf(nil, `{"dice":%s,%s`, faces, fields[1:]), err
}
