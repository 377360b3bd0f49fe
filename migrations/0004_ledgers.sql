-- Most of a veteran is its ledger. Beside the other details, SQLite would parse and write it again at every edit.
CREATE TABLE character_ledgers (
  character_id TEXT PRIMARY KEY REFERENCES characters (id),
  milestones TEXT NOT NULL CHECK (json_valid(milestones))
) STRICT;

-- Damaged details stay as they are, to be rescued.
INSERT INTO character_ledgers
SELECT id, details -> 'milestones' FROM characters WHERE iif(json_valid(details), details -> 'milestones' NOT NULL, 0);

UPDATE characters SET details = json_remove(details, '$.milestones')
WHERE id IN (SELECT character_id FROM character_ledgers);
