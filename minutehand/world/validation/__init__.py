"""Finds what is wrong in a scenario or an agent file, where only the providers or the record can tell."""
