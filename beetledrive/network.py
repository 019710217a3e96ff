"""Which addresses phones can reach this laptop at."""

import json
from dataclasses import dataclass
from ipaddress import IPv4Address
from pathlib import Path

import ifaddr
from django.conf import settings

DEFAULT_PORT = 8000
EVERY_ADDRESS = "0.0.0.0"
# Words in the names of adapters that lead to no phone.
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "tun",
    "tap",
    "wsl",
    "vpn",
)


@dataclass(frozen=True)
class Adapter:
    name: str
    address: str


def adapters() -> list[Adapter]:
    """Likeliest first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            # ifaddr gives an IPv4 address as a string, and an IPv6 one as a tuple.
            if isinstance(ip.ip, str) and _is_on_a_network(ip.ip):
                found.append(Adapter(adapter.nice_name, ip.ip))
    return sorted(found, key=_unlikeliness)


def note_listening(host: str, port: int) -> None:
    """Kept in the data folder, so that other commands can link to the running app."""
    _listening_file().write_text(json.dumps([host, port]), encoding="utf-8")


def listening() -> tuple[str, int]:
    try:
        host, port = json.loads(_listening_file().read_text(encoding="utf-8"))
    except (OSError, ValueError):
        return EVERY_ADDRESS, DEFAULT_PORT
    return host, port


def own_url() -> str:
    if settings.SITE_URL:
        return settings.SITE_URL
    host, port = listening()
    if host == EVERY_ADDRESS:
        host = "127.0.0.1"
    return _url(host, port)


def phone_url(preferred: str = "") -> str:
    host, port = listening()
    if settings.SITE_URL or host != EVERY_ADDRESS:
        return own_url()
    addresses = [adapter.address for adapter in adapters()]
    if not addresses:
        return own_url()
    if preferred in addresses:
        return _url(preferred, port)
    return _url(addresses[0], port)


def is_reachable(url: str) -> bool:
    return not url.startswith(("http://127.", "http://localhost", "http://[::1]"))


def _listening_file() -> Path:
    return settings.DATA_FOLDER / "listening.json"


def _url(host: str, port: int) -> str:
    if ":" in host:  # IPv6
        host = f"[{host}]"
    if port == 80:
        return f"http://{host}"
    return f"http://{host}:{port}"


def _is_on_a_network(address: str) -> bool:
    """A link-local (169.254) address means that the adapter found no network."""
    ip = IPv4Address(address)
    return not (ip.is_loopback or ip.is_link_local)


def _unlikeliness(adapter: Adapter) -> tuple[bool, bool]:
    """Real adapters sort first, and among them the addresses of small routers."""
    is_virtual = any(word in adapter.name.lower() for word in _VIRTUAL)
    from_small_router = adapter.address.startswith("192.168.")
    return is_virtual, not from_small_router
