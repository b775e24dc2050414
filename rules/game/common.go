package game

import (
	"strconv"
	"strings"
)

// KindTurn is the move that begins a turn. A referee may replace it.
const KindTurn = "turn"

const (
	kindNote    = "note"
	kindCounter = "counter"
	maxCount    = 9999
)

// commonRules are the moves of every game, whether or not it has a referee.
var commonRules = []Rule{
	{Kind: KindTurn, Label: "Next turn", When: InPlay, Judge: judgeTurn},
	{Kind: kindNote, Label: "Note", Judge: judgeNote},
	{Kind: kindCounter, Label: "Counter", When: hasCounters, Judge: judgeCounter},
	{Kind: "join", Label: "Add a unit", Judge: judgeJoin},
	{Kind: "end", Label: "End the game", When: InPlay, Judge: judgeEnd},
	{Kind: "resume", Label: "Play on", When: isOver, Judge: judgeResume},
	{Kind: "act", Label: "Other action", Scope: ByPiece, When: InPlay, Judge: judgeAct},
	{Kind: "out", Label: "Take out", Scope: OnPiece, When: isStanding, Judge: judgeOut},
	{Kind: "back", Label: "Bring back", Scope: OnPiece, When: isOut, Judge: judgeBack},
	{Kind: "amend", Label: "Fix details", Scope: OnPiece, Judge: judgeAmend},
}

// InPlay is the When of most rules: the game is on, and the piece is not out.
func InPlay(s *State, p *Piece) bool { return s.Result == nil && (p == nil || !p.Out) }

func isOver(s *State, _ *Piece) bool     { return s.Result != nil }
func isOut(_ *State, p *Piece) bool      { return p.Out }
func isStanding(_ *State, p *Piece) bool { return !p.Out }

func hasCounters(s *State, _ *Piece) bool {
	return len(s.Sides[0].Counters)+len(s.Sides[1].Counters) > 0
}

// Note returns the move that puts the players' own words in the log.
func Note(text string) Move { return Move{Kind: kindNote}.With("text", text) }

// Adjust returns the move that changes a side's counter by hand.
func Adjust(side int, counter string) Move {
	return Move{Kind: kindCounter}.With("side", strconv.Itoa(side)).With("counter", counter)
}

func judgeTurn(c *Call) {
	c.Do(NextTurn())
	c.Say("Turn %d begins.", c.State.Turn)
}

func judgeNote(c *Call) {
	text := c.text(Field{Kind: StoryField, Key: "text", Label: "Note"})
	c.Require(text != "", "Write the note.")
	c.Say("%s", text)
}

func judgeCounter(c *Call) {
	side := c.Side("side", "Side", 0)
	var options []Option
	for _, counter := range c.State.Sides[side].Counters {
		options = append(options, Option{counter.ID, counter.Name})
	}
	if len(options) == 0 {
		c.Require(false, "That side has no counters.")
		return
	}
	counter := *c.State.counter(side, c.Choose("counter", "Counter", options...))
	value := c.Number("value", "Now at", counter.Value, 0, maxCount)
	c.Require(value != counter.Value, "Change the number.")
	c.Do(Set(side, counter.ID, value))
	c.Say("%s: %s goes from %d to %d.", c.State.Sides[side].Name, counter.Name, counter.Value, value)
}

func judgeAct(c *Call) {
	what := c.Text("what", "Does what", "")
	c.Hint("Such as: climbs the tower, or fires at")
	others := append([]Option{{"", "No one"}}, pieceOptions(c.State.Standing(Other(c.Actor.Side)))...)
	if target := c.State.Piece(c.Choose("target", "To whom", others...)); target != nil && what != "" {
		what += " " + target.Name
	}
	c.Require(what != "", "Say what the unit does.")
	c.Say("%s %s", c.Actor.Name, fullStop(what))
}

func judgeOut(c *Call) {
	c.Do(TakeOut(c.Actor))
	c.Say("%s is out.", c.Actor.Name)
}

func judgeBack(c *Call) {
	c.Do(Effect{Op: opBack, Piece: c.Actor.ID})
	c.Say("%s is back in the game.", c.Actor.Name)
}

func judgeEnd(c *Call) {
	const draw, unfinished = "draw", "unfinished"
	answer := c.choose("winner", "Winner", "", append(c.sideOptions(), Option{draw, "A draw"}, Option{unfinished, "Unfinished"}))
	c.Require(answer != "", "Choose the result.")
	how := c.Text("how", "How it ended", "")

	result := Result{Winner: NoSide, Text: "A draw."}
	if side, err := strconv.Atoi(answer); err == nil {
		result = Result{Winner: side, Text: "Victory for " + fullStop(c.State.Sides[side].Name)}
	} else if answer == unfinished {
		result.Text = "Left unfinished."
	}
	c.Do(Effect{Op: opResult, Result: &result})
	c.Say("%s", result.Text)
	if how != "" {
		c.Say("%s", fullStop(how))
	}
}

func judgeResume(c *Call) {
	c.Do(Effect{Op: opResult})
	c.Say("The game goes on.")
}

func fullStop(text string) string {
	if strings.TrimRight(text, ".!?…") != text {
		return text
	}
	return text + "."
}
