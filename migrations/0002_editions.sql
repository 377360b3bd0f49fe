-- Each edition has rows of its own in the book's tables. What was stored so far is k100's.
-- From here on a character may hold an armour's fit and damage, and the table and the log Előny and Hátrány.
ALTER TABLE extension_links RENAME TO first_links;
ALTER TABLE skills RENAME TO first_skills;
ALTER TABLE fortelyok RENAME TO first_fortelyok;

CREATE TABLE skills (
  edition TEXT NOT NULL,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (edition, id)
) STRICT;

CREATE TABLE fortelyok (
  edition TEXT NOT NULL,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (edition, id)
) STRICT;

CREATE TABLE extension_links (
  edition TEXT NOT NULL,
  skill_id TEXT NOT NULL,
  fortely_id TEXT NOT NULL,
  kind TEXT NOT NULL CHECK (kind IN ('normal', 'eros', 'bonus')),
  bonus TEXT CHECK (json_valid(bonus) OR bonus IS NULL),
  page TEXT,
  PRIMARY KEY (edition, skill_id, fortely_id),
  FOREIGN KEY (edition, skill_id) REFERENCES skills (edition, id) ON DELETE CASCADE,
  FOREIGN KEY (edition, fortely_id) REFERENCES fortelyok (edition, id) ON DELETE CASCADE
) STRICT;

-- The roster names a race from here, so that the first screen loads no catalog.
CREATE TABLE races (
  edition TEXT NOT NULL,
  id TEXT NOT NULL,
  name TEXT NOT NULL,
  PRIMARY KEY (edition, id)
) STRICT;

INSERT INTO skills SELECT 'k100', * FROM first_skills ORDER BY rowid;
INSERT INTO fortelyok SELECT 'k100', * FROM first_fortelyok ORDER BY rowid;
INSERT INTO extension_links SELECT 'k100', * FROM first_links ORDER BY rowid;

DROP TABLE first_links;
DROP TABLE first_skills;
DROP TABLE first_fortelyok;
