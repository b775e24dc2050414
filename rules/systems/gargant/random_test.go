package gargant

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"muster/roster"
	"muster/rules/battle"
	"muster/rules/internal/battletest"
	"muster/rules/pack"
)

func TestRandomGames(t *testing.T) {
	extreme := func(value func(pack.Stat) int) func(*roster.Unit) {
		return func(u *roster.Unit) {
			for _, s := range system.Pack.Stats {
				u.SetStat(s.ID, strconv.Itoa(value(s)))
			}
		}
	}
	least := mob(t, "Runt", withVolcano, extreme(func(s pack.Stat) int { return s.Min }))
	most := mob(t, "Boss", extreme(func(s pack.Stat) int { return s.Max }))
	two := mob(t, "Mork", withVolcano, func(u *roster.Unit) { u.Count = 2 })
	battletest.Random{
		Games: 1000, Longest: 70, Holds: terminalsAreSound,
		Pairs: [][2]battle.Force{
			{two, titans()}, {least, most}, {titans(), least}, {most, battlegroup(t)}, {battlegroup(t), titans()},
		},
	}.Play(t, system)
}

func terminalsAreSound(before, after *battle.State, entry *battle.Entry) error {
	for _, p := range after.Pieces {
		if err := titanIsSound(after, p); err != nil {
			return err
		}
		if !isGargant(p) {
			continue
		}
		e, _ := ReadEngine(after, p)
		m := Machine{e}
		var want, got []int
		was := before.Piece(p.ID)
		switch {
		case entry.Move.Kind == kindKrew && entry.Move.Actor == p.ID:
			want = entry.Move.Dice["krew"]
			if len(want) != m.Figure("krew")-m.KrewLost().Value {
				return fmt.Errorf("%s rolls %v with %d spaces lost", p.Name, want, m.KrewLost().Value)
			}
		case was != nil && !entry.OpensTurn():
			for _, die := range was.Dice {
				want = append(want, die.Face)
			}
		}
		for _, a := range append(slices.Clip(areas), KrewArea) {
			for _, die := range m.Krew(a) {
				got = append(got, m.Dice[die].Face)
			}
		}
		if !slices.Equal(slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got))) {
			return fmt.Errorf("%s should have the Krew %v, and its areas hold %v", p.Name, want, got)
		}
		for _, sheet := range m.freshTracks() {
			if t := m.Tracks.Get(sheet.ID); t.ID == "" || t.Value < sheet.Min || t.Value > sheet.Max {
				return fmt.Errorf("%s of %s is at %d", sheet.Name, p.Name, t.Value)
			}
		}
	}
	return nil
}

func titanIsSound(s *battle.State, p *battle.Piece) error {
	e, is := ReadEngine(s, p)
	if !is || !e.IsTitan() || p.Out {
		return nil
	}
	t := Titan{e}
	if t.hasNoShields() && t.Shields().Value > 0 {
		return fmt.Errorf("%s has shields on a Body at level %d", p.Name, t.level(Body))
	}
	for _, sheet := range t.freshTracks() {
		if track := t.Tracks.Get(sheet.ID); track.ID == "" || track.Value < sheet.Min || track.Value > sheet.Max {
			return fmt.Errorf("%s of %s is at %d", sheet.Name, p.Name, track.Value)
		}
	}
	return nil
}
