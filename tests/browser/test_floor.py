"""The tools that hold the client to Safari 15.4 do find what it lacks."""

import subprocess

import pytest

from scripts.bundle import OPTIONS, ROOT

ESLINT = ["eslint", "--stdin", "--stdin-filename=src/turncoat/web/sample.js"]
STYLELINT = ["stylelint", "--stdin", "--stdin-filename=sample.css", "--formatter=unix"]


def complaints(tool, *arguments, source):
    command = [ROOT / "node_modules/.bin" / tool, *arguments]
    done = subprocess.run(command, input=source, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode
    return done.stdout + done.stderr


def test_newer_javascript_is_refused():
    lines = [
        "/(?<=a)b/.test(text);",
        'new RegExp("(?<!a)b");',
        "class Seat { static {} }",
        "names.toSorted();",
        "Object.groupBy(names, side);",
        "AbortSignal.timeout(5);",
        "new OffscreenCanvas(1, 1);",
        "form.requestSubmit();",
        "box.checkVisibility();",
        "document.startViewTransition(draw);",
    ]
    found = complaints(*ESLINT, source="\n".join(lines))
    assert [line for number, line in enumerate(lines, 1) if f" {number}:" not in found] == []


def test_newer_css_is_refused():
    lines = [
        "a { container-type: inline-size }",
        "a { color: color-mix(in srgb, red, blue) }",
        "a { text-wrap: balance }",
        "a { width: 1cqw }",
        "a:user-invalid { color: red }",
    ]
    found = complaints(*STYLELINT, source="\n".join(lines))
    assert [line for number, line in enumerate(lines, 1) if f".css:{number}:" not in found] == []


@pytest.mark.parametrize("pattern", ["/(?<=a)b/", "/[a--b]/v"])
def test_the_build_refuses_a_newer_regex_even_in_a_library(pattern):
    options = [each for each in OPTIONS if each.startswith(("--target", "--log"))]
    assert "regular expression" in complaints("esbuild", *options, source=f"find({pattern})")
