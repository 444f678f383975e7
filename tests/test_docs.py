"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import re
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import pytest
from write_docs import pages

ROOT = Path(__file__).parents[1]
GENERATED = pages()
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
BLOCK = re.compile(r"^([ >]*)(`{3,}|~{3,}) *(\S*) *(.*)\n((?s:.*?))^\1\2$", re.MULTILINE)
FENCE = re.compile(r"^[ >]*(?:```|~~~)", re.MULTILINE)
NOT_RUN = {
    "CONTRIBUTING.md": {"sh", "toml", "python"},  # They change the checkout.
    "README.md": {"sh"},  # It installs Scarbook.
    "docs/architecture.md": {"toml"},  # A part of another package.
    "docs/releasing.md": {"sh"},  # It builds the zip.
    "docs/programs.md": {"json"},  # The body of a request.
}
"""The languages of the blocks that a page only shows. Any other block runs, or its page fails."""


def title(path):
    return str(path.relative_to(ROOT))


@pytest.mark.parametrize("path", GENERATED, ids=title)
def test_a_generated_page_is_current(path):
    assert path.read_text("utf-8") == GENERATED[path], "Run `make docs`."


def blocks_of(page):
    """Each as its language, the word after that, and its body."""
    found = BLOCK.findall(page)
    assert len(FENCE.findall(page)) == 2 * len(found), "A block is never closed."
    return [
        (language, word, re.sub(f"(?m)^{margin}", "", body))
        for margin, _, language, word, body in found
    ]


def run_examples(blocks, shell):
    """`scarbook GAME` starts a campaign, `scarbook` goes on, and `text` is what that prints."""
    campaign, printed, unread = None, None, set()
    for number, (language, word, body) in enumerate(blocks):
        assert body.strip(), "A block is empty."
        if language == "scarbook":
            if word:
                status, _, errors = shell("new", campaign := f"{number}.game", "--rules", word)
                assert status == 0, errors
            assert campaign, f"No block has named a game before:\n{body}"
            status, printed, errors = shell("-c", campaign, "run", "-", stdin=body.encode())
            assert status == 0, errors
        elif language == "python":
            with redirect_stdout(StringIO()) as output:
                exec(body, {"__name__": "__main__"})
            printed = output.getvalue()
        elif language == "text":
            assert printed is not None, f"No example comes before:\n{body}"
            assert body in printed, f"The example does not print:\n{body}"
        else:
            is_a_file = language in ("csv", "toml", "markdown") and word
            assert is_a_file, f"Nothing runs this, and it is not in NOT_RUN:\n{body}"
            Path(word).write_text(body, encoding="utf-8")
            printed, unread = None, unread | {word}
        unread = {name for name in unread if name not in body}
    assert not unread, "No example reads this file."


@pytest.mark.parametrize("path", PAGES, ids=title)
def test_the_examples(path, shell):
    blocks, not_run = blocks_of(path.read_text("utf-8")), NOT_RUN.get(title(path), set())
    assert not_run <= {it[0] for it in blocks}, "NOT_RUN lists a block that the page lacks."
    run_examples([it for it in blocks if it[0] not in not_run], shell)


@pytest.mark.parametrize(
    ("page", "fault"),
    [
        ("```scarbook pte|# Nothing.|```|```text|Done.|```", "does not print"),
        ("```scarbook pte|add A --hp 9|```|```text|Done.|```", "does not print"),
        ("```python|pass|```|```text|Done.|```", "does not print"),
        ("```text|Done.|```", "No example comes before"),
        ("```scarbook pte|add A --hp 9|```|```text|```", "is empty"),
        ("```scarbook|add A --hp 9|```", "named a game"),
        ("1. So:|   ```scarbook pte|   damage A 9|   ```", "nobody|Nobody"),
        ("```scarbok pte|add A --hp 9|```", "Nothing runs"),
        ("```|add A --hp 9|```", "Nothing runs"),
        ("```csv|name,hp|```", "Nothing runs"),
        ("```csv a.csv|name,hp|```", "No example reads"),
        ("```scarbook pte|add A --hp 9", "never closed"),
    ],
)
def test_a_faulty_page_fails(page, fault, shell):
    with pytest.raises(AssertionError, match=fault):
        run_examples(blocks_of(page.replace("|", "\n")), shell)


@pytest.mark.parametrize("path", PAGES, ids=title)
def test_links(path):
    for target, anchor in re.findall(
        r'(?:\]\(|src=")(?!http)([^)#"]+)#?([^)"]*)', path.read_text("utf-8")
    ):
        assert (path.parent / target).exists()
        if anchor:
            headings = re.findall(
                r"^#+ (.*)", (path.parent / target).read_text("utf-8"), re.MULTILINE
            )
            assert anchor in [
                re.sub(r"[^\w -]", "", it.lower()).replace(" ", "-") for it in headings
            ]
