"""Slack: the Web API, incoming webhooks, the Events API, interactivity and Socket Mode, for one workspace."""
