-- Taking a weaker lock first would deadlock with a running replica that has locked a row and is about to change it.
LOCK TABLE tables IN ACCESS EXCLUSIVE MODE;

CREATE INDEX ON outbox (destination, id);

-- A list's or a quick play's filter reads only the tables that fit, however rare they are.
CREATE INDEX listed_by_rules ON tables USING gin (rules jsonb_path_ops) WITH (fastupdate = off)
    WHERE status <> 'closed' AND invitation_code IS NULL;
CREATE INDEX listed_by_salon ON tables (salon_id, status, number) WHERE status <> 'closed' AND invitation_code IS NULL;
CREATE INDEX listed_by_status ON tables (status, number) WHERE status <> 'closed' AND invitation_code IS NULL;
CREATE INDEX listed_with_free_seats ON tables (number) WHERE free_seats > 0 AND invitation_code IS NULL;
CREATE INDEX listed_with_bot_seats ON tables (number) WHERE bot_seats > 0 AND invitation_code IS NULL;
DROP INDEX tables_salon_id_free_seats_number_idx;
CREATE INDEX quick_play_order ON tables (salon_id, (bot_fill_at IS NOT NULL), player_count DESC, number)
    WHERE open_to_quick_play;

-- A salon's counts are the sums of its rows. Changes add rows, so no two wait for each other, and a job merges them.
CREATE TABLE salon_counts (
    salon_id text NOT NULL,
    players bigint NOT NULL,
    waiting bigint NOT NULL,
    playing bigint NOT NULL
);
CREATE FUNCTION count_table() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS $$
BEGIN
    INSERT INTO salon_counts
    SELECT salon_id, sum(step * player_count), sum(step * (status = 'waiting')::int), sum(step * (status <> 'waiting')::int)
    FROM (VALUES (OLD.salon_id, OLD.status, OLD.player_count, -1), (NEW.salon_id, NEW.status, NEW.player_count, 1))
        AS change (salon_id, status, player_count, step)
    WHERE status <> 'closed' GROUP BY salon_id;
    RETURN NULL;
END
$$;
CREATE TRIGGER count_new_or_deleted AFTER INSERT OR DELETE ON tables FOR EACH ROW EXECUTE FUNCTION count_table();
CREATE TRIGGER count_changed AFTER UPDATE ON tables FOR EACH ROW
    WHEN ((OLD.status, OLD.player_count) <> (NEW.status, NEW.player_count)) EXECUTE FUNCTION count_table();
INSERT INTO salon_counts
SELECT salon_id, sum(player_count), count(*) FILTER (WHERE status = 'waiting'), count(*) FILTER (WHERE status <> 'waiting')
FROM tables WHERE status <> 'closed' GROUP BY salon_id;
