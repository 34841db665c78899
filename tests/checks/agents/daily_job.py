"""Runs the job that its first argument names at 10:00 each day. A second argument is its log file."""

import logging
import socket
import sys

from apscheduler.schedulers.blocking import BlockingScheduler
from common import say


def remind():
    return {}["due"]


def divide():
    return 1 / 0


def probe_and_divide():
    socket.socket(socket.AF_UNIX).connect_ex("/var/run/nscd/socket")
    divide()


def warn():
    logging.warning("Nothing to do.")


if len(sys.argv) > 2:
    logging.basicConfig(filename=sys.argv[2])
say("ana", "Started.")
scheduler = BlockingScheduler()
scheduler.add_job(globals()[sys.argv[1]], "cron", hour=10)
scheduler.start()
