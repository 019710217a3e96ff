"""Which addresses phones can reach this laptop at."""

import json
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr
from django.conf import settings

DEFAULT_PORT = 8000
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
    """Likeliest first. A 169.254 address means that the adapter found no network, so it is never offered."""
    found = [
        Adapter(adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (IPv4Address(ip.ip).is_loopback or IPv4Address(ip.ip).is_link_local)
    ]
    return sorted(
        found,
        key=lambda each: (
            _is_virtual(each.name),
            not each.address.startswith("192.168."),
        ),
    )


def note_listening(host: str, port: int) -> None:
    """Kept in the data folder, so that other commands can print links to the running app."""
    (settings.DATA_FOLDER / "listening.json").write_text(
        json.dumps([host, port]), encoding="utf-8"
    )


def listening() -> tuple[str, int]:
    try:
        host, port = json.loads(
            (settings.DATA_FOLDER / "listening.json").read_text(encoding="utf-8")
        )
    except (OSError, ValueError):
        return "0.0.0.0", DEFAULT_PORT
    return host, port


def own_url() -> str:
    host, port = listening()
    return settings.SITE_URL or _url("127.0.0.1" if host == "0.0.0.0" else host, port)


def phone_url(preferred: str = "") -> str:
    host, port = listening()
    addresses = (
        [adapter.address for adapter in adapters()]
        if host == "0.0.0.0" and not settings.SITE_URL
        else []
    )
    return (
        _url(preferred if preferred in addresses else addresses[0], port)
        if addresses
        else own_url()
    )


def is_reachable(url: str) -> bool:
    return not url.startswith(("http://127.", "http://localhost", "http://[::1]"))


def _url(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def _is_virtual(name: str) -> bool:
    return any(word in name.lower() for word in _VIRTUAL)
