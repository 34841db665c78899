from minutehand.engine.ports.protocols import dialogue_opened_by


def test_redis_owes_an_answer_until_the_last_byte_of_the_last_reply():
    commands = b"*2\r\n$3\r\nGET\r\n$1\r\na\r\n" * 4
    replies = (
        b"$-1\r\n" + b"$7\r\n+OK\r\n\r\n\r\n" + b"*0\r\n" + b"%1\r\n+k\r\n*2\r\n:1\r\n$0\r\n\r\n"
    )
    dialogue = dialogue_opened_by(commands)
    dialogue.asked(commands)
    for byte in replies:
        assert dialogue.owed
        dialogue.answered(bytes([byte]))
    assert dialogue.complete and not dialogue.owed


def test_postgres_under_tls_is_not_waited_on_for_words_that_cannot_be_seen():
    hello = b"\0\0\0\x08\x04\xd2\x16/"
    dialogue = dialogue_opened_by(hello)
    for asked, answered in ((hello, b"S"), (b"Q is by chance the first byte", b"\x17\x03\x03")):
        dialogue.asked(asked)
        dialogue.answered(answered)
    assert not dialogue.owed and not dialogue.complete
