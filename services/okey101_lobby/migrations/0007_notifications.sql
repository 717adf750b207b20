-- For replicas behind a pooler, which cannot LISTEN.
CREATE UNLOGGED TABLE notifications (
    xid xid8 NOT NULL DEFAULT pg_current_xact_id(),
    channel text NOT NULL,
    payload text NOT NULL,
    sent_at timestamptz NOT NULL DEFAULT clock_timestamp()
);
CREATE INDEX ON notifications (xid);

CREATE FUNCTION notify(channel text, payload text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify(channel, payload);
    IF current_setting('okey101.pooled', true) = 'on' THEN
        INSERT INTO notifications (channel, payload) VALUES (channel, payload);
    END IF;
END $$;
