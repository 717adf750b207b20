-- An ended game's rows of `entries` and `results` are moved here. Each is an ArchivedRows, compressed with zlib.
ALTER TABLE games
    ADD outcome bytea, -- the results and the last entry; null until the game is archived
    ADD moves bytea; -- the other entries; null once they have expired
ALTER TABLE games ALTER outcome SET STORAGE EXTERNAL, ALTER moves SET STORAGE EXTERNAL;
CREATE INDEX games_to_archive ON games (staged_at) WHERE stage IN ('ended', 'expired') AND outcome IS NULL;
CREATE INDEX games_to_delete ON games (staged_at) WHERE stage = 'expired';

-- Games are not archived while an engine of an earlier release is running.
ALTER TABLE replicas ADD reads_archives boolean NOT NULL DEFAULT false;
