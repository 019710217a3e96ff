import os
import secrets
from urllib.parse import urlsplit

import psycopg
import pytest

from tests.servers import Server


@pytest.fixture
def database():
    """The variables for a new PostgreSQL database, if DATABASE_URL names a server."""
    url, name = os.environ.get("DATABASE_URL"), f"test_{secrets.token_hex(6)}"
    if not url:
        yield {}
        return
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE DATABASE {name}")
        yield {
            "DATABASE_URL": urlsplit(url)._replace(path=name).geturl(),
            "BEETLEDRIVE_SECRET_KEY": name * 4,
        }
        admin.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def site(tmp_path, migrated_server, database):
    """Two running servers that share a PostgreSQL database. On SQLite, one twice."""
    if database:
        servers = [Server(tmp_path / folder, **database) for folder in ("one", "other")]
    else:
        servers = [migrated_server()]
    for server in servers:
        server.start()
    yield servers[0], servers[-1]
    for server in servers:
        server.stop()
