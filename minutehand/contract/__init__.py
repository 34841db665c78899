"""Holds a fake to its document: schemathesis writes the requests, and openapi-core judges the exchanges."""
