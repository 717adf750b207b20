-- The new check only allows more, so the existing lines need not be read.
ALTER TABLE ledger
    DROP CONSTRAINT ledger_reason_check,
    ADD CONSTRAINT ledger_reason_check CHECK (reason IN ('result', 'waived', 'left', 'struck', 'adjusted')) NOT VALID;
