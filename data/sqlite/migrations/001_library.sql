-- A warband, a game or a pack. Its body is the text of its file, less its photos and a game's events.
CREATE TABLE documents (
    id     TEXT PRIMARY KEY,
    kind   TEXT NOT NULL,
    name   TEXT NOT NULL,
    system TEXT NOT NULL,
    body   TEXT NOT NULL
) STRICT;

CREATE INDEX documents_kind ON documents (kind);

-- The latest change to each document. It gives the lists their order and their
-- content without a body being read, and tells one program of another's work.
CREATE TABLE listing (
    changed  INTEGER PRIMARY KEY, -- Unix time in microseconds, made to rise whatever the clock does
    document TEXT NOT NULL UNIQUE,
    summary  TEXT NOT NULL -- see summary.go; empty once the document has gone
) STRICT;

-- The id follows from the content, so documents that show one photo share it.
CREATE TABLE photos (
    id   TEXT PRIMARY KEY,
    jpeg BLOB NOT NULL
) STRICT;

CREATE TABLE shown (
    document TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    photo    TEXT NOT NULL,
    PRIMARY KEY (document, photo)
) STRICT, WITHOUT ROWID;

CREATE INDEX shown_photo ON shown (photo);

CREATE TRIGGER last_shown AFTER DELETE ON shown
WHEN NOT EXISTS (SELECT 1 FROM shown WHERE photo = old.photo)
BEGIN
    DELETE FROM photos WHERE id = old.photo;
END;

-- A row each, so that logging an entry costs the same in a long game as in a short one.
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    seq  INTEGER NOT NULL,
    id   TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT;

-- Here the body is the whole of a file, with its photos and events.
CREATE TABLE bin (
    number   INTEGER PRIMARY KEY AUTOINCREMENT,
    document TEXT NOT NULL,
    kind     TEXT NOT NULL,
    name     TEXT NOT NULL,
    system   TEXT NOT NULL,
    binned   INTEGER NOT NULL, -- Unix time
    replaced INTEGER NOT NULL,
    body     TEXT NOT NULL
) STRICT;

CREATE INDEX bin_document ON bin (document);

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
