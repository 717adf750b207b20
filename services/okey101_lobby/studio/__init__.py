"""The studio API: sign-in, reserved tables, the event feed and moderation."""
