package data

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"time"

	"github.com/mattn/go-sqlite3"
)

const (
	// The driver's default for synchronous can lose the last commits to a power
	// cut. Transactions take the write lock at once, since one that asked for it
	// half-way would fail without waiting.
	writing = "_synchronous=FULL&_foreign_keys=on&_busy_timeout=3000&_txlock=immediate"
	// A check of the whole file would fill a larger cache, which the system's makes needless.
	reading = "mode=ro&_busy_timeout=3000&_cache_size=-200"

	// Only a file that is not whole pages of this size is opened an extra time, to look for a cut.
	usualPageSize = 4096
)

// connect touches no file until the database is used.
func connect(path, options string) *sql.DB {
	db, _ := sql.Open("sqlite3", "file:"+url.PathEscape(path)+"?"+options) // only the driver's name can be at fault
	return db
}

// connectUntouched is for a database that is not to be changed, nor to have files left beside it.
func connectUntouched(path string) *sql.DB {
	if hasWAL(path) {
		return connect(path, reading)
	}
	return connect(path, reading+"&immutable=1")
}

func inspect(path string, read func(*sql.DB) error) error {
	db := connectUntouched(path)
	return errors.Join(read(db), db.Close())
}

func hasWAL(path string) bool {
	_, err := os.Stat(path + "-wal")
	return err == nil
}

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
