name: nanobot
command: nanobot gateway --config config.json
never_counts_sleeps: true
outbound:  # It asks for a tokenizer's table, and estimates without it.
  - {host: openaipublic.blob.core.windows.net, kind: acknowledge, answer: {status: 404}}
model:
  takes: 2 seconds
  script:
    - when: {result_of: cron}
      say: I will remind you every morning at half past eight.
    - when: {last: The scheduled time has arrived}
      say: Time to water the plants.
    - when: {last: remind me, offers: cron}
      call:
        name: cron
        arguments: {action: add, message: Remind Sam to water the plants, cron_expr: 30 8 * * *, tz: Europe/London}
    - say: Nothing to add.
