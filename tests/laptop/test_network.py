"""The address that phones are offered, and what the desk is told when it changes."""

from unittest.mock import MagicMock

import ifaddr
import pytest

from beetledrive import network
from beetledrive.network import default_route_address


@pytest.fixture
def plug_in(monkeypatch, settings, tmp_path):
    settings.DATA_FOLDER = tmp_path

    def plug_in(addresses, route=None):
        fakes = []
        for name, address in addresses.items():
            fakes.append(ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]))
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: fakes)
        monkeypatch.setattr(network, "default_route_address", lambda: route)

    return plug_in


@pytest.mark.parametrize(
    ("addresses", "route", "offered"),
    [
        # An unplugged port keeps its old address, beside a live hotspot.
        ({"Ethernet": "192.168.1.23", "Wi-Fi": "172.20.10.2"}, "172.20.10.2", 1),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.5"}, "10.0.0.5", 1),
        ({"bridge100": "192.168.64.1", "en0": "10.0.0.5"}, None, 1),
        ({"utun3": "10.8.0.2", "en0": "172.20.10.2"}, "10.8.0.2", 1),
        ({"en0": "192.0.0.2", "en5": "10.0.0.5"}, "192.0.0.2", 1),
        # A spare router, with no internet behind it.
        ({"Wi-Fi": "192.168.0.4", "Ethernet": "10.1.1.9"}, None, 0),
    ],
)
def test_phones_are_offered_the_live_address(plug_in, addresses, route, offered):
    plug_in(addresses, route)
    assert network.phone_url() == f"http://{[*addresses.values()][offered]}:8000"


@pytest.mark.parametrize("address", ["192.0.0.2", "169.254.3.4", "127.0.0.1"])
def test_some_addresses_lead_to_no_phone(plug_in, address):
    plug_in({"en0": address}, route=address)
    assert not network.is_reachable(network.phone_url())


def test_the_organisers_choice_stands_while_it_is_connected(plug_in):
    plug_in({"docker0": "172.17.0.1", "Wi-Fi": "10.0.0.5"}, route="10.0.0.5")
    assert network.phone_url("172.17.0.1") == "http://172.17.0.1:8000"
    assert network.phone_url("192.168.9.9") == "http://10.0.0.5:8000"


def test_finding_the_route_sends_nothing(monkeypatch):
    sockets = MagicMock()
    monkeypatch.setattr(network, "socket", sockets)
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = ("10.0.0.5", 50000)

    assert default_route_address() == "10.0.0.5"
    sockets.socket.assert_called_once_with(sockets.AF_INET, sockets.SOCK_DGRAM)
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]

    probe.connect.side_effect = OSError("Network is unreachable")
    assert default_route_address() is None


def page(desk, night, path):
    return desk.get(night.get_absolute_url() + path).text


def notice(desk, night):
    return page(desk, night, "connect/laptop/").strip()


def test_the_desk_is_told_of_a_new_address_until_it_has_looked(plug_in, desk, night):
    plug_in({"Wi-Fi": "192.168.1.20"})
    assert notice(desk, night) == ""
    page(desk, night, "connect/")

    plug_in({})
    assert "on no network" in notice(desk, night)
    page(desk, night, "connect/")
    plug_in({"Wi-Fi": "192.168.1.20"})
    assert notice(desk, night) == ""

    plug_in({"Wi-Fi": "10.0.0.5"})
    told = notice(desk, night)
    assert "from http://192.168.1.20:8000 to http://10.0.0.5:8000" in told
    assert "printed" not in told
    page(desk, night, "connect/")
    assert notice(desk, night) == ""


def test_cards_printed_at_home_are_queried_in_the_hall(plug_in, desk, night):
    cards = f"{night.get_absolute_url()}print/tables.pdf"
    plug_in({"Wi-Fi": "192.168.1.20"})
    desk.get(cards)

    plug_in({"Wi-Fi": "10.0.0.5"})
    assert "printed table cards will not work" in notice(desk, night)
    assert "printed for http://192.168.1.20:8000" in page(desk, night, "connect/")

    desk.get(cards)
    assert "printed for" not in page(desk, night, "connect/")
