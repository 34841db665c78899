"""Asana: one workspace, with its projects, sections, tags, tasks, stories, events and webhooks."""
