package sqlite

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"net/url"
	"os"

	"github.com/mattn/go-sqlite3"
)

const (
	// The driver's default for synchronous can lose the last commits to a power cut. Transactions take the write lock
	// at once, since one that asked for it half-way would fail without waiting. What is deleted is overwritten.
	writing = "_synchronous=FULL&_foreign_keys=on&_busy_timeout=3000&_txlock=immediate&_secure_delete=on"
	// A check of the whole file would fill a larger cache, which the system's makes needless.
	reading = "mode=ro&_busy_timeout=3000&_cache_size=-200"
)

// connector opens connections to the database at a path that is absolute, and so cannot be taken for :memory:.
type connector struct {
	path    string
	options func() string
	prepare func(*sqlite3.SQLiteConn) error // if set, is called on each
}

func (connector) Driver() driver.Driver { return &sqlite3.SQLiteDriver{} }

func (c connector) Connect(context.Context) (driver.Conn, error) {
	opener := sqlite3.SQLiteDriver{ConnectHook: c.prepare}
	return opener.Open("file:" + url.PathEscape(c.path) + "?" + c.options())
}

// syncFully is for macOS, where a plain fsync leaves a commit in the disk's own cache.
func syncFully(conn *sqlite3.SQLiteConn) error {
	_, err := conn.Exec("PRAGMA fullfsync = on; PRAGMA checkpoint_fullfsync = on", nil)
	return err
}

// connect touches no file until the database is used.
func connect(path, options string) *sql.DB {
	return sql.OpenDB(connector{path, func() string { return options }, syncFully})
}

// untouchedOptions are for a database that is not to be changed, nor to have files left beside it.
func untouchedOptions(path string) string {
	if hasWAL(path) {
		return reading
	}
	return reading + "&immutable=1"
}

// inspect reads a database that is not open, and leaves it untouched.
func inspect(path string, read func(*sql.DB) error) error {
	path = Files(path)[0]
	db := connect(path, untouchedOptions(path))
	return errors.Join(read(db), db.Close())
}

// inspectDocuments is inspect for reading the documents of a library of any version. It cannot copy the library.
func inspectDocuments(path string, read func(*sql.DB) error) error {
	path = Files(path)[0]
	db := sql.OpenDB(connector{path, func() string { return untouchedOptions(path) }, readAsCurrent})
	return errors.Join(read(db), db.Close())
}

func hasWAL(path string) bool {
	_, err := os.Stat(Files(path)[1])
	return err == nil
}
