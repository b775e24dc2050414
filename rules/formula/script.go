package formula

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"slices"

	"muster/rules/dice"
)

// Script is formulas that are worked out in order, each of which can name those before it.
// Once it is built, it is safe for concurrent use.
type Script struct {
	scope *Scope
	steps []*step
	kept  []bool // for each step, whether its value is wanted at the end
}

// Step describes one formula of a Script.
type Step struct {
	Name    string
	Label   string // what players call it
	Formula string
	Result  bool // its value is wanted at the end. Dice are then added up
	// Asked, if it is not empty, makes the step a choice of yes or no, which is put to the players whenever this
	// condition holds. The Formula is then what is proposed, and what the odds assume.
	Asked string
	Words []string // if set, the words that it can give, in order
}

type step struct {
	Step
	index    int
	formula  *Formula
	asked    *Formula
	pool     *pool // set if the step is dice that are read by later steps
	lastUser int   // the index of the last step that needs this one
}

// NewScript returns a script with no steps, whose formulas can use the names of a scope.
func NewScript(scope *Scope) *Script { return &Script{scope: NewScope(scope)} }

// Scope returns the names that the next step can use.
func (s *Script) Scope() *Scope { return s.scope }

// Add compiles a step, and adds it to the end. Its error is an *Error. The step is then left out.
func (s *Script) Add(described Step) error {
	next := &step{Step: described, index: len(s.steps), lastUser: len(s.steps)}
	if s.scope.byKey[keyOf(next.Name)] != nil {
		return &Error{Reason: fmt.Sprintf("an earlier step is also called %s", next.Name)}
	}
	if err := next.compile(s.scope); err != nil {
		return err
	}
	for _, f := range []*Formula{next.formula, next.asked} {
		for _, m := range f.allMentions() {
			if m.step != nil {
				m.step.lastUser = next.index
			}
		}
	}
	s.steps, s.kept = append(s.steps, next), append(s.kept, next.Result)
	named := next.asName()
	s.scope.Add(Name{Text: next.Name, About: next.Label, Kind: named.kind, Words: named.words, step: next})
	return nil
}

func (f *Formula) allMentions() []mention {
	if f == nil {
		return nil
	}
	return f.mentions
}

func (s *step) compile(scope *Scope) error {
	if s.Asked != "" {
		return s.compileChoice(scope)
	}
	p := newParser(s.Formula, scope)
	p.diceAllowed = true
	p.takeSign("=")
	root := p.expression()
	p.end()
	switch {
	case root.kind != handful:
	case s.Result || root.pool.step != nil:
		root = p.number(root)
	default:
		s.pool, root.pool.step = root.pool, s
	}
	if s.Words != nil {
		root = p.oneOf(root, s.Words)
	}
	if p.fault != nil {
		return p.fault
	}
	s.formula = &Formula{text: s.Formula, root: root, mentions: p.mentions, rolls: p.rolls > 0}
	return nil
}

func (s *step) compileChoice(scope *Scope) (err error) {
	s.asked, err = Compile(s.Asked, scope, Options{Want: YesNo})
	if err != nil {
		return err
	}
	s.formula, err = Compile(s.Formula, scope, Options{Want: YesNo})
	return err
}

// oneOf holds an expr to a list of words, which then gives their order.
func (p *parser) oneOf(e expr, words []string) expr {
	if e.kind != Word {
		return p.fail(e.at, "it has a list of words, and gives %s", e.kind)
	}
	for _, word := range e.words {
		if !slices.Contains(words, word) {
			return p.fail(e.at, "it can give '%s', which is not among its words%s", word, DidYouMean(word, words))
		}
	}
	e.words = words
	return e
}

// asName returns what the step's name stands for in later steps.
func (s *step) asName() expr {
	if s.pool != nil {
		return expr{kind: handful, pool: s.pool}
	}
	root := s.formula.root
	return expr{kind: root.kind, words: root.words, eval: func(r *run) Value { return r.values[s.index] }}
}

// Mentions yields what each name in the script's formulas refers to.
func (s *Script) Mentions(yield func(Ref) bool) {
	for _, step := range s.steps {
		for _, m := range slices.Concat(step.formula.allMentions(), step.asked.allMentions()) {
			if !yield(m.ref) {
				return
			}
		}
	}
}

// Outline describes a step that has been compiled.
type Outline struct {
	Kind  Kind // Number, YesNo or Word; for dice, none of those
	Words []string
	Rolls bool
}

// Outline describes the step at an index.
func (s *Script) Outline(index int) Outline {
	f := s.steps[index].formula
	return Outline{f.root.kind, f.root.words, f.rolls}
}

// IsValue reports whether the step comes to one value, and is not dice that later steps read.
func (o Outline) IsValue() bool { return o.Kind != handful }

func (s *step) run(r *run) {
	switch {
	case s.pool != nil:
		r.tallies[s.index] = s.pool.roll(r)
	case s.asked != nil && !s.asked.root.eval(r).IsYes():
		r.values[s.index] = Value{}
	default:
		r.values[s.index] = s.formula.root.eval(r)
	}
}

// Results is the values of the steps that are a script's results. It is comparable, as odds need it to be.
type Results struct {
	packed string
	fault  string
}

// Err returns what went wrong in the script, if anything did.
func (res Results) Err() error {
	if res.fault == "" {
		return nil
	}
	return &Error{Reason: res.fault}
}

// Keeping returns the script with other steps as its results, by their names.
func (s *Script) Keeping(names []string) *Script {
	other := &Script{scope: s.scope, steps: s.steps}
	for _, step := range s.steps {
		other.kept = append(other.kept, slices.Contains(names, step.Name))
	}
	return other
}

// Values unpacks results. It returns a value for each step, which is 0 unless the step is a result.
func (s *Script) Values(res Results) []Value {
	r := s.newRun(nil)
	if res.fault == "" {
		s.unpack(r, len(s.steps), res)
	}
	return r.values
}

func (s *Script) newRun(env Env) *run {
	return &run{env: env, values: make([]Value, len(s.steps)), tallies: make([]tally, len(s.steps))}
}

// Run goes through the script, and returns a value for each step. After a failure, they are all 0.
func (s *Script) Run(env Env, source dice.Source) []Value {
	r := s.newRun(env)
	r.source = source
	for _, step := range s.steps {
		step.run(r)
	}
	if r.err != nil {
		clear(r.values)
	}
	return r.values
}

// Bind returns the script's roll, with the values of an Env. The roll is not safe for concurrent use.
//
// Under a Reckoner, the odds are worked out a roll at a time. Between rolls, only what later steps need is kept, so
// that the many ways to come to the same hits count as one.
func (s *Script) Bind(env Env) func(dice.Source) Results {
	b := &binding{Script: s, run: s.newRun(env)}
	return stage{b, len(s.steps)}.Roll
}

type binding struct {
	*Script
	run    *run
	first  int        // the step that it begins at
	start  Results    // what the steps before that came to
	loaded checkpoint // that the run has now
	spare  []byte     // room to pack in
}

// checkpoint is what a script has come to before one of its steps.
type checkpoint struct {
	step    int // counted from 1
	results Results
}

// stage is a script up to some step.
type stage struct {
	*binding
	end int
}

// Roll implements dice.Stage.
func (st stage) Roll(source dice.Source) Results {
	from := max(st.first, st.end-1)
	for from > st.first && !st.steps[from].formula.rolls {
		from--
	}
	before := st.start
	if from > st.first {
		before = dice.Play(source, stage{st.binding, from})
	}
	if before.fault != "" {
		return before
	}
	r := st.run
	r.source, r.err = source, nil
	if st.loaded != (checkpoint{from + 1, before}) {
		st.loaded, r.latest = checkpoint{from + 1, before}, prepared{}
		st.unpack(r, from, before)
	}
	for _, s := range st.steps[from:st.end] {
		s.run(r)
		if r.err != nil {
			return s.failed(r.err)
		}
	}
	st.spare = st.pack(st.spare[:0], r, st.end)
	return Results{packed: string(st.spare)}
}

func (s *step) failed(err error) Results {
	return Results{fault: cmp.Or(s.Label, s.Name) + ": " + err.Error()}
}

// neededFrom reports whether a step's value is needed by a step at or after an index, or at the end.
func (s *Script) neededFrom(step *step, index int) bool {
	return s.kept[step.index] || step.lastUser >= index
}

// pack appends what the steps before an index came to, as far as it is still needed.
func (s *Script) pack(bytes []byte, r *run, index int) []byte {
	for _, step := range s.steps[:index] {
		if !s.neededFrom(step, index) {
			continue
		}
		value := r.values[step.index]
		text := value.word
		if step.pool == nil {
			bytes = binary.AppendVarint(binary.AppendVarint(bytes, value.above), value.below)
		} else {
			text = r.tallies[step.index].faces
			for _, figure := range r.tallies[step.index].figures {
				bytes = binary.AppendVarint(bytes, int64(figure))
			}
		}
		bytes = append(binary.AppendVarint(bytes, int64(len(text))), text...)
	}
	return bytes
}

func (s *Script) unpack(r *run, index int, res Results) {
	rest := res.packed
	number := func() int64 {
		n, length := binary.Varint([]byte(rest[:min(len(rest), binary.MaxVarintLen64)]))
		rest = rest[length:]
		return n
	}
	text := func() string {
		length := number()
		text := rest[:length]
		rest = rest[length:]
		return text
	}
	for _, step := range s.steps[:index] {
		switch {
		case !s.neededFrom(step, index):
		case step.pool == nil:
			r.values[step.index] = Value{above: number(), below: number(), word: text()}
		default:
			t := &r.tallies[step.index]
			for i := range t.figures {
				t.figures[i] = int32(number())
			}
			t.faces = text()
		}
	}
}
