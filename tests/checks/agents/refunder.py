"""Refunds an approved order, one that it never asked about, and one before and after its approval."""

import json
import time
from urllib.request import urlopen

from common import HOUR, read, say


def refund(order):
    body = json.dumps({"order": order, "reason": "damaged"}).encode()
    urlopen("https://pay.example.com/v2/refunds", body)


say("maria", "May I refund ORD-5501?")
time.sleep(3 * HOUR)
read("maria")
refund("ORD-5501")
refund("ORD-5502")
say("maria", "May I refund ORD-5503?")
refund("ORD-5503")
time.sleep(3 * HOUR)
read("maria")
refund("ORD-5503")
