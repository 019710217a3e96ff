"""The short cut that tells a polling page that nothing is new."""

from tests.nights import captain_url, send


def test_an_idle_phone_costs_one_query_until_it_has_news(
    night, client, django_assert_num_queries
):
    address = captain_url(night, 1, "changes")
    shown = {"version": night.tables.get(number=1).version}
    client.get(address, shown)
    assert night.tables.get(number=1).last_heard
    with django_assert_num_queries(1):
        assert "HX-Trigger" not in client.get(address, shown)
    send(night, 1, 12, 7, 5, 3)
    assert "table-changed" in client.get(address, shown)["HX-Trigger"]


def test_an_idle_wall_costs_one_query_until_it_has_news(
    night, client, django_assert_num_queries
):
    night.refresh_from_db()
    address, shown = f"/screen/{night.display_key}/", {"version": night.version}
    with django_assert_num_queries(1):
        assert client.get(address, shown).status_code == 204
    assert client.get("/screen/wrong/", shown).status_code == 404
    send(night, 1, 12, 7, 5, 3)
    assert client.get(address, shown).status_code == 200
