"""Jira Cloud's REST API, v2 and v3: projects, issues, comments, links, JQL and webhooks."""
