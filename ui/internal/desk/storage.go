package desk

import (
	"time"

	"muster/roster/document"
	"muster/roster/photo"
	"muster/roster/stored"
)

// Storage is the library on disk. Put and Delete fail with stored.ErrChanged
// over a version that did not come from its own Get, Put or Import.
type Storage interface {
	Path() string
	ReadOnly() bool
	Unused() bool

	List() ([]document.Summary, error)
	Changes() ([]stored.Change, error)
	Get(id string) (document.Document, error)
	Peek(id string) (document.Document, error)
	Photo(id string) *photo.Photo

	Put(document.Document) error
	Replace(document.Document) error
	Import(document.Document) (kept document.Document, added bool, err error)
	Delete(id string) error

	Discard(id string) error
	Bin() ([]stored.Binned, error)
	Binned(number int64) (document.Document, error)
	BinnedText(number int64) ([]byte, error)
	Purge(numbers ...int64) error

	Setting(name string) (string, error)
	SetSetting(name, value string) error

	Check() ([]stored.Damage, error)
	CheckPhotos(document.Document) error
	LastGood(stored.Damage) (stored.Backup, bool)
	Mend(stored.Damage) (document.Document, error)
	GiveUp(stored.Damage) error

	BackUp(now time.Time, gap time.Duration) error
	CopyTo(path string) error
	Close() error
}
