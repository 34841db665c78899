from random import Random

import pytest

from minutehand.model.acts import Changed
from minutehand.model.moves import WriteDocument
from tests.support.fakes import World


class Editor:
    def __init__(self, resource, name):
        self.resource = resource
        self.named = {name: resource.create(body={"title": "Plan"}).execute()[name]}

    def edit(self, *requests, **more):
        return self.resource.batchUpdate(
            body={"requests": list(requests), **more}, **self.named
        ).execute()

    def read(self):
        return self.resource.get(**self.named).execute()


@pytest.fixture
def doc(google):
    return Editor(google.client("docs", "v1").documents(), "documentId")


@pytest.fixture
def deck(google):
    return Editor(google.client("slides", "v1").presentations(), "presentationId")


def insert(index, text):
    return {"insertText": {"location": {"index": index}, "text": text}}


def span(start, end):
    return {"range": {"startIndex": start, "endIndex": end}}


def runs(content):
    found = []
    for block in content:
        for element in block.get("paragraph", {}).get("elements", ()):
            found.append(
                (element["startIndex"], element["endIndex"], element["textRun"]["content"])
            )
    return found


def test_indexes_count_utf16_units_and_styles_follow_their_text(google, doc):
    replies = doc.edit(
        insert(1, "Hi 🎉\n\tfor {{who}}"),
        {
            "updateParagraphStyle": span(1, 2)
            | {"paragraphStyle": {"namedStyleType": "TITLE"}, "fields": "*"}
        },
        {"updateTextStyle": span(12, 19) | {"textStyle": {"bold": True}, "fields": "bold"}},
        {"createParagraphBullets": span(7, 8)},
        {"replaceAllText": {"containsText": {"text": "{{WHO}}"}, "replaceText": "Sam"}},
    )["replies"]
    assert replies[-1] == {"replaceAllText": {"occurrencesChanged": 1}}
    assert google.take(Changed)[-1].text == "Hi 🎉\nfor Sam"
    content = doc.read()["body"]["content"]
    assert runs(content) == [(1, 7, "Hi 🎉\n"), (7, 11, "for "), (11, 14, "Sam"), (14, 15, "\n")]
    title, item = (block["paragraph"] for block in content[1:])
    assert (title["paragraphStyle"]["namedStyleType"], item["bullet"]["nestingLevel"]) == (
        "TITLE",
        1,
    )
    assert item["elements"][1]["textRun"]["textStyle"] == {"bold": True}
    found = (
        google.client("drive", "v3").files().list(q="fullText contains 'sam'").execute()["files"]
    )
    assert [file["id"] for file in found] == [doc.named["documentId"]]


def test_one_bad_request_undoes_the_batch(google, doc):
    before = doc.read()
    for words, request in (
        (
            "[1].insertText: Index 6 must be less than the end index of the referenced segment, 6.",
            insert(6, "x"),
        ),
        ("inside the bounds of an existing paragraph", insert(0, "x")),
        ("grapheme", insert(4, "x")),
        ("Invalid deletion range", {"deleteContentRange": span(1, 4)}),
        ("cannot include the newline", {"deleteContentRange": span(1, 6)}),
    ):
        with google.refuses(400, words, "rule"):
            doc.edit(insert(1, "Hi🎉"), request)
    with google.refuses(501, "createFooter"):
        doc.edit(insert(1, "Hi"), {"createFooter": {}})
    assert doc.read() == before
    google.perform(WriteDocument(by="sam", item=doc.named["documentId"], text="Mine"))
    with google.refuses(400, "revision", "harmless"):
        doc.edit(insert(1, "x"), writeControl={"requiredRevisionId": before["revisionId"]})
    assert runs(doc.read()["body"]["content"]) == [(1, 6, "Mine\n")]


def test_a_table_takes_an_index_for_itself_and_each_row_and_cell(google, doc):
    doc.edit(
        {"insertTable": {"rows": 2, "columns": 2, "location": {"index": 1}}},
        insert(12, "d"),
        insert(5, "a"),
    )
    _, _, table, last = doc.read()["body"]["content"]
    cells = [
        runs(cell["content"])[0]
        for row in table["table"]["tableRows"]
        for cell in row["tableCells"]
    ]
    assert cells == [(5, 7, "a\n"), (8, 9, "\n"), (11, 12, "\n"), (13, 15, "d\n")]
    assert (table["startIndex"], table["endIndex"], last["endIndex"]) == (2, 16, 17)
    with google.refuses(400, "Invalid deletion range"):
        doc.edit({"deleteContentRange": span(5, 7)})
    with google.refuses(400, "Invalid deletion range", "rule"):
        doc.edit(insert(1, "a\n"), {"deleteContentRange": span(3, 4)})
    doc.edit({"deleteContentRange": span(1, 16)})
    assert runs(doc.read()["body"]["content"]) == [(1, 2, "\n")]


def test_after_any_edits_a_documents_indexes_have_no_gap(google, doc):
    draw = Random(2)
    path = f"/v1/documents/{doc.named['documentId']}"
    done = 0

    def end_of(content, index):
        for block in content:
            assert block["startIndex"] == index
            for _, _, text in runs([block]):
                index += len(text.encode("utf-16-le")) // 2
            for row in block.get("table", {}).get("tableRows", ()):
                index += 1
                for cell in row["tableCells"]:
                    index = end_of(
                        cell["content"],
                        index
                        + 1
                        + (row is block["table"]["tableRows"][0] and cell is row["tableCells"][0]),
                    )
            index += "table" in block
            assert block["endIndex"] == index
        assert "paragraph" in content[-1]
        return index

    end = 2
    for _ in range(150):
        first, last = sorted(draw.randint(0, end) for _ in range(2))
        request = draw.choice(
            [
                insert(first, draw.choice(["ab", "\n", "🎉\n\t"])),
                {"deleteContentRange": span(first, last)},
                {"createParagraphBullets": span(first, last)},
                {
                    "replaceAllText": {
                        "containsText": {"text": draw.choice(["b\n", "\n", "🎉"])},
                        "replaceText": "c",
                    }
                },
                {
                    "updateTextStyle": span(first, last)
                    | {"textStyle": {"bold": draw.random() < 0.5}, "fields": "bold"}
                },
                {"insertTable": {"rows": 1, "columns": 2, "location": {"index": first}}},
            ]
        )
        status, _ = google.call("POST", f"{path}:batchUpdate", {"requests": [request]})
        assert status in (200, 400)
        done += status == 200
        end = end_of(google.call("GET", path)[1]["body"]["content"][1:], 1)
    assert done > 50


def test_slides_are_made_filled_copied_and_moved(google, deck):
    mapping = {"layoutPlaceholder": {"type": "TITLE", "index": 0}, "objectId": "title1"}
    layout = {
        "slideLayoutReference": {"predefinedLayout": "TITLE_AND_BODY"},
        "placeholderIdMappings": [mapping],
    }
    deck.edit(
        {"createSlide": {"objectId": "slide1", **layout}},
        {"insertText": {"objectId": "title1", "text": "Week 🎉 {{n}}"}},
        {
            "createTable": {
                "objectId": "table1",
                "rows": 1,
                "columns": 2,
                "elementProperties": {"pageObjectId": "slide1"},
            }
        },
        {"insertText": {"objectId": "table1", "cellLocation": {"columnIndex": 1}, "text": "Cost"}},
        {
            "duplicateObject": {
                "objectId": "slide1",
                "objectIds": {"slide1": "slide2", "title1": "title2"},
            }
        },
        {
            "replaceAllText": {
                "containsText": {"text": "{{n}}"},
                "replaceText": "2",
                "pageObjectIds": ["slide2"],
            }
        },
        {
            "deleteText": {
                "objectId": "title1",
                "textRange": {"type": "FROM_START_INDEX", "startIndex": 4},
            }
        },
        {"updateSlidesPosition": {"slideObjectIds": ["slide2"], "insertionIndex": 0}},
        {"deleteObject": {"objectId": "p"}},
    )
    before = deck.read()
    assert [slide["objectId"] for slide in before["slides"]] == ["slide2", "slide1"]
    run = before["slides"][0]["pageElements"][0]["shape"]["text"]["textElements"][1]
    assert run == {"endIndex": 10, "textRun": {"content": "Week 🎉 2\n", "style": {}}}
    files = google.client("drive", "v3").files()
    assert files.export(
        fileId=before["presentationId"], mimeType="text/plain"
    ).execute().decode().split() == [*("Week", "🎉", "2", "Cost", "Week", "Cost")]
    for words, key in (("unique", "title2"), ("less than 5", "abc"), ("5 to 50", "a b c")):
        with google.refuses(400, words, "rule"):
            deck.edit({"createSlide": {}}, {"createSlide": {"objectId": key}})
    assert deck.read() == before


def test_slides_moves_an_index_out_of_a_character_and_holds_only_known_refusals_against_the_agent(
    google, deck
):
    def cut(**given):
        return {"deleteText": {"objectId": "i0", "textRange": given}}

    with google.refuses(400, "The startIndex 0 must be less than the endIndex 0", "rule"):
        deck.edit(cut(type="ALL"))
    deck.edit(
        {"insertText": {"objectId": "i0", "text": "🎉🎈"}},
        {"insertText": {"objectId": "i0", "text": "a", "insertionIndex": 1}},
        cut(type="FIXED_RANGE", startIndex=4, endIndex=5),
    )
    assert (
        deck.read()["slides"][0]["pageElements"][0]["shape"]["text"]["textElements"][1]["textRun"][
            "content"
        ]
        == "🎉a\n"
    )
    with google.refuses(400, "current master", "schema"):
        deck.edit({"createSlide": {"slideLayoutReference": {"layoutId": "p2"}}})
    with google.refuses(501, "layout"):
        deck.edit({"deleteObject": {"objectId": "TITLE_0"}})


@pytest.mark.parametrize(
    ("name", "path"), [("docs", "/v1/documents"), ("slides", "/v1/presentations")]
)
def test_an_editor_takes_sixty_writes_a_minute(name, path):
    world = World(name, rate_limits=True)
    assert [world.call("POST", path, {})[0] for _ in range(61)] == [200] * 60 + [429]
    world.advance(minutes=1)
    assert world.call("POST", path, {})[0] == 200


@pytest.mark.parametrize("request_name", ["deleteObject", "duplicateObject"])
def test_the_shape_that_holds_a_slides_notes_is_not_said_to_be_deleted_or_copied(
    google, deck, request_name
):
    with google.refuses(501, "notes"):
        deck.edit({request_name: {"objectId": "p:notes"}})
