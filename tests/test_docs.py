"""The manual's examples run, its links lead somewhere, and its generated pages are current."""

import re
from pathlib import Path

import pytest
from write_docs import pages

ROOT = Path(__file__).parents[1]
GENERATED = pages()
PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]
BLOCK = re.compile(r"^```(\w+) ?(\S*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def title(path):
    return str(path.relative_to(ROOT))


@pytest.mark.parametrize("path", GENERATED, ids=title)
def test_a_generated_page_is_current(path):
    assert path.read_text("utf-8") == GENERATED[path], "Run `make docs`."


@pytest.mark.parametrize(
    "path",
    [it for it in PAGES if re.search("```(scarbook|python)", it.read_text("utf-8"))],
    ids=title,
)
def test_the_examples(path, shell):
    """`scarbook GAME` starts a campaign, `scarbook` goes on, and `text` is what that prints."""
    printed = None
    for number, (language, word, body) in enumerate(BLOCK.findall(path.read_text("utf-8"))):
        if language == "scarbook":
            if word:
                shell("new", campaign := f"{number}.game", "--rules", word)
            status, printed, errors = shell("-c", campaign, "run", "-", stdin=body.encode())
            assert status == 0, errors
        elif language == "text" and printed:
            assert body in printed
        elif language in ("csv", "toml", "markdown") and word:
            Path(word).write_text(body, encoding="utf-8")
        elif language == "python":
            exec(body, {})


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
