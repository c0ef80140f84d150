"""Changes to a course's files: each whole or not at all, and never over someone else's edit."""
