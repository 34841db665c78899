"""Reads what an agent says to a real database, to tell when the answer depends on that server's own clock."""
