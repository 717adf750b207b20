-- Not unique, because release 0.2.0 let admissions share a reference. A lock keeps new ones from doing so.
CREATE INDEX ON admissions (reference);

-- Which cluster, database and table this was when a lobby last looked. A change means a restore. The marker of release
-- 0.2.0 names the table by its file, so a backup from that release is recognised too.
ALTER TABLE origin ADD identity text;
UPDATE origin SET identity = concat_ws(' ', split_part(marker, ' ', 1), split_part(marker, ' ', 2), 'origin'::regclass::oid)
WHERE split_part(marker, ' ', 3) = pg_relation_filenode('origin')::text;
UPDATE origin SET identity = marker WHERE identity IS NULL;

-- With `aborting`: the cause is a restore, and not the studio.
ALTER TABLE tables ADD aborting_as_fault boolean NOT NULL DEFAULT false;

-- When each player's last stream ended, and when any service next heard from them.
CREATE TABLE disconnections (
    player_id text PRIMARY KEY,
    ended_at timestamptz NOT NULL,
    returned_at timestamptz
);
CREATE INDEX ON disconnections (ended_at);
