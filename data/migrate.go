package data

import (
	"database/sql"
	_ "embed"
	"fmt"
	"time"

	"muster/roster/stored"
)

//go:embed migrations/001_library.sql
var firstSchema string

// A library's version is the number of migrations that it has had.
var migrations = []string{firstSchema}

// applicationID marks the file as Muster's. It spells "Mstr".
const applicationID = 0x4d737472

// migrate brings the library up to date in one transaction, so that a crash
// leaves the old version and two programs starting at once do not collide.
func (l *Library) migrate() error {
	version, err := versionOf(l.db, l.path)
	if err != nil {
		return err
	}
	if 0 < version && version < len(migrations) {
		if _, err := BackupsOf(l.path).add(l.db, time.Now(), "upgrade"); err != nil {
			return fmt.Errorf("it is from an older Muster, and cannot be backed up before its upgrade: %w", err)
		}
	}
	if err := useWAL(l.db); err != nil || version == len(migrations) {
		return err
	}
	return transact(l.db, func(tx *sql.Tx) error {
		version, err := versionOf(tx, l.path)
		if err != nil {
			return err
		}
		for _, script := range migrations[version:] {
			if _, err := tx.Exec(script); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations)))
		return err
	})
}

// versionOf returns 0 for a database with nothing in it.
func versionOf(q querier, path string) (int, error) {
	var id, version, tables int
	err := q.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	ours := id == applicationID && version > 0
	switch {
	case err != nil:
		return 0, err
	case id == 0 && tables == 0:
		return 0, nil
	case !ours && hasBackups(path): // so it was a library once
		return 0, stored.ErrDamaged
	case !ours:
		return 0, errForeign
	case version > len(migrations):
		return 0, errNewer
	}
	return version, nil
}
