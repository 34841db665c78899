"""Amazon SQS: standard and FIFO queues, with delays, long polls and dead letters."""
