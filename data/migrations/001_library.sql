-- A warband, a game or a pack. Its body is the text of its file, less a game's events.
CREATE TABLE documents (
    id      TEXT PRIMARY KEY,
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL,
    system  TEXT NOT NULL,
    words   TEXT NOT NULL,
    changed INTEGER NOT NULL, -- Unix time, in microseconds
    body    TEXT NOT NULL
) STRICT;

-- Covers the listing, which therefore reads no bodies.
CREATE INDEX documents_listed ON documents (changed DESC, id, kind, name, system, words);

-- A row each, so that logging an entry costs the same in a long game as in a short one.
CREATE TABLE events (
    game TEXT NOT NULL REFERENCES documents (id) ON DELETE CASCADE,
    seq  INTEGER NOT NULL,
    id   TEXT NOT NULL,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT;

CREATE TABLE settings (
    name  TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;
