-- One journal of actions takes the place of each character's revisions; storage/revisions.ts carries those over.
-- From here on the stored JSON has fields that an earlier release would drop: a character's state, masteries, stat block,
-- scene and magic, a waiver's breach, the house rules' archetypes, the table's journal and encounters, and more in the log.

-- Only ever added to: an undo or a redo is a row too.
CREATE TABLE actions (
  id INTEGER PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  done_at TEXT NOT NULL,
  name TEXT NOT NULL,
  screen TEXT,
  typing TEXT,
  step TEXT CHECK (step IN ('undo', 'redo')),
  -- The row of the undo, for as long as this one is undone.
  undone_by INTEGER
) STRICT;

CREATE TABLE changes (
  action_id INTEGER NOT NULL REFERENCES actions (id),
  kind TEXT NOT NULL,
  document_id TEXT NOT NULL,
  is_new INTEGER NOT NULL CHECK (is_new IN (0, 1)),
  -- JSON, deflated. A portrait stands in it as its hash.
  patches BLOB NOT NULL,
  PRIMARY KEY (action_id, kind, document_id)
) STRICT, WITHOUT ROWID;

CREATE INDEX changes_by_document ON changes (document_id);

ALTER TABLE campaigns ADD COLUMN table_setup TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(table_setup));

ALTER TABLE roll_log ADD COLUMN uuid TEXT NOT NULL DEFAULT '';
ALTER TABLE roll_log ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1));
UPDATE roll_log SET uuid = printf('00000000-0000-4000-8000-%012d', id);
CREATE UNIQUE INDEX roll_log_by_uuid ON roll_log (uuid);

-- More that the roster shows. The index holds their values, so listing it still reads no character's details.
ALTER TABLE characters ADD COLUMN player_name TEXT AS (iif(json_valid(details), coalesce(details ->> 'player', ''), ''));
ALTER TABLE characters ADD COLUMN scene_name TEXT AS (iif(json_valid(details), coalesce(details ->> 'scene', ''), ''));
ALTER TABLE characters ADD COLUMN is_creature INTEGER AS (iif(json_valid(details), details -> 'creature' NOT NULL, 0));
DROP INDEX roster;
CREATE INDEX roster ON characters (
  campaign_id, id, name, kind, race, level, party, tags, archived, deleted, player_name, scene_name, is_creature
);

-- The states in which a character or a campaign has left or arrived: the bases of later merges.
CREATE TABLE exchanges (
  id INTEGER PRIMARY KEY,
  document_id TEXT NOT NULL,
  -- The id that it has on the other side.
  foreign_id TEXT NOT NULL,
  source TEXT NOT NULL,
  is_arrival INTEGER NOT NULL CHECK (is_arrival IN (0, 1)),
  -- Of an arrival: its import, and the exchange that it was made from.
  action_id INTEGER REFERENCES actions (id),
  base_id INTEGER REFERENCES exchanges (id),
  -- JSON, deflated. A portrait stands in it as its hash.
  state BLOB NOT NULL
) STRICT;

CREATE INDEX exchanges_by_document ON exchanges (document_id);
CREATE INDEX exchanges_by_foreign_id ON exchanges (foreign_id);
CREATE INDEX exchanges_by_action ON exchanges (action_id);
