package campaigns

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"muster/roster/campaign"
	"muster/rules/dice"
	"muster/rules/english"
	"muster/rules/pack"
	"muster/ui/internal/shell"
	"muster/ui/internal/widgets"
)

// steps guides a warband through what follows a game, one task at a time.
type steps struct {
	page    *page
	after   *campaign.Aftermath // nil if the warband has nothing left to do
	tasks   []campaign.Task     // that are due; the first is in hand
	verdict campaign.Verdict    // of that task, so far

	view                    *fyne.Container
	heading, prompt, latest *widgets.Text
	fault                   *widgets.Text
	past, current, coming   *widgets.Text
	dice                    *widgets.Entry
	options                 *widgets.Choices
	rolling                 *fyne.Container
	proceed                 *widgets.Chip
	overrule, finish        *widget.Button
}

func newSteps(p *page) *steps {
	s := &steps{page: p, heading: widgets.Heading("").Clipped()}
	s.past, s.coming = widgets.Quiet(""), widgets.Quiet("").Clipped()
	s.current = widgets.NewText("").Bold().In(theme.ColorNamePrimary)
	s.prompt = widgets.NewText("").Bold().Wrapped()
	s.latest, s.fault = widgets.Caption("").Wrapped(), widgets.Warning("")
	s.dice = widgets.NewEntry("Dice", nil)
	s.dice.Draft = true
	s.dice.OnSubmitted = s.enterDice
	s.options = widgets.NewChoices(func(id string) {
		row, _ := strconv.Atoi(id) // it was made from one
		s.answer(campaign.Answer{Row: row})
	})
	s.rolling = container.NewHBox(widgets.Wide(80, s.dice),
		widget.NewButton("Roll", s.roll), widget.NewButton("Roll all", s.rollAll))
	s.proceed = widgets.NewChip("Continue", "", func() { s.take(s.verdict) }) // a chip, as that answers Enter
	s.proceed.Selected = true
	s.overrule = widgets.WithMenu(widgets.Subtle("Overrule", nil, nil), s.overruleMenu)
	s.finish = widgets.Primary("Done", theme.ConfirmIcon(), s.close)
	controls := container.NewHBox(s.rolling, s.proceed, s.overrule, s.finish)
	progress := widgets.Line(container.NewHBox(s.past, s.current), s.coming, nil)
	s.view = widgets.Well(widgets.Column(widgets.Near, s.heading, progress,
		widgets.Line(nil, widgets.Middle(s.prompt), widgets.Middle(controls)), s.options.Row, s.fault, s.latest))
	return s
}

func (s *steps) show(w *campaign.Warband) {
	was := s.after
	s.after = s.page.Unfinished(w.ID)
	widgets.SetVisible(s.view, s.after != nil)
	if s.after == nil {
		return
	}
	var step *pack.CampaignStep
	step, s.tasks = s.after.Due()
	if step != nil && was != s.after {
		s.verdict = s.after.Judge(s.tasks[0], nil)
		s.dice.Put("")
	}
	s.heading.Set("After " + s.after.Game.Name)
	s.showProgress(step)
	s.latest.SetOrHide(latestOf(s.after.Entries))
	s.showTask()
}

// showProgress lists the steps around the one that is due. It leaves out an earlier one that came to nothing.
func (s *steps) showProgress(due *pack.CampaignStep) {
	const arrow, longest = " › ", 48
	all := s.page.Pack.Campaign.Steps
	at := slices.IndexFunc(all, func(step pack.CampaignStep) bool { return due != nil && step.ID == due.ID })
	past, current, coming := "", "Trade", ""
	if at < 0 {
		at = len(all)
	}
	for i, step := range all {
		wasTaken := slices.ContainsFunc(s.after.Entries, func(e campaign.Noted) bool { return e.Step == step.ID })
		switch {
		case i == at:
			current = step.Name
		case i > at:
			coming += arrow + step.Name
		case wasTaken:
			past += step.Name + arrow
		}
	}
	if due != nil {
		coming += arrow + "Trade"
	}
	s.past.SetOrHide(widgets.Squeeze(strings.TrimSpace(past), longest))
	s.current.Set(widgets.Shorten(current, longest/2))
	s.coming.Set(strings.TrimSpace(coming))
}

// latestOf returns the text of the last entry that needed an answer, and of those that followed from it.
func latestOf(entries []campaign.Noted) string {
	const most = 4
	from := len(entries)
	for from > 0 && (from == len(entries) || entries[from].Step != "" && len(entries[from].Answers) == 0) {
		from--
	}
	var texts []string
	for _, e := range entries[from:] {
		texts = append(texts, e.Text)
	}
	if len(texts) > most {
		texts = append(texts[:most-1], fmt.Sprintf("%d more are under History.", len(texts)-most+1))
	}
	return strings.Join(texts, " ")
}

func (s *steps) showTask() {
	isDue, wants := len(s.tasks) > 0, s.verdict.Wants
	wantsDice := isDue && wants != nil && len(wants.Dice) > 0
	wantsChoice := isDue && wants != nil && !wantsDice
	widgets.SetVisible(s.rolling, wantsDice)
	widgets.SetVisible(s.options.Row, wantsChoice)
	widgets.SetVisible(s.proceed, isDue && s.verdict.IsSettled())
	widgets.SetVisible(s.overrule, isDue)
	widgets.SetVisible(s.finish, !isDue)
	s.fault.SetOrHide("")
	if isDue && s.verdict.Fault != nil {
		s.fault.SetOrHide(shell.Sentence(s.verdict.Fault))
	}
	if wantsChoice {
		var options []widgets.Option
		for _, option := range wants.Options {
			options = append(options, widgets.Option{ID: strconv.Itoa(option.Row), Label: option.Text})
		}
		s.options.Show(options)
	}
	s.prompt.Set(s.question())
}

func (s *steps) question() string {
	wants := s.verdict.Wants
	switch {
	case len(s.tasks) == 0 && len(s.page.Pack.Campaign.Steps) == 0:
		return s.byHand()
	case len(s.tasks) == 0:
		return "Hire, sell and buy, or spend experience."
	case wants == nil:
		return s.verdict.Text
	}
	hasBegun := len(s.verdict.Answers) > 0 || strings.HasSuffix(s.verdict.Text, ".")
	switch {
	case len(wants.Dice) == 0:
		return english.FullStop(s.verdict.Text) + " Choose: " + wants.Name + "."
	case hasBegun:
		return s.verdict.Text + " Roll " + wants.Roll + ": " + wants.Name + "."
	}
	return s.verdict.Text + " rolls " + wants.Roll + ": " + wants.Name + "."
}

// byHand says what to do in a game that has no steps of its own.
func (s *steps) byHand() string {
	var out []string
	for _, part := range s.after.Side.Parts {
		if v := s.page.Warband(s.page.chosen).Model(part.Model); v != nil && part.Out {
			out = append(out, v.Name)
		}
	}
	const advice = "Click a model to enter an injury or an advance."
	if out == nil {
		return advice
	}
	return "Out: " + widgets.Shorten(english.Listed(out), 100) + ". " + advice
}

// focus gives the keyboard to whatever comes next.
func (s *steps) focus() {
	canvas := s.page.shell.Window.Canvas()
	switch {
	case s.after != nil && s.rolling.Visible():
		canvas.Focus(s.dice)
	case s.after != nil && s.proceed.Visible():
		canvas.Focus(s.proceed)
	default:
		canvas.Unfocus()
	}
}

// enterDice takes the faces that were typed. With none, Muster rolls them.
func (s *steps) enterDice(typed string) {
	faces, err := readFaces(typed)
	switch {
	case err != nil:
		s.fault.SetOrHide(shell.Sentence(err))
		widgets.Relayout(s.page.view)
	case faces == nil:
		s.roll()
	default:
		s.answer(campaign.Answer{Dice: faces})
	}
}

func readFaces(typed string) (faces []int, err error) {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;+", r) }
	for _, word := range strings.FieldsFunc(typed, isSeparator) {
		face, err := strconv.Atoi(word)
		if err != nil {
			return nil, errors.New("type each die, as in 2 5, or a table's total")
		}
		faces = append(faces, face)
	}
	return faces, nil
}

func (s *steps) answer(a campaign.Answer) {
	s.take(s.after.Judge(s.tasks[0], append(slices.Clip(s.verdict.Answers), a)))
}

func (s *steps) roll() {
	s.take(s.after.Roll(s.tasks[0], s.verdict.Answers, dice.NewRandom(rand.Uint64())))
}

// take enters a task if it is settled, with all that then needs no answer. Otherwise it asks the next question.
func (s *steps) take(verdict campaign.Verdict) {
	if verdict.IsSettled() {
		s.page.do(s.after.Take(verdict).TakeAutomatic().Change())
	} else {
		s.hold(verdict)
	}
	s.focus()
}

func (s *steps) hold(verdict campaign.Verdict) {
	s.verdict = verdict
	s.dice.Put("")
	s.showTask()
	widgets.Relayout(s.page.view)
}

// rollAll rolls every task that is left, as far as the first choice.
func (s *steps) rollAll() {
	after, source := s.after, dice.NewRandom(rand.Uint64())
	verdict := after.Roll(s.tasks[0], s.verdict.Answers, source)
	for verdict.IsSettled() {
		after = after.Take(verdict)
		_, tasks := after.Due()
		if len(tasks) == 0 {
			break
		}
		verdict = after.Roll(tasks[0], nil, source)
	}
	s.page.do(after.Change())
	if !verdict.IsSettled() {
		s.hold(verdict)
	}
	s.focus()
}

func (s *steps) overruleMenu() *fyne.Menu {
	menu := fyne.NewMenu("")
	if wants := s.verdict.Wants; wants != nil && len(wants.Dice) > 0 {
		for _, option := range wants.Options {
			pick := func() { s.answer(campaign.Answer{Row: option.Row}) }
			menu.Items = append(menu.Items, fyne.NewMenuItem(option.Text, pick))
		}
	}
	menu.Items = append(menu.Items, fyne.NewMenuItem("Pass over this", func() { s.take(s.after.Skip(s.tasks[0])) }))
	return menu
}

// close ends the warband's steps, and goes on to another warband of the same game that has some left.
func (s *steps) close() {
	p, game := s.page, s.after.Game
	p.settleAll([]string{p.chosen})
	if s.after == nil || !p.do(s.after.Close()) {
		return
	}
	for _, side := range game.Sides {
		if p.Warband(side.Warband) != nil && p.Unfinished(side.Warband) != nil {
			p.choose(side.Warband)
			return
		}
	}
}
