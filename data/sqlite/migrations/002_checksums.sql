-- SQLite's own checks find a broken structure, and not a changed byte inside a value. These CRCs do: see checksum.go.
-- They are NULL for a row from before this version, until a check has read it through.
ALTER TABLE listing ADD COLUMN text_sum INTEGER;
ALTER TABLE listing ADD COLUMN events_sum INTEGER;
ALTER TABLE listing ADD COLUMN summary_sum INTEGER;

ALTER TABLE bin ADD COLUMN text_sum INTEGER;
-- Set for a document that could not be read when it was binned. Its body is then what was left of it.
ALTER TABLE bin ADD COLUMN damaged INTEGER NOT NULL DEFAULT 0;
