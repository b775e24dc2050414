package workspace

import (
	"muster/data/sqlite"
	"muster/roster/document"
	"muster/roster/photo"
)

// Store is the library on disk: a *sqlite.Library, which documents each method. It is an interface only so that a
// test can wrap a real library, and make its writes fail.
type Store interface {
	Path() string
	ReadOnly() bool

	List() ([]document.Summary, error)
	Packs() ([]document.Document, error)
	Changes() ([]sqlite.Change, error)
	Get(id string) (document.Document, error)
	Read(id string) (doc document.Document, version int64, err error)
	Accept(id string, version int64)
	Photo(id string) *photo.Photo

	Put(document.Document) error
	Replace(document.Document) error
	Import(document.Document) (kept document.Document, added bool, err error)
	Delete(id string) error

	Discard(id string) error
	Bin() ([]sqlite.Binned, error)
	Binned(number int64) (document.Document, error)
	BinnedText(number int64) ([]byte, error)
	Purge(numbers ...int64) error

	Setting(name string) (string, error)
	SetSetting(name, value string) error

	FindDamage() ([]sqlite.Damage, error)
	VerifyPhotos(document.Document) error
	LastGood(sqlite.Damage) (sqlite.Backup, bool)
	Mend(sqlite.Damage) (document.Document, error)
	DropDamagedPhotos(ids []string) error
}
