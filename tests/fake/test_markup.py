import pytest

from minutehand.fake.markup import html_text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<div dir="ltr">Hi Sam<div>Is it paid?</div></div>', "Hi Sam\nIs it paid?"),
        (
            "Please send<ul><li>the quote<li>the date</ul>by Friday",
            "Please send\nthe quote\nthe date\nby Friday",
        ),
        ("Order 12<p>3 are late<hr>Thanks", "Order 12\n3 are late\nThanks"),
        ("<p>It is <b>CC</b>-4410<link rel='x'>.</p>", "It is CC-4410."),
    ],
)
def test_a_block_of_html_starts_a_line_and_other_markup_does_not(markup, text):
    assert html_text(markup) == text


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>Spend is < 500 and headcount > 3.</p>", "Spend is < 500 and headcount > 3."),
        ("<p>1<2, 3 <= 4 and 5>4</p>", "1<2, 3 <= 4 and 5>4"),
        ("<p>It holds</p> while a <b", "It holds\nwhile a <b"),
        ('<img alt="a > b" src="x.png">Paid', "Paid"),
        ("<!-- if a > b -->Paid<!--[if mso]><p>Outlook</p><![endif]-->", "Paid"),
        ("<![if !mso]>Paid<![endif]><![odd]>", "Paid"),
        ("<head><title>Bill</title><style>p > b {}</style><body>Paid", "Paid"),
        ("&lt;b&gt;&nbsp;&euro;5 at AT&T", "<b> €5 at AT&T"),
        ("<table><tr><td>INV-1<td>12<tr><td>INV-2</td> <td>13</td></table>", "INV-1 12\nINV-2 13"),
        pytest.param(f"Paid &#{'9' * 5000};", "Paid \ufffd", id="no such character"),
        ("<pre>one\ntwo</pre>three\nfour", "one\ntwo\nthree four"),
        (
            "<a href=https://a.test/?x=1&amp;y=2>the <b>bill</b></a>.",
            "the bill (https://a.test/?x=1&y=2).",
        ),
        (
            '<a href="https://a.test">https://a.test</a> <a href="mailto:s@a.test">Sam</a>',
            "https://a.test Sam",
        ),
    ],
)
def test_the_words_that_a_browser_shows_are_kept_and_no_others(markup, text):
    assert html_text(markup) == text


def test_an_element_is_left_out_to_its_own_end():
    markup = "Yes<div class=old>Is it <div>paid</div> yet?</div>It was on Monday."
    assert (
        html_text(markup, leave_out=lambda tag, attributes: "class" in attributes)
        == "Yes\nIt was on Monday."
    )


def test_a_kept_tag_stays_without_its_attributes():
    assert (
        html_text('<p><at id="0">Agent</at> hello</p>', keep_tags=["at"]) == "<at>Agent</at> hello"
    )
