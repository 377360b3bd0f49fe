-- A `details` column holds, as JSON, the fields of its row that nothing is looked up by.

-- The book's rows. They are synced from the catalog at each start.
CREATE TABLE skills (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL
) STRICT;

CREATE TABLE fortelyok (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL
) STRICT;

CREATE TABLE extension_links (
  skill_id TEXT NOT NULL REFERENCES skills (id) ON DELETE CASCADE,
  fortely_id TEXT NOT NULL REFERENCES fortelyok (id) ON DELETE CASCADE,
  kind TEXT NOT NULL CHECK (kind IN ('normal', 'eros', 'bonus')),
  bonus TEXT CHECK (json_valid(bonus) OR bonus IS NULL),
  page TEXT,
  PRIMARY KEY (skill_id, fortely_id)
) STRICT;

CREATE TABLE campaigns (
  id TEXT PRIMARY KEY,
  edition TEXT NOT NULL,
  name TEXT NOT NULL,
  deleted INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1)),
  -- The options and the custom entries of its house rules.
  house_rules TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(house_rules)),
  -- Pinned skills, saved checks and the initiative order.
  table_state TEXT NOT NULL DEFAULT '{}' CHECK (json_valid(table_state))
) STRICT;

-- Kept apart from the book's links, so that no sync overwrites one. Either end may be a custom entry.
CREATE TABLE house_links (
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  position INTEGER NOT NULL,
  skill_id TEXT NOT NULL,
  fortely_id TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('normal', 'eros', 'bonus', 'none')),
  details TEXT NOT NULL CHECK (json_valid(details)),
  PRIMARY KEY (campaign_id, position)
) STRICT, WITHOUT ROWID;

-- By content, so that the history does not repeat a picture.
CREATE TABLE portraits (
  hash TEXT PRIMARY KEY,
  data_url TEXT NOT NULL
) STRICT;

CREATE TABLE characters (
  id TEXT PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  edition TEXT NOT NULL,
  name TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('jk', 'njk')),
  race TEXT NOT NULL,
  level INTEGER NOT NULL CHECK (level BETWEEN 1 AND 21),
  party TEXT NOT NULL,
  tags TEXT NOT NULL CHECK (json_valid(tags)),
  archived INTEGER NOT NULL CHECK (archived IN (0, 1)),
  deleted INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1)),
  revision_id INTEGER REFERENCES revisions (id),
  portrait_hash TEXT REFERENCES portraits (hash),
  details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

-- Holds all that the roster shows, so that listing it reads no character's details.
CREATE INDEX roster ON characters (campaign_id, id, name, kind, race, level, party, tags, archived, deleted);

-- An entry's id has no foreign key: a character keeps an entry that the catalog does not know.
CREATE TABLE character_skills (
  character_id TEXT NOT NULL REFERENCES characters (id),
  position INTEGER NOT NULL,
  skill_id TEXT NOT NULL,
  name TEXT NOT NULL,
  subject TEXT,
  level INTEGER NOT NULL CHECK (level BETWEEN 0 AND 15),
  details TEXT NOT NULL CHECK (json_valid(details)),
  PRIMARY KEY (character_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE character_fortelyok (
  character_id TEXT NOT NULL REFERENCES characters (id),
  position INTEGER NOT NULL,
  fortely_id TEXT NOT NULL,
  name TEXT NOT NULL,
  subject TEXT,
  fok INTEGER NOT NULL CHECK (fok >= 0),
  details TEXT NOT NULL CHECK (json_valid(details)),
  PRIMARY KEY (character_id, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE character_weapons (
  character_id TEXT NOT NULL REFERENCES characters (id),
  position INTEGER NOT NULL,
  weapon_id TEXT NOT NULL,
  name TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('melee', 'ranged')),
  mesterfegyver INTEGER NOT NULL CHECK (mesterfegyver >= 0),
  quality INTEGER NOT NULL,
  details TEXT NOT NULL CHECK (json_valid(details)),
  PRIMARY KEY (character_id, position)
) STRICT, WITHOUT ROWID;

-- Every state a character has been in, as a tree: an edit after an undo starts a branch and loses nothing.
CREATE TABLE revisions (
  id INTEGER PRIMARY KEY,
  character_id TEXT NOT NULL REFERENCES characters (id),
  parent_id INTEGER REFERENCES revisions (id),
  saved_at TEXT NOT NULL,
  typing_in TEXT,
  portrait_hash TEXT REFERENCES portraits (hash),
  -- The character as JSON, less its portrait, deflated.
  snapshot BLOB NOT NULL
) STRICT;

CREATE INDEX revisions_by_character ON revisions (character_id);
CREATE INDEX revisions_by_parent ON revisions (parent_id);

CREATE TABLE roll_log (
  id INTEGER PRIMARY KEY,
  campaign_id TEXT NOT NULL REFERENCES campaigns (id),
  rolled_at TEXT NOT NULL,
  details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

CREATE INDEX roll_log_by_campaign ON roll_log (campaign_id);
