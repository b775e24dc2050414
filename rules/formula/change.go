package formula

// Change is an order such as "take 1 from target's Wounds", "add boosts to Distance" or "set Pinned to yes".
// Whoever made the Scope carries it out.
type Change struct {
	Verb   Verb
	Owners []Ref // the things that own what is changed, the outermost first
	Name   *Name
	Amount *Formula // which may have dice
}

// Verb says what a Change does with its amount.
type Verb string

// The verbs.
const (
	Add  Verb = "add"
	Take Verb = "take"
	Set  Verb = "set"
)

// CompileChange reads a Change. Its error is an *Error.
func CompileChange(text string, scope *Scope) (*Change, error) {
	p := newParser(text, scope)
	p.diceAllowed = true
	c := &Change{Verb: Verb(p.peek().text)}
	switch {
	case p.takeWords("add"):
		c.Amount = p.formula(Number)
		p.require("to", "add 1 to Distance")
		p.takeSubject(c)
	case p.takeWords("take"):
		c.Amount = p.formula(Number)
		p.require("from", "take 1 from target's Wounds")
		p.takeSubject(c)
	case p.takeWords("set"):
		p.takeSubject(c)
		p.require("to", "set Pinned to yes")
		c.Amount = p.formula(Number)
	default:
		p.fail(0, "this must begin with add, take or set, as in: take 1 from target's Wounds")
	}
	p.end()
	if p.fault != nil {
		return nil, p.fault
	}
	return c, nil
}

func (p *parser) require(word, example string) {
	if !p.takeWords(word) {
		p.fail(p.peek().at, "%q must come here, as in: %s", word, example)
	}
}

func (p *parser) takeSubject(c *Change) {
	start := p.peek()
	path := p.takePath()
	c.Owners, c.Name = path.owners, path.name
	switch {
	case c.Name == nil:
	case !c.Name.Settable:
		p.fail(start.at, "%s cannot be changed in a game; a counter or a marker can", c.Name.Text)
	case c.Name.Kind == YesNo && c.Verb != Set:
		p.fail(start.at, "%s is yes or no; write: set %s to yes", c.Name.Text, p.text[start.at:p.takenTo()])
	}
}
