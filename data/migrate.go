package data

import (
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/mattn/go-sqlite3"
)

// A library's version is the number of migrations that it has had.
//
//go:embed migrations/*.sql
var migrations embed.FS

// applicationID marks the file as Muster's. It spells "Mstr".
const applicationID = 0x4d737472

// migrate brings the library up to date in one transaction, so that a crash
// leaves the old version and two programs starting at once do not collide.
func (l *Library) migrate() error {
	steps, _ := fs.Glob(migrations, "migrations/*.sql") // only a pattern can be at fault
	version, err := versionOf(l.db, len(steps))
	if err != nil || version == len(steps) {
		return err
	}
	if err := l.useWAL(); err != nil {
		return err
	}
	return l.transact(func(tx *sql.Tx) error {
		version, err := versionOf(tx, len(steps))
		if err != nil {
			return err
		}
		for _, step := range steps[version:] {
			script, err := migrations.ReadFile(step)
			if err != nil {
				return err
			}
			if _, err := tx.Exec(string(script)); err != nil {
				return err
			}
		}
		_, err = tx.Exec(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(steps)))
		return err
	})
}

// useWAL retries by itself, as SQLite's busy timeout does not cover this pragma.
func (l *Library) useWAL() (err error) {
	for range 100 {
		_, err = l.db.Exec("PRAGMA journal_mode = WAL")
		if failed, ok := errors.AsType[sqlite3.Error](err); !ok || failed.Code != sqlite3.ErrBusy {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

func versionOf(q querier, latest int) (int, error) {
	var id, version, tables int
	err := q.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&id, &version, &tables)
	switch {
	case err != nil:
		return 0, err
	case id == 0 && tables == 0:
		return 0, nil
	case id != applicationID || version < 0:
		return 0, errForeign
	case version > latest:
		return 0, errors.New("it is from a newer Muster; update Muster to open it")
	}
	return version, nil
}
