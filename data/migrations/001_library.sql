-- A warband, a game or a pack. Its body is the text of its file, less its photos and a game's events.
CREATE TABLE documents (
    id      TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL,
    system  TEXT NOT NULL,
    words   TEXT NOT NULL,
    changed INTEGER NOT NULL, -- as in changes
    body    TEXT NOT NULL
) STRICT;

-- Covers the listing, which therefore reads no bodies.
CREATE INDEX documents_listed ON documents (changed, id, kind, name, system, words);

-- What the list of games shows and filters by. All of it follows from the game.
CREATE TABLE played (
    game           TEXT PRIMARY KEY REFERENCES documents (id) ON DELETE CASCADE,
    date           TEXT NOT NULL, -- RFC 3339, in the zone that it was played in
    title          TEXT NOT NULL,
    sides          TEXT NOT NULL,
    progress       TEXT NOT NULL,
    first_warband  TEXT NOT NULL,
    second_warband TEXT NOT NULL,
    first_outcome  TEXT NOT NULL,
    second_outcome TEXT NOT NULL
) STRICT, WITHOUT ROWID;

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

-- When each document last changed or went. This is how a program learns of another's work.
CREATE TABLE changes (
    changed  INTEGER PRIMARY KEY, -- Unix time in microseconds, made to rise whatever the clock does
    document TEXT NOT NULL UNIQUE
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
