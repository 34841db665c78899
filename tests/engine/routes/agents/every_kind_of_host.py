"""Calls a host of each kind. It takes the port of a real server, and one that is undeclared."""

import sys
import time

from proxy_client import call

real_port, undeclared_port = sys.argv[1:]
call("http://logs.example.com/a", {"x": 1})
call("http://mail.example.com/send", {"x": 1})
for _ in range(3):
    call(f"http://127.0.0.1:{real_port}/slow?ssn=123-45-6789", headers={"X-Pin": "9876"})
    time.sleep(3600)
call("http://store.example.com/items?a=1", {"x": 2})
call("http://slack.com/api/api.test")
call("http://undeclared.test/")
call(f"http://127.0.0.1:{undeclared_port}/")
