-- Encounters, diary entries and each client's setup get rows of their own; storage/upgrade-0005.ts moves the first two.
-- From here on the stored JSON has fields that an earlier release would drop: a uid on each entry that can occur twice,
-- what a roll was about, a diary entry's hand-outs and whether it is shown, effects, poisons, what a spell does,
-- the clock, and the party's Szilánk.

CREATE TABLE encounters (
  -- The campaign's id, a slash, and the encounter's own.
  id TEXT PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  deleted INTEGER NOT NULL CHECK (deleted IN (0, 1)),
  name TEXT NOT NULL,
  phase TEXT NOT NULL,
  round INTEGER NOT NULL,
  details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

CREATE INDEX encounters_by_phase ON encounters (campaign_id, deleted, phase);

CREATE TABLE diary_entries (
  -- As an encounter's.
  id TEXT PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  deleted INTEGER NOT NULL CHECK (deleted IN (0, 1)),
  date TEXT NOT NULL,
  details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

CREATE INDEX diary_by_date ON diary_entries (campaign_id, deleted, date);

-- A merge adds rolls that are older than the last one here, so the log is read by time.
DROP INDEX roll_log_by_campaign;
CREATE INDEX roll_log_by_time ON roll_log (campaign_id, deleted, rolled_at);

CREATE TABLE setups (
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  client TEXT NOT NULL,
  details TEXT NOT NULL,
  PRIMARY KEY (campaign_id, client)
) STRICT;

INSERT INTO setups SELECT id, 'km', table_setup FROM campaigns;
ALTER TABLE campaigns DROP COLUMN table_setup;

-- Revisions count through the whole database, so the rows above a number are what has changed since.
-- A document without a row is at revision 0.
CREATE TABLE document_revisions (
  revision INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  document_id TEXT NOT NULL,
  UNIQUE (document_id, kind)
) STRICT;

-- Time passes for those who have effects, without reading every NJK.
CREATE INDEX characters_with_effects ON characters (campaign_id, deleted, id)
WHERE iif(json_valid(details), json_array_length(details, '$.effects'), 0) > 0;

ALTER TABLE actions ADD COLUMN author TEXT NOT NULL DEFAULT 'km';

-- An Undo control finds its next step without reading the older ones.
CREATE INDEX actions_by_screen ON actions (screen, campaign_id) WHERE step IS NULL;
CREATE INDEX actions_by_campaign ON actions (campaign_id) WHERE step IS NULL;
CREATE INDEX actions_undone ON actions (undone_by) WHERE undone_by IS NOT NULL;

-- The table's old patches point into lists that have left it, so its undo ends here. What those actions did to a
-- character can still be undone on that character's sheet.
UPDATE actions SET screen = NULL WHERE screen IN ('table', 'journal');
DELETE FROM changes WHERE kind = 'table';
DELETE FROM actions
WHERE id NOT IN (SELECT action_id FROM changes) AND id NOT IN (SELECT action_id FROM exchanges WHERE action_id NOT NULL)
  AND id NOT IN (SELECT undone_by FROM actions WHERE undone_by NOT NULL AND id IN (SELECT action_id FROM changes));

-- An exchange is one export, print, share or import. The states that travelled are stored by content.
CREATE TABLE exchanged_states (
  id INTEGER PRIMARY KEY,
  document_id TEXT NOT NULL,
  -- The id that it has on the other side.
  foreign_id TEXT NOT NULL,
  -- None for what an earlier release stored.
  hash BLOB,
  -- JSON, deflated. A portrait stands in it as its hash.
  state BLOB NOT NULL
) STRICT;

CREATE INDEX exchanged_states_by_document ON exchanged_states (document_id, hash);
CREATE INDEX exchanged_states_by_foreign_id ON exchanged_states (foreign_id);

CREATE TABLE new_exchanges (
  id INTEGER PRIMARY KEY,
  -- The id that our own file carries.
  uuid TEXT,
  -- The format; 'unknown' for what left under an earlier release, which noted the whole state.
  source TEXT NOT NULL,
  is_for_players INTEGER NOT NULL CHECK (is_for_players IN (0, 1)),
  is_arrival INTEGER NOT NULL CHECK (is_arrival IN (0, 1)),
  -- Of an arrival: its import, the records that were not taken whole, and the unknown exchanges that it was made from.
  action_id INTEGER REFERENCES actions (id),
  partly_taken TEXT NOT NULL CHECK (json_valid(partly_taken)),
  forerunners TEXT NOT NULL CHECK (json_valid(forerunners)),
  -- Those of the forerunners whose secrets did not come with it.
  without_secrets TEXT NOT NULL CHECK (json_valid(without_secrets)),
  -- The ids of its states, as runs of [first, last].
  states TEXT NOT NULL CHECK (json_valid(states))
) STRICT;

INSERT INTO exchanged_states SELECT id, document_id, foreign_id, NULL, state FROM exchanges;
INSERT INTO new_exchanges
SELECT id, NULL, iif(is_arrival, source, 'unknown'), 0, is_arrival, action_id, '[]', '[]', '[]',
  json_array(json_array(id, id))
FROM exchanges;
UPDATE exchanges SET base_id = NULL;
DROP TABLE exchanges;
ALTER TABLE new_exchanges RENAME TO exchanges;
CREATE INDEX exchanges_by_action ON exchanges (action_id);
