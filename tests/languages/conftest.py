import pytest

from tests.languages import made_up


@pytest.fixture(scope="session")
def made_up_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locale")
    made_up.install(folder)
    return folder


@pytest.fixture
def long_language(settings, made_up_folder):
    """The made-up language's code. It is installed as any added language is."""
    settings.LOCALE_PATHS = [made_up_folder, *settings.LOCALE_PATHS]
    return made_up.CODE
