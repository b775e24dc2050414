package sqlite

import (
	"database/sql"
	"errors"
	"time"

	"github.com/mattn/go-sqlite3"
)

func transact(db *sql.DB, work func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := work(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// querier is the database, or a transaction on it.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

func collect[T any](q querier, scan func(*sql.Rows, *T) error, query string, args ...any) ([]T, error) {
	rows, err := q.Query(query, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		var one T
		if err := scan(rows, &one); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, rows.Err()
}

func column[T any](q querier, query string, args ...any) ([]T, error) {
	return collect(q, func(rows *sql.Rows, value *T) error { return rows.Scan(value) }, query, args...)
}

func isBusy(err error) bool {
	failed, ok := errors.AsType[sqlite3.Error](err)
	return ok && failed.Code == sqlite3.ErrBusy
}

// useWAL retries by itself, as SQLite's busy timeout does not cover this pragma.
func useWAL(db *sql.DB) error {
	for deadline := time.Now().Add(3 * time.Second); ; time.Sleep(20 * time.Millisecond) {
		if _, err := db.Exec("PRAGMA journal_mode = WAL"); !isBusy(err) || time.Now().After(deadline) {
			return err
		}
	}
}
