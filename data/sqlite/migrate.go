package sqlite

import (
	"database/sql"
	"database/sql/driver"
	_ "embed"
	"fmt"
	"time"

	"github.com/mattn/go-sqlite3"
)

var (
	//go:embed migrations/001_library.sql
	firstSchema string
	//go:embed migrations/001_as_current.sql
	firstAsCurrent string
	//go:embed migrations/002_checksums.sql
	checksumsSchema string
)

// A library's version is the number of migrations that it has had.
var migrations = []string{firstSchema, checksumsSchema}

// asCurrent has, for each earlier version, the views that make it read like the current one.
var asCurrent = map[int64]string{1: firstAsCurrent}

// applicationID marks the file as Muster's. It spells "Mstr".
const applicationID = 0x4d737472

// migrate brings the library up to date in one transaction, so that a crash
// leaves the old version and two programs starting at once do not collide.
func (l *Library) migrate() error {
	version, err := l.backups.versionOf(l.db)
	if err != nil {
		return err
	}
	if 0 < version && version < len(migrations) {
		if _, err := l.backups.add(l.db, Backup{At: time.Now(), Before: "upgrade"}); err != nil {
			return fmt.Errorf("it is from an older Muster, and cannot be backed up before its upgrade: %w", err)
		}
	}
	if err := useWAL(l.db); err != nil || version == len(migrations) {
		return err
	}
	return transact(l.db, func(tx *sql.Tx) error {
		version, err := l.backups.versionOf(tx)
		if err != nil {
			return err
		}
		for _, script := range migrations[version:] {
			if _, err := tx.Exec(script); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d",
			applicationID, len(migrations)))
		return err
	})
}

// readAsCurrent lets a connection that only reads take an older library for one of today's.
func readAsCurrent(conn *sqlite3.SQLiteConn) error {
	rows, err := conn.Query(
		"SELECT user_version FROM pragma_user_version, pragma_application_id WHERE application_id = ?",
		[]driver.Value{int64(applicationID)})
	if err != nil {
		return err
	}
	row := []driver.Value{int64(0)}
	_ = rows.Next(row) // whatever is amiss, versionOf says so
	if err := rows.Close(); err != nil {
		return err
	}
	version, _ := row[0].(int64)
	if views := asCurrent[version]; views != "" {
		_, err = conn.Exec(views, nil)
	}
	return err
}

// versionOf returns the version of the library that the backups are of, or 0 for a database with nothing in it.
func (b Backups) versionOf(q querier) (int, error) {
	var id, version, tables int
	err := q.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	ours := id == applicationID && version > 0
	switch {
	case err != nil:
		return 0, err
	case id == 0 && tables == 0:
		return 0, nil
	case !ours && b.exist(): // so it was a library once
		return 0, ErrDamaged
	case !ours:
		return 0, errForeign
	case version > len(migrations):
		return 0, errNewer
	}
	return version, nil
}
