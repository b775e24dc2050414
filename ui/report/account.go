package report

import (
	"fmt"
	"regexp"
	"strings"

	"muster/rules/battle"
)

// account groups the passages of a report into paragraphs.
type account struct {
	*narrator
	heading   string // that waits for something to go under it
	paragraph []sentence
	deeds     []deed // that end the paragraph so far
	length    int
	actor     *battle.Piece // of the latest line, if it had one
}

// The longer a paragraph is, the weaker the reason that is needed to end it. These are the lengths, in bytes.
const begun, longEnough, tooLong = 55, 200, 400

// breaks reports whether a line begins a new paragraph. As a paragraph grows, less is needed to end it: a line about
// the whole table or a long one, then a line of the other side's, and at last any line.
func (a *account) breaks(line battle.Line, actor *battle.Piece) bool {
	return a.length > begun && (actor == nil && line.Rolls == nil || len(line.Text) > longEnough) ||
		a.length > longEnough && actor != nil && a.actor != nil && actor.Side != a.actor.Side ||
		a.length > tooLong
}

func (a *account) add(p Passage) {
	if p.Heading != "" {
		a.flush()
		a.heading = p.Heading
	}
	if p.Shown() {
		a.text(p)
	}
	author := p.Author()
	for _, text := range paragraphs(author.Story) {
		a.flush()
		a.begin().prose([]sentence{{text: text}})
	}
	if figures := a.figures(author.Photos); figures != nil {
		a.flush()
		a.begin().photos(figures, false)
	}
}

func (a *account) text(p Passage) {
	if p.Stale() {
		a.warn("The game has changed since this was rewritten: “%s”", oneLine(p.Text()))
	}
	line := p.Line
	switch {
	case p.ID == battle.Opening:
		for _, text := range paragraphs(p.Text()) {
			a.begin().lede(text)
		}
	case p.ID == battle.Closing:
		result, rest, _ := strings.Cut(p.Text(), "\n")
		a.begin().verdict(result)
		for _, text := range paragraphs(rest) {
			a.w.prose([]sentence{{text: text}})
		}
	case p.Rewritten() && line.Text == "":
		a.flush()
		a.begin().note(p.Text())
	case p.Rewritten():
		a.entry(line, p.Text(), "")
	default:
		a.entry(line, line.Text, line.Note)
	}
}

func (a *account) entry(line battle.Line, text, note string) {
	actor := a.now.State.Piece(line.Move.Actor)
	if a.breaks(line, actor) {
		a.flush()
	}
	a.actor = actor
	s := sentence{rolls: line.Rolls, leaves: line.Leaves}
	if a.Battle.Narrative.Highlights {
		s.leaves = ""
	}
	own := text == line.Text // and not the author's
	if own && actor != nil {
		text = joinSentences(text, actor.Name)
	}
	texts := paragraphs(text)
	for i, text := range texts {
		if i < len(texts)-1 {
			a.say(sentence{text: text})
			a.flush()
		} else if what, plain := deedOf(actor, text); plain && own && s.details() == "" {
			a.deeds, a.length = append(a.deeds, deed{actor.Name, what, actor.Side}), a.length+len(text)
		} else {
			s.text = text
			a.say(s)
		}
	}
	if line.OpensTurn() && a.length > begun {
		a.flush()
	}
	if note != "" {
		a.flush()
		a.begin().note(note)
	}
	for _, w := range line.Warnings {
		if a.has(partWarnings) && !a.Battle.Narrative.Highlights {
			a.flush()
			a.begin().warning(w)
		}
	}
}

// deedOf returns what an actor does in a text, and whether the text is one simple sentence about that actor.
func deedOf(actor *battle.Piece, text string) (what string, plain bool) {
	if actor == nil {
		return "", false
	}
	what, named := strings.CutPrefix(text, actor.Name+" ")
	what, ended := strings.CutSuffix(what, ".")
	return what, named && ended && !strings.ContainsAny(what, ".!?\n") && !strings.HasPrefix(what, "is ")
}

func (a *account) say(s sentence) {
	a.settle()
	a.paragraph, a.length = append(a.paragraph, s), a.length+len(s.text)
}

func (a *account) settle() {
	if a.deeds != nil {
		a.paragraph, a.deeds = append(a.paragraph, sentence{text: retell(a.deeds)}), nil
	}
}

func (a *account) flush() {
	a.settle()
	if a.paragraph != nil {
		a.begin().prose(a.paragraph)
	}
	a.paragraph, a.length = nil, 0
}

// begin returns the writer, once any heading that was waiting is written.
func (a *account) begin() writer {
	if a.heading != "" {
		a.w.heading(2, a.heading)
		a.heading = ""
	}
	return a.w
}

func (t *telling) figures(photos []battle.Captioned) (figures []figure) {
	for _, c := range photos {
		if p := t.album.Get(c.Photo); p != nil {
			figures = append(figures, figure{p, strings.TrimSpace(c.Caption)})
		} else {
			t.warn("A photo is missing, and is left out: “%s”", oneLine(c.Caption))
		}
	}
	return figures
}

func (t *telling) warn(format string, args ...any) {
	t.warnings = append(t.warnings, fmt.Sprintf(format, args...))
}

var blankLine = regexp.MustCompile(`\n\s*\n`)

func paragraphs(text string) []string {
	text = strings.TrimSpace(text)
	if text == "" {
		return nil
	}
	return blankLine.Split(text, -1)
}
