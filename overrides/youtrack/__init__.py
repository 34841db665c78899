"""YouTrack: issues with their fields, comments, tags and links, and its queries and commands."""
