package catalogue

// Query says what is counted, and where.
type Query struct {
	Field string // Selections, Forces, the id of a cost type, or that id after LimitOf
	Scope string // one of the scopes below, or the id of something that encloses the subject
	Child string // what to count: Any, a type such as model, or an id. A constraint counts its own entry
	Value float64

	Percent         bool // the Value is a percentage of all that is in the scope
	Shared          bool // an entry counts by whichever link it was chosen
	ChildSelections bool
	ChildForces     bool
}

// The fields of a query, besides costs, and the Child that matches everything.
const (
	Selections = "selections"
	Forces     = "forces"
	LimitOf    = "limit::"
	Any        = "any"
)

// The scopes that have names. The last five are New Recruit's.
const (
	InSelf             = "self"
	InParent           = "parent"
	InAncestor         = "ancestor"
	InForce            = "force"
	InRoster           = "roster"
	InPrimaryCategory  = "primary-category"
	InPrimaryCatalogue = "primary-catalogue"
	InRootEntry        = "root-entry"
	InUnit             = "unit"
	InModel            = "model"
	InUpgrade          = "upgrade"
	InModelOrUnit      = "model-or-unit"
)

// Constraint is a least or a most on how many of its entry there are, or on what they cost.
type Constraint struct {
	Query
	ID        string
	Owner     string // the id of the entry or the link that declares it
	IsMax     bool
	Automatic bool // the builder adds and removes choices to keep to it
	Negative  bool // a bound of -1 is meant as it stands, and not as no bound
}

// Test is what a Condition asks.
type Test string

// The tests. A group of conditions has one of the last three.
const (
	AtLeast       Test = "atLeast"
	AtMost        Test = "atMost"
	EqualTo       Test = "equalTo"
	NotEqualTo    Test = "notEqualTo"
	GreaterThan   Test = "greaterThan"
	LessThan      Test = "lessThan"
	InstanceOf    Test = "instanceOf"
	NotInstanceOf Test = "notInstanceOf"
	Always        Test = "always"
	Never         Test = "never"
	And           Test = "and"
	Or            Test = "or"
	Not           Test = "not"
)

var tests = []Test{
	AtLeast, AtMost, EqualTo, NotEqualTo, GreaterThan, LessThan, InstanceOf, NotInstanceOf, Always, Never, And, Or, Not,
}

// Condition is a test of a query, or of some other Conditions.
type Condition struct {
	Query
	Test       Test
	Conditions []Condition
}

// Repeat has a modifier applied so many Times for each Value that its query counts.
type Repeat struct {
	Query
	Times   float64
	RoundUp bool
}

// Operation is what a Modifier does to its field.
type Operation string

// The operations.
const (
	Set          Operation = "set"
	Increment    Operation = "increment"
	Decrement    Operation = "decrement"
	Multiply     Operation = "multiply"
	Divide       Operation = "divide"
	Modulo       Operation = "modulo"
	Power        Operation = "power"
	Floor        Operation = "floor" // raises a number to at least the value
	Ceil         Operation = "ceil"  // lowers a number to at most the value
	Append       Operation = "append"
	Prepend      Operation = "prepend"
	Replace      Operation = "replace"
	Add          Operation = "add"
	Remove       Operation = "remove"
	SetPrimary   Operation = "set-primary"
	UnsetPrimary Operation = "unset-primary"
)

var operations = []Operation{
	Set, Increment, Decrement, Multiply, Divide, Modulo, Power, Floor, Ceil,
	Append, Prepend, Replace, Add, Remove, SetPrimary, UnsetPrimary,
}

// The fields of a modifier that are words.
const (
	NameField          = "name"
	AnnotationField    = "annotation" // written in brackets after the name
	DescriptionField   = "description"
	PageField          = "page"
	HiddenField        = "hidden"
	CategoryField      = "category"
	DefaultField       = "defaultSelectionEntryId"
	DefaultAmountField = "defaultAmount"
	ErrorField         = "error" // a message for the player
	WarningField       = "warning"
)

// Modifier changes one field of an entry or an info, while its conditions hold.
type Modifier struct {
	Operation Operation
	Field     string // one of those words, or the id of a cost type, a constraint or a characteristic's type
	Value     string
	Number    float64 // the Value, if IsNumber
	IsNumber  bool

	Join     string // what goes between a text and that which is appended or prepended to it
	Old      string // the text to replace
	Position int    // which of the numbers in a text to change, from 1, or from -1 at the end; 0 for all

	When
	Reach *Reach // nil if it changes its own entry or info
}

// When says whether a modifier applies, and how many times.
type When struct {
	Conditions []Condition // all must hold
	Repeats    []Repeat
	Within     *When // that of the group that it is in
	Unknown    bool  // some part of it is not understood, so it never applies
}

// Reach says which selections a modifier changes, where those are not its own. It is New Recruit's.
type Reach struct {
	Scope     string // where to start
	Self      bool   // that selection itself
	Children  bool
	Recursive bool
	Forces    bool   // the forces within it too
	Only      string // the id that a selection must have, or that of a category

	Info     InfoKind // set if it changes their profiles or rules, and not themselves
	TypeName string   // of those profiles; empty for all
}
