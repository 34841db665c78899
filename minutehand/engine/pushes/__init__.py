"""Delivers what the fakes push to the agent."""
