package warbands

import (
	"context"
	"slices"
	"strings"

	"muster/data/workspace"
	"muster/roster"
	"muster/roster/tree"
	"muster/ui/internal/widgets"
)

// This file offers again the weapons that the player has put together and named.

// offeredWeapon is a named weapon, priced by today's rules for the unit that it is offered to.
type offeredWeapon struct {
	workspace.NamedWeapon
	node  tree.Node
	local bool // the open warband has it
}

// readWeaponsAhead has the library's named weapons read in the background, so that Add a weapon need not wait for them.
func (s *Screen) readWeaponsAhead() {
	if s.builder == nil || !s.builder.resolved.Offers.Choices {
		return
	}
	system := s.builder.resolved.Pack.ID
	s.weaponSearch.Start(func(ctx context.Context) func() {
		s.shell.Workspace.NamedWeapons(ctx, system)
		return func() {}
	})
}

// addWeapon offers this warband's named weapons, then the pack's weapons, and then those named in other warbands.
func (f *unitForm) addWeapon() {
	b, s := f.builder, f.builder.screen
	resolved, at := b.resolved, b.at
	s.weaponSearch.Start(func(ctx context.Context) func() {
		offers := offerWeapons(resolved, at, s.shell.Workspace.NamedWeapons(ctx, resolved.Pack.ID))
		return func() {
			if s.builder != b || b.at != at {
				return
			}
			var local, others []widgets.Pick
			for _, offer := range offers {
				if offer.local {
					local = append(local, f.pickOfNamed(offer))
				} else {
					others = append(others, f.pickOfNamed(offer))
				}
			}
			f.showPicks("Add a weapon", slices.Concat(local, f.picks(-1, startsWeapon), others))
		}
	})
}

// offerWeapons prices the named weapons of a warband and of the library for one of its units, and drops any repeats.
// It leaves out those that are for another kind of unit.
func offerWeapons(resolved *tree.Warband, unit int, inLibrary []workspace.NamedWeapon) (offers []offeredWeapon) {
	type likeness struct{ name, price, parts, profile string }
	seen := map[likeness]bool{}
	offer := func(named workspace.NamedWeapon, local bool) {
		node := resolved.WeaponFor(unit, named.Weapon)
		like := likeness{node.Name, node.Price(), node.Contents(), node.Profile.String()}
		isMisfit := slices.ContainsFunc(node.AllIssues(), func(i tree.Issue) bool { return i.Code == tree.NotForUnit })
		if !seen[like] && !isMisfit {
			seen[like] = true
			offers = append(offers, offeredWeapon{NamedWeapon: named, node: node, local: local})
		}
	}
	for _, weapon := range resolved.Roster.NamedWeapons() {
		offer(workspace.NamedWeapon{Weapon: weapon}, true)
	}
	for _, named := range inLibrary {
		offer(named, false)
	}
	return offers
}

func (f *unitForm) pickOfNamed(offer offeredWeapon) widgets.Pick {
	node := offer.node
	details := []string{"From " + offer.Warband, node.Contents(), sentences(node.Warnings()...)}
	if offer.local {
		details[0] = "In this warband"
	}
	if node.Own() {
		details[1] = node.Profile.String()
	}
	details = slices.DeleteFunc(details, func(detail string) bool { return detail == "" })
	b, edit := f.builder, roster.AddWeapon{Weapon: offer.Weapon}
	pick := widgets.Pick{
		Name:   node.Name,
		Detail: strings.Join(details, " · "),
		Price:  f.price(node.Cost, ""),
		Words:  offer.Warband,
		Chosen: func() { b.changeUnit("", edit) },
	}
	return f.foreseen(pick, edit, "")
}
