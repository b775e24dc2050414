package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"muster/roster/photo"
	"muster/rules/battle"
	"muster/rules/english"
	"muster/ui/internal/page"
)

// Part is a part of a report that can be left out. Its ID is permanent, as battles store it.
type Part struct{ ID, Name string }

// The parts.
var (
	partForces     = Part{"forces", "Forces"}
	partWarnings   = Part{"warnings", "Referee's warnings"}
	partCasualties = Part{"casualties", "Casualties"}
	partCharts     = Part{"charts", "Charts"}
	partLuck       = Part{"luck", "Luck"}
	partRulings    = Part{"rulings", "Rulings"}
	Parts          = []Part{partForces, partWarnings, partCasualties, partCharts, partLuck, partRulings}
)

// narrator hands a report to a writer.
type narrator struct {
	Report
	telling
	now      battle.Moment
	passages []Passage
}

// telling is what a report and a chronicle both need while they are written.
type telling struct {
	w        writer
	album    photo.Album
	warnings []string
}

func (r Report) tell(w writer) (warnings []string) {
	g := r.Battle
	t := &narrator{Report: r, telling: telling{w: w, album: r.Photos}, now: g.Replay()}
	t.passages = passagesOf(g, t.now)
	w.title(g.Heading(), page.Joined(" · ", g.Title, g.Date.Format("2 January 2006"), players(g)))
	story := account{narrator: t}
	story.add(t.passages[0])
	t.scenario()
	t.part(partForces, t.forces)
	for _, p := range t.passages[1:] {
		story.add(p)
	}
	story.flush()
	if !toldAfterwards(t.now.State) {
		t.part(partCasualties, t.casualties)
		t.part(partCharts, t.charts)
	}
	t.part(partLuck, t.luck)
	t.part(partRulings, t.rulings)
	if g.Credit != "" {
		w.credit(strings.TrimSuffix(g.Credit, ".") + ".")
	}
	return t.warnings
}

func (t *narrator) has(p Part) bool { return !slices.Contains(t.Battle.Narrative.Without, p.ID) }

func (t *narrator) part(p Part, tell func()) {
	if t.has(p) {
		tell()
	}
}

func (t *narrator) scenario() {
	scenario := t.Battle.Scenario
	if scenario == nil {
		return
	}
	t.w.heading(2, "The scenario: "+oneLine(scenario.Name))
	for _, text := range paragraphs(scenario.Text) {
		t.w.prose([]sentence{{text: text}})
	}
	var objectives []sentence
	for _, objective := range scenario.Objectives {
		objectives = append(objectives, sentence{text: objective})
	}
	if objectives != nil {
		t.w.heading(3, "Objectives")
		t.w.list(objectives)
	} else if strings.TrimSpace(scenario.Text) == "" {
		t.w.prose([]sentence{{text: "It has no text of its own."}})
	}
}

func (t *narrator) forces() {
	if !slices.ContainsFunc(t.Battle.Sides, hasModels) {
		return
	}
	t.w.heading(2, "The forces")
	for i, f := range t.Battle.Sides {
		if len(f.Units) == 0 {
			continue
		}
		if f.Cost != "" {
			f.Name += " (" + f.Cost + ")"
		}
		t.w.heading(3, page.Joined(", ", f.Name, t.now.State.Sides[i].Role()))
		if len(f.AtHome) > 0 {
			t.w.prose([]sentence{{text: "Left at home: " + english.Counted(len(f.AtHome), "model") + "."}})
		}
		rows, described := [][]string{{"Unit", "Profile", "Equipment"}}, false
		var names []sentence
		var portraits []battle.Captioned
		for _, s := range f.Squads() {
			rows = append(rows, []string{s.Counted(), s.Profile(), strings.Join(s.Gear(), ", ")})
			names = append(names, sentence{text: s.Counted()})
			described = described || len(s.Stats)+len(s.Items)+len(s.Weapons) > 0
			if s.Photo != "" {
				portraits = append(portraits, battle.Captioned{Photo: s.Photo, Caption: s.Name})
			}
		}
		if figures := t.figures(portraits); figures != nil {
			t.w.photos(figures, true)
		}
		if described {
			t.w.table(rows)
		} else {
			t.w.list(names)
		}
	}
}

func (t *narrator) casualties() {
	s := t.now.State
	rows := [][]string{{s.Term.Title(), "Casualty", "Side", "Taken out by"}}
	for _, fall := range t.Battle.Falls(t.now.Lines) {
		by := "–"
		if fall.By != nil {
			by = fall.By.Name
		}
		rows = append(rows, []string{fmt.Sprint(fall.Turn), fall.Piece.Name, s.SideName(fall.Piece.Side), by})
	}
	if len(rows) > 1 {
		t.w.heading(3, "Casualties")
		t.w.table(rows)
	}

	t.w.heading(3, "What is left")
	rows = [][]string{{"Side", "Still in", "Out", "Left with"}}
	for i, side := range s.Sides {
		var out, counters []string
		for _, piece := range s.Fielded(i) {
			if piece.Fate != "" {
				out = append(out, piece.Name+" ("+piece.Fate+")")
			} else if piece.Out {
				out = append(out, piece.Name)
			}
		}
		for _, c := range side.InUse() {
			if !c.PerTurn {
				counters = append(counters, c.String())
			}
		}
		standing := fmt.Sprintf("%d of %d", len(s.Standing(i)), len(s.Fielded(i)))
		rows = append(rows, []string{
			side.Name, standing, cmp.Or(strings.Join(out, ", "), "–"), cmp.Or(strings.Join(counters, ", "), "–"),
		})
	}
	t.w.table(rows)
	t.conditions()
}

// conditions lists the units' own counters, the state of their terminals and, while they still matter, their markers.
func (t *narrator) conditions() {
	s, rows := t.now.State, [][]string{{"Unit", "Left with"}}
	for _, piece := range s.Pieces {
		counts := piece.Counts().String()
		left := page.Joined(" · ", counts, piece.Wear().String())
		if s.Result == nil || counts != "" {
			left = page.Joined(" · ", left, s.Condition(piece))
		}
		if left != "" && !piece.Out {
			rows = append(rows, []string{piece.Name, left})
		}
	}
	if len(rows) > 1 {
		t.w.table(rows)
	}
}

func (t *narrator) luck() {
	luck, s := t.now.Luck(), t.now.State
	if luck.Turns == nil {
		return
	}
	t.w.heading(2, "Luck")
	t.w.prose([]sentence{{text: battle.AboutLuck}})
	if t.Battle.Narrative.Highlights {
		luck.Turns = nil
	}
	t.luckTables(append(luck.Turns, battle.TurnLuck{Name: "Whole game", Sides: luck.Whole}))
	var rarest []sentence
	for _, r := range luck.Rarest {
		p := t.passages[slices.IndexFunc(t.passages, func(p Passage) bool { return p.ID == r.Line.ID })]
		if shown := p.Author().Shown; shown == nil || *shown {
			rarest = append(rarest, sentence{lead: r.Tell(s), text: oneLine(p.Text())})
		}
	}
	if rarest != nil {
		t.w.heading(3, "The least likely rolls")
		t.w.list(rarest)
	}
}

// luckTables gives each side a column. A table has no more of them than a page is wide enough for.
func (t *narrator) luckTables(turns []battle.TurnLuck) {
	const abreast = 4
	s := t.now.State
	for first := 0; first < len(s.Sides); first += abreast {
		end := min(first+abreast, len(s.Sides))
		head := []string{"Rolls"}
		for _, side := range s.Sides[first:end] {
			head = append(head, side.Name)
		}
		rows := [][]string{head}
		for _, turn := range turns {
			row := []string{turn.Name}
			for _, run := range turn.Sides[first:end] {
				row = append(row, strings.Join(run.Lines(), "\n"))
			}
			rows = append(rows, row)
		}
		t.w.table(rows)
	}
}

func (t *narrator) rulings() {
	made := t.now.State.Rulings
	var rulings []sentence
	for _, r := range t.Pack.InForce(made) {
		if chosen := r.Chosen(made); chosen.ID == made[r.ID] {
			rulings = append(rulings, sentence{lead: r.Name + ": " + chosen.Title() + ".", text: chosen.About})
		}
	}
	if rulings != nil {
		t.w.heading(2, "Rulings")
		t.w.list(rulings)
	}
}
