"""Every link in the manual leads somewhere, in the source and in the app."""

import re
from pathlib import Path
from urllib.parse import urljoin

import pytest
from django.contrib.staticfiles import finders

from events.tools import manual
from tests.access.routes import routes

ROOT = Path(__file__).parents[1]


def sections(file):
    """As GitHub names them."""
    headings = re.findall(r"^#+ (.+)", file.read_text(encoding="utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def assert_is_in_the_latest_release(file, link):
    on_github = f"/owner/repository/blob/main/{file.relative_to(ROOT).as_posix()}"
    latest = "/owner/repository/releases/latest"
    kits = [kit.name for kit in ROOT.glob("printables/*.pdf")]
    names = ["BeetleDrive-Setup.exe", "BeetleDrive.zip", *kits]
    downloads = [f"{latest}/download/{name}" for name in names]
    assert urljoin(on_github, link) in [latest, *downloads], link


@pytest.mark.parametrize(
    "file", [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))], ids=lambda f: f.name
)
def test_links_in_the_source(file):
    for link in re.findall(r"\]\((?!https:)(.*?)\)", file.read_text(encoding="utf-8")):
        name, _, section = link.partition("#")
        target = file.parent / name if name else file
        if "/releases/" in name:
            assert_is_in_the_latest_release(file, name)
            continue
        assert target.is_file(), link
        assert not section or section in sections(target), link


def assert_leads_somewhere(client, link):
    path, _, section = link.partition("#")
    response = client.get(path)
    assert response.status_code == 200, link
    assert not section or f'id="{section}"' in response.text, link


@pytest.mark.parametrize("name", manual.PAGES)
def test_links_and_pictures_in_the_app(client, name):
    here = f"/help/{name}/"
    assert here in client.get("/help/").text
    page = client.get(here).text
    assert "**" not in page
    for link in re.findall(r'<a href="(?!https:)(.*?)"', page):
        assert_leads_somewhere(client, here + link if link[0] == "#" else link)
    for picture in re.findall(r'<img src="/static/(.*?)\?', page):
        assert finders.find(str(Path(picture))), picture
    assert page.count("<img") == page.count('<img src="/static/images/')


def test_a_link_to_the_download_is_only_words_in_the_app(client):
    page = client.get("/help/installing/").text
    assert "from the latest release" in page
    assert page.count("<a ") == page.count("</a>")


def test_every_help_link_is_for_a_real_page_and_section(client):
    known = {name for _role, name, _parameters in routes()}
    for names in manual.HELP_FOR_ROUTES.values():
        assert known.issuperset(names)
    for link in [*manual.HELP_FOR_ROUTES, *manual.HELP_FOR_ROLES.values()]:
        assert_leads_somewhere(client, manual.address(link))


def test_pages_link_to_their_own_help(desk, night):
    home = night.get_absolute_url()
    assert 'href="/help/night/"' in desk.get(night.desk_url).text
    assert 'href="/help/fundraising/#the-door"' in desk.get(f"{home}door/").text
    table = night.tables.first().get_absolute_url()
    assert 'href="/help/captain/"' in desk.get(table).text


def test_only_the_listed_pages_are_served(db, client):
    assert client.get("/help/contributing/").status_code == 404
