-- From whom a block hides the game. Null while the list in its set-up is current.
ALTER TABLE games ADD blocked_ids text[], ADD audience_version bigint NOT NULL DEFAULT 0;
