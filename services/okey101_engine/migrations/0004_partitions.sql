-- When it last found that it could reach every other replica. Null if it is of a release that does not look.
ALTER TABLE replicas ADD reached_others_at timestamptz;
