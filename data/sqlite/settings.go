package sqlite

import (
	"database/sql"
	"errors"
)

// Setting returns the value kept under a name, or "" if there is none.
func (l *Library) Setting(name string) (string, error) {
	var value string
	err := l.reader.QueryRow("SELECT value FROM settings WHERE name = ?", name).Scan(&value)
	if errors.Is(err, sql.ErrNoRows) {
		return "", nil
	}
	return value, l.explain(err)
}

// SetSetting keeps a value under a name, or for "" forgets the name.
func (l *Library) SetSetting(name, value string) error {
	return l.write(func(tx *sql.Tx) (err error) {
		if value == "" {
			_, err = tx.Exec("DELETE FROM settings WHERE name = ?", name)
		} else {
			_, err = tx.Exec("INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)", name, value)
		}
		return err
	})
}
