-- Scenes get rows of their own; storage/upgrade-0006.ts makes them of the names that NJKs shared.
-- From here on the stored JSON has fields that an earlier release would drop: the present scene, the party's purse and
-- the rates of the coins, a weapon's size, spare armour and shields, the loot of the fallen, the situations of a side or
-- an encounter, how a fight began, what players see of a fighter, a blow that awaits a player's die, the open roll,
-- volleys, and of a roll whose it is, whether it is secret, which fight it is part of, and how to make it again.

-- A scene's pictures are stored as portraits are: once, by content.
ALTER TABLE portraits RENAME TO pictures;

CREATE TABLE scenes (
  -- As an encounter's.
  id TEXT PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  deleted INTEGER NOT NULL CHECK (deleted IN (0, 1)),
  -- What a list shows. It comes before the details, so listing reads no scene's text.
  listed TEXT NOT NULL CHECK (json_valid(listed)),
  details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

CREATE INDEX scenes_by_campaign ON scenes (campaign_id, deleted);

-- A scene lists its cast, so the roster no longer does.
DROP INDEX roster;
ALTER TABLE characters DROP COLUMN scene_name;
CREATE INDEX roster ON characters (
  campaign_id, id, name, kind, race, level, party, tags, archived, deleted, player_name, is_creature
);

-- The words of the scenes and the diary entries. A row of `searched_texts` has the id of its row here.
CREATE TABLE searched_documents (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  document_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  UNIQUE (document_id, kind)
) STRICT;

CREATE VIRTUAL TABLE searched_texts USING fts5 (title, text, tokenize = 'unicode61 remove_diacritics 2');

INSERT INTO searched_documents SELECT rowid, 'diaryEntry', id, campaign_id FROM diary_entries;
INSERT INTO searched_texts (rowid, title, text)
SELECT rowid, details ->> 'title', details ->> 'text' FROM diary_entries WHERE NOT deleted AND json_valid(details);

-- A player's device names each message, so that one which is sent twice happens once.
ALTER TABLE actions ADD COLUMN message_id TEXT;
CREATE UNIQUE INDEX actions_by_message ON actions (author, message_id) WHERE message_id IS NOT NULL;
CREATE INDEX actions_by_players ON actions (campaign_id) WHERE author != 'km';
CREATE INDEX actions_by_author ON actions (author) WHERE author != 'km';
