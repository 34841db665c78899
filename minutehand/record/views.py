"""The record's public face. Columns are only ever added."""

from minutehand.record.chunks import BODY


def _from(*keys: str) -> str:
    return ", ".join(f"json_extract(data, '$.{key}') AS \"{key}\"" for key in keys)


def _flags(*keys: str) -> str:
    return ", ".join(f"coalesce(json_extract(data, '$.{key}'), 0) AS {key}" for key in keys)


def _bodies(*keys: str) -> str:
    return ", ".join(
        f"coalesce((SELECT {BODY} FROM blob WHERE id = json_extract(data, '$.{key}')), '') AS {key}"
        for key in keys
    )


def _meta(*keys: str) -> str:
    return ", ".join(
        f"(SELECT json_extract(value, '$') FROM meta WHERE key = '{key}') AS {key}" for key in keys
    )


def _stamp(ns: str) -> str:
    return f"strftime('%Y-%m-%dT%H:%M:%S', {ns} / 1000000000, 'unixepoch') || printf('.%03dZ', {ns} / 1000000 % 1000)"


VIEWS = {
    "actions": f"""
        SELECT seq, at, wake, kind, {_from("provider", "operation")},
            coalesce(json_extract(data, '$.place'), json_extract(data, '$.where'), json_extract(data, '$.item'))
                AS target,
            coalesce(json_extract(data, '$.to[0]'), json_extract(data, '$.owners[0]')) AS person,
            {_from("summary")}, cause
        FROM event
        WHERE actor = 'agent' AND kind IN ('said', 'changed', 'booked', 'unbooked', 'decided', 'refused')
        ORDER BY seq""",
    "messages": f"""
        SELECT seq, at, {_from("provider")},
            coalesce(json_extract(data, '$.place'), json_extract(data, '$.where')) AS channel,
            json_extract(data, '$.thread_of') AS thread_of,
            iif(actor = 'agent', 'agent', 'person') AS from_actor, nullif(actor, 'agent') AS from_person,
            (SELECT json_group_array(value) FROM json_each(data, '$.to') WHERE value != 'agent') AS to_people,
            {_from("text")}, {_flags("is_ask", "is_follow_up", "is_reply")}, {_from("ask_seq", "item", "booking")},
            wake
        FROM event WHERE kind = 'said'""",
    "calls": f"""
        SELECT seq, at, {_from("provider", "host", "method", "path", "operation", "status", "fidelity")},
            {_bodies("request_body", "response_body")},
            {_from("query", "request_headers", "response_headers")}, {_flags("write")}, wake
        FROM event WHERE kind = 'call'""",
    "memory": f"SELECT seq, at, {_from('op', 'collection', 'key', 'value')}, wake FROM event WHERE kind = 'memory'",
    "model_calls": f"""
        SELECT seq, at, {_from("side", "model", "input_tokens", "output_tokens")}, {_flags("replayed")},
            {_bodies("request_body", "response_body")}, wake,
            {_from("format", "host", "path", "status", "text", "tool_calls", "takes", "script_entry", "error")}
        FROM event WHERE kind = 'model_call'""",
    "wakes": f"SELECT seq, at, wake, {_from('reason')}, cause FROM event WHERE kind = 'wake'",
    "checkpoints": f"SELECT seq, at, {_from('after_wake')} FROM event WHERE kind = 'checkpoint'",
    "replies": f"""
        SELECT seq, at, actor AS person, {_from("provider", "ask_seq", "intent", "text", "facts")}
        FROM event WHERE kind = 'said' AND json_extract(data, '$.is_reply')""",
    "findings": f"""
        SELECT seq, {_from("at", "check", "severity", "message", "held_to", "evidence", "ours")}
        FROM event WHERE kind = 'finding'""",
    "pushes": f"""
        SELECT seq, at, {_from("provider", "name", "id", "target", "attempt")}, status, outcome,
            {_bodies("request_body")}, cause, {_from("request_headers")}, response_body, ended_at
        FROM event LEFT JOIN (
            SELECT cause AS push, at AS ended_at, {_from("status", "outcome")}, {_bodies("response_body")}
            FROM event WHERE kind = 'push_result'
        ) ON push = seq
        WHERE kind = 'push' ORDER BY seq""",
    "logs": "SELECT at, stream, text FROM log ORDER BY rowid",
    "spans": f"""
        SELECT {_stamp("start_ns")} AS at, {_stamp("end_ns")} AS ended_at, (end_ns - start_ns) / 1e9 AS seconds,
            {_from("name", "service", "scope", "kind", "status", "status_message", "attributes", "events")},
            {_from("trace_id", "span_id", "parent_id")}
        FROM span ORDER BY start_ns""",
    "people": """
        SELECT json_extract(person.value, '$.key') AS key, json_extract(person.value, '$.name') AS name,
            json_extract(person.value, '$.email') AS email, json_extract(person.value, '$.title') AS title,
            json_extract(person.value, '$.timezone') AS timezone, json_extract(person.value, '$.reply') AS reply
        FROM meta, json_each(meta.value) AS person WHERE meta.key = 'people'""",
    "run": f"""
        SELECT {_meta("run_id", "name", "seed", "starts_at", "ends_at", "command", "owner", "goal")},
            (SELECT substr(json_extract(value, '$'), 1, 23) || 'Z' FROM meta WHERE key = 'created_at') AS created_at,
            {_meta("real_seconds", "parent", "forked_at")},
            (SELECT json_extract(data, '$.verdict') FROM event WHERE kind = 'end') AS verdict,
            (SELECT json_extract(data, '$.stopped') FROM event WHERE kind = 'end') AS stopped,
            (SELECT at FROM event ORDER BY seq DESC LIMIT 1) AS reached""",
}
