"""What the room sees, and what the host holds."""

import re
from html import unescape

from django.urls import reverse


def host_url(event, name="home"):
    return reverse(f"host:{name}", args=[event.host_key])


def screen(client, event):
    return client.get(f"/screen/{event.display_key}/").text


def slides(client, event):
    return re.findall(r'class="slide (\w+)', screen(client, event))


def without_tags(markup):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def words(page):
    """Those on the big screen's slides."""
    return without_tags(re.search(r'<div class="stage">.*?</main>', page)[0])


def main_button(page):
    """The words on the red button of the remote, or of a paper night's desk."""
    return without_tags(re.search(r'<(a|button) id="main".*?</\1>', page.text)[0])


def to_say(page):
    return without_tags(re.search(r"<blockquote.*?</blockquote>", page.text)[0])
