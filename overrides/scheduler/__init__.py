"""Amazon EventBridge Scheduler: schedules that send to SQS queues."""

from minutehand.overrides.sqs import sending

SHARED = (sending,)  # Its timer serves a queue that delays its messages.
