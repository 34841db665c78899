"""GitHub's REST API: repositories and their Git data, issues, pull requests, checks and webhooks."""
