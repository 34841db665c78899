"""The names of the files in a certificate authority's folder."""

BUNDLE = "ca.pem"
KEY = "ca.key"
JAVA_STORE = "ca.p12"
GOOGLE_ACCOUNT = "google.json"
