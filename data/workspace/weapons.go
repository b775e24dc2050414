package workspace

import (
	"context"

	"muster/roster"
	"muster/roster/document"
)

// NamedWeapon is a weapon that the player has named, in one of their warbands.
type NamedWeapon struct {
	Weapon  roster.Weapon
	Warband string // its name
	design  string
}

// armoury is the named weapons of one version of a warband.
type armoury struct {
	version *document.Summary
	weapons []NamedWeapon
}

// NamedWeapons returns each different weapon that has a name in a system's warbands, from the latest warband first.
// The first call reads all those warbands, so it belongs in the background. It keeps only their named weapons, and
// later calls read only what has changed. A warband that cannot be read is passed over.
func (w *Workspace) NamedWeapons(ctx context.Context, system string) (weapons []NamedWeapon) {
	seen := map[string]bool{}
	for _, listed := range w.List(document.KindRoster) {
		if ctx.Err() != nil {
			return nil
		}
		if listed.System != system {
			continue
		}
		for _, named := range w.weaponsOf(listed) {
			if !seen[named.design] {
				seen[named.design] = true
				weapons = append(weapons, named)
			}
		}
	}
	return weapons
}

// weaponsOf takes the lock itself, and does not hold it while it reads the disk.
func (w *Workspace) weaponsOf(listed *document.Summary) (weapons []NamedWeapon) {
	w.mu.Lock()
	known := w.armouries[listed.ID]
	doc, opened := w.open[listed.ID]
	w.mu.Unlock()
	if known.version == listed {
		return known.weapons
	}
	var err error
	if !opened {
		doc, _, err = w.store.Read(listed.ID)
	}
	if err != nil || doc.Roster == nil {
		return nil
	}
	for _, weapon := range doc.Roster.NamedWeapons() {
		weapons = append(weapons, NamedWeapon{Weapon: weapon, Warband: listed.Name, design: weapon.Design()})
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.armouries[listed.ID] = armoury{version: listed, weapons: weapons}
	return weapons
}
