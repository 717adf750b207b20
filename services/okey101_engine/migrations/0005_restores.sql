-- One row: which cluster, database and table this was when an engine last looked. A change means a restore.
CREATE TABLE origin (identity text);
INSERT INTO origin DEFAULT VALUES;

-- The game was running in a backup that was restored, so it is aborted when it is next loaded.
ALTER TABLE games ADD restored boolean NOT NULL DEFAULT false;
