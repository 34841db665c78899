"""Google Cloud Tasks: queues, and the HTTP tasks that they deliver to the agent."""
