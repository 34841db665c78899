"""Notion: pages, blocks, databases and data sources, comments, users, search and webhooks."""
