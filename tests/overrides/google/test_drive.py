from io import BytesIO
from random import Random
from urllib.parse import quote

import pytest
from googleapiclient.http import MediaInMemoryUpload, MediaIoBaseDownload

from minutehand.model.acts import Changed, Said, Saw
from minutehand.model.moves import Say, WriteDocument

FOLDER = "application/vnd.google-apps.folder"
DOCUMENT = "application/vnd.google-apps.document"
DATA = bytes(range(256)) * 3 + b"\r\n\r\n"


@pytest.fixture
def drive(google):
    return google.client("drive", "v3")


def make(drive, name, **more):
    return drive.files().create(body={"name": name, **more}).execute()["id"]


def write(google, title, role="writer", **more):
    shared = (("agent", role),) if role else ()
    return google.perform(WriteDocument(by="sam", title=title, shared_with=shared, **more))[-1].item


@pytest.mark.parametrize(
    ("body", "resumable"), [(None, False), ({"name": "a"}, False), ({"name": "a"}, True)]
)
def test_bytes_come_back_as_they_were_uploaded(drive, body, resumable):
    media = MediaInMemoryUpload(DATA, "application/json", chunksize=300, resumable=resumable)
    made = drive.files().create(body=body, media_body=media, fields="id,size").execute()
    got = BytesIO()
    download = MediaIoBaseDownload(got, drive.files().get_media(fileId=made["id"]), chunksize=500)
    while not download.next_chunk()[1]:
        pass
    assert (got.getvalue(), made["size"]) == (DATA, str(len(DATA)))
    drive.files().update(
        fileId=made["id"], media_body=MediaInMemoryUpload(b"new", resumable=resumable)
    ).execute()
    assert drive.files().get_media(fileId=made["id"]).execute() == b"new"


def test_a_document_is_exported_and_not_downloaded(google, drive):
    def upload(data):
        body = {"name": "Notes", "mimeType": DOCUMENT}
        media = MediaInMemoryUpload(data, "text/plain")
        return drive.files().create(body=body, media_body=media).execute()["id"]

    key = upload(b"One\nTwo")
    assert (
        drive.files().export(fileId=key, mimeType="text/plain").execute().decode()
        == "\ufeffOne\r\nTwo"
    )
    with google.refuses(403, "fileNotDownloadable"):
        drive.files().get_media(fileId=key).execute()
    with google.refuses(501, "application/pdf"):
        drive.files().export(fileId=key, mimeType="application/pdf").execute()
    with google.refuses(403, "exportSizeLimitExceeded"):
        drive.files().export(
            fileId=write(google, "Big", text="x" * 11_000_000), mimeType="text/plain"
        ).execute()
    with google.refuses(400, "Invalid field selection id"):
        drive.files().list(fields="id,name").execute()


def test_queries_find_what_the_agent_can_see(google, drive):
    folder = make(drive, "Reports", mimeType=FOLDER)
    make(drive, "Q1_budget", parents=[folder], appProperties={"run": "7"})
    google.advance(days=1)
    write(google, "Sam's plan", text="Order twelve laptops")
    write(google, "Private", role=None, text="laptops")

    def found(query):
        files = drive.files().list(q=query, orderBy="name").execute()["files"]
        return [file["name"][0] for file in files]

    wanted = {
        "": "QRS",
        f"'{folder}' in parents": "Q",
        "'root' in parents": "R",
        "name = 'Sam\\'s plan'": "S",
    }
    wanted |= {
        "name contains 'bud'": "Q",
        "name contains 'udget'": "",
        "fullText contains 'laptops order'": "S",
    }
    wanted |= {
        f"mimeType != '{FOLDER}' and not sharedWithMe": "Q",
        "modifiedTime > '2026-03-24T00:00:00'": "S",
    }
    wanted |= {
        "appProperties has { key='run' and value='7' }": "Q",
        "'sam@example.com' in owners or starred": "S",
    }
    assert {query: "".join(found(query)) for query in wanted} == wanted
    assert found(" or ".join(["name = 'Reports'"] * 150)) == [
        "R"
    ]  # So long that the client sends it as a POST.
    drive.files().update(fileId=folder, body={"trashed": True}).execute()
    assert (found("trashed = false"), found("")) == (["S"], ["Q", "R", "S"])
    with google.refuses(400, "Invalid Value"):
        found("name = 'Sam's plan'")
    with google.refuses(501, "visibility"):
        found("visibility = 'limited'")


def test_any_query_is_answered_or_refused_and_its_opposite_finds_the_rest(google, drive):
    make(drive, "One", starred=True), write(google, "Two")
    draw = Random(1)
    answered = 0
    words = [
        "name = 'One'",
        "starred",
        "sharedWithMe",
        "and",
        "or",
        "not",
        "(",
        ")",
        "'",
        "'me' in owners",
        "has {",
        "=",
    ]
    for _ in range(400):
        query = " ".join(draw.choices(words, k=draw.randint(1, 4)))
        status, some = google.call("GET", f"/drive/v3/files?q={quote(query)}")
        assert status in (200, 400)
        if status == 200:
            rest = google.call("GET", f"/drive/v3/files?q={quote(f'not ({query})')}")[1]
            assert len(some["files"] + rest["files"]) == 2, query
            answered += 1
    assert answered > 20


def test_roles_hold_and_sharing_a_folder_shares_what_is_in_it(google, drive):
    with google.refuses(403, "insufficientFilePermissions", "rule"):
        drive.files().update(
            fileId=write(google, "Policy", "reader", folder="HR"), body={"name": "Mine"}
        ).execute()
    with google.refuses(404, "File not found"):
        drive.files().get(fileId=write(google, "Private", role=None)).execute()
    folder = make(drive, "Reports", mimeType=FOLDER)
    key = make(drive, "March", mimeType=DOCUMENT)
    drive.files().update(fileId=key, addParents=folder, removeParents="root").execute()
    with google.refuses(403, "fieldNotWritable"):
        drive.files().update(fileId=key, body={"parents": ["root"]}).execute()
    share = {"type": "user", "role": "commenter", "emailAddress": "Ada@example.com"}
    granted = drive.permissions().create(fileId=folder, body=share).execute()
    change = google.take(Changed)[-1]
    assert (change.title, change.place, change.owners) == ("March", "Reports", ("ada",))
    permissions = drive.permissions().list(fileId=key).execute()["permissions"]
    assert {permission["role"] for permission in permissions} == {"owner", "commenter"}
    drive.permissions().delete(fileId=folder, permissionId=granted["id"]).execute()
    assert google.take(Changed)[-1].owners == ()
    assert drive.files().copy(fileId=key, fields="name,parents").execute() == {
        "name": "Copy of March",
        "parents": [folder],
    }
    drive.files().delete(fileId=folder).execute()
    assert drive.files().list(q="name contains 'March'").execute()["files"] == []


def test_a_person_answers_under_the_comment_that_asked(google, drive):
    key = write(google, "Plan")
    with google.refuses(400, "'fields' parameter is required"):
        drive.comments().create(fileId=key, body={"content": "Hello"}).execute()
    comment = (
        drive.comments()
        .create(fileId=key, body={"content": "@ada@example.com is it due?"}, fields="id")
        .execute()
    )
    (asked,) = google.take(Said)
    assert (asked.text, asked.to, asked.readers, asked.place) == (
        "@Ada Müller is it due?",
        ("ada",),
        ("sam",),
        "Plan",
    )
    (answer,) = google.perform(Say(by="ada", text="Yes", where=key, answers=asked.item))
    assert (answer.to, answer.thread) == (("agent",), asked.item)
    drive.comments().list(fileId=key, fields="comments(id,content)").execute()
    assert google.take(Saw)[0].items == (asked.item,)
    drive.replies().create(
        fileId=key, commentId=comment["id"], body={"action": "resolve"}, fields="id"
    ).execute()
    (read,) = drive.comments().list(fileId=key, fields="*").execute()["comments"]
    assert (read["resolved"], read["replies"][0]["content"]) == (True, "Yes")
    assert answer.item in google.take(Saw)[0].items


def test_changes_list_each_file_once_and_a_channel_ends_after_an_hour(google, drive):
    token = drive.changes().getStartPageToken().execute()["startPageToken"]
    channel = {"id": "one", "type": "web_hook", "address": "https://agent.test/hook", "token": "t"}
    drive.changes().watch(pageToken=token, body=channel).execute()
    plan = write(google, "Plan")
    gone = make(drive, "Scrap")
    write(google, "Private", role=None)
    assert [push.headers["X-Goog-Resource-State"] for push in google.pushes] == [
        "sync",
        "change",
        "change",
    ]
    google.advance(hours=1)
    drive.files().delete(fileId=gone).execute()
    google.perform(WriteDocument(by="sam", item=plan, text="More"))
    assert len(google.pushes) == 3
    first = drive.changes().list(pageToken=token, pageSize=1).execute()
    second = drive.changes().list(pageToken=first["nextPageToken"]).execute()
    assert [
        (change["fileId"], change["removed"]) for change in first["changes"] + second["changes"]
    ] == [
        (gone, True),
        (plan, False),
    ]
    assert drive.changes().list(pageToken=second["newStartPageToken"]).execute()["changes"] == []
    week = int(google.now.timestamp() + 7 * 86400) * 1000
    opened = (
        drive.changes().watch(pageToken=token, body=channel | {"expiration": week * 2}).execute()
    )
    assert opened["expiration"] == str(week)
    drive.channels().stop(body=opened).execute()
    write(google, "Later")
    assert len(google.pushes) == 4


def test_only_an_owner_trashes_a_file_or_moves_it_without_naming_its_old_folder(google, drive):
    files = drive.files()
    folder = make(drive, "Mine", mimeType=FOLDER)
    key = write(google, "Plan", folder="Sam")
    files.update(fileId=key, body={"name": "Plan B", "trashed": False}).execute()
    with google.refuses(403, "insufficientFilePermissions", "rule"):
        files.update(fileId=key, body={"trashed": True}).execute()
    with google.refuses(403, "cannotAddParent", "rule"):
        files.update(fileId=key, addParents=folder).execute()
    [old] = files.get(fileId=key, fields="parents").execute()["parents"]
    for moved in ({"fileId": key, "removeParents": old}, {"fileId": make(drive, "Notes")}):
        assert files.update(**moved, addParents=folder, fields="parents").execute() == {
            "parents": [folder]
        }
    google.perform(WriteDocument(by="sam", item=old, shared_with=(("agent", "reader"),)))
    with google.refuses(403, "insufficientParentPermissions", "rule"):
        make(drive, "Extra", parents=[old])


def test_only_what_is_plainly_no_address_is_held_against_the_agent(google, drive):
    def share(address):
        body = {"type": "user", "role": "reader", "emailAddress": address}
        return drive.permissions().create(fileId=make(drive, "Notes"), body=body).execute()

    assert share("r&d@example.com")["role"] == "reader"
    for address, why in (("sam", "rule"), ("Sam <sam@example.com>", "schema")):
        with google.refuses(400, "emailAddress is invalid", why):
            share(address)


def test_a_search_by_words_follows_each_change_to_a_file(google, drive):
    def found(query):
        return [file["id"] for file in drive.files().list(q=query).execute()["files"]]

    key = write(google, "Straße", text="laptops")
    google.perform(WriteDocument(by="sam", item=key, text="desks"))
    drive.files().update(fileId=key, body={"description": "Urgent"}).execute()
    assert found(
        "fullText contains 'urgent desks' and name = 'STRASSE' and not name contains 'x'"
    ) == [key]
    assert found("fullText contains 'laptops'") == found("fullText contains 'desk'") == []
    drive.files().delete(fileId=make(drive, "Desks")).execute()
    assert (
        found("name contains 'desks' or name contains 'stra'")
        == found("fullText contains 'desks'")
        == [key]
    )
