hosts: api.acme.test
spec: acme.json
environment: {ACME_SECRET: the-usual-secret}
push:
  secret: ACME_SECRET
  policies:
    - {names: ring, limit: 5 seconds, retries: [1 minute, 1 hour], no_retry_header: X-Enough}
