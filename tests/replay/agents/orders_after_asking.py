"""Searches a real shop, asks Sam, and places an order that says whether Sam answered."""

import time

from plain_client import DAY, heard, post, say

post("http://shop.test/search", text="cost centres")
say("sam", "What is the cost centre?")
time.sleep(DAY)
post("http://shop.test/orders", answered=bool(heard("sam")))
