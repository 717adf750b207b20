"""The SQL for reports, sanctions, the audit log and the studio's events."""
