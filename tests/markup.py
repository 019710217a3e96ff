"""Reads HTML without its layout, so that a formatter cannot pass or fail a test."""

import re


def without_layout(html):
    """The HTML on one line, with single spaces and none just inside an element."""
    html = re.sub(r"[ \n]+", " ", html)
    html = html.replace(" >", ">").replace(" </", "</")
    return re.sub(r"(<\w[^<>]*>) ", r"\1", html)


def response_text(response):
    text = response.content.decode(response.charset)
    if response.get("Content-Type", "").startswith("text/html"):
        return without_layout(text)
    return text
