"""Where the server listens, and the link that reaches it."""

import os
import re
import socket
from collections.abc import Iterable
from ipaddress import ip_address

from ...engine.errors import InputError

# The names that virtual machines, containers and VPNs give their adapters.
_VIRTUAL = re.compile(
    r"^(br-|virbr|veth|vnic|lx[cd]|u?tun|tap|wg|zt|ppp)"
    r"|vbox|virtual|vmnet|docker|podman|tailscale|zerotier|vpn",
    re.IGNORECASE,
)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=both
        )
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None) or 0
        cause = os.strerror(code) if code > 0 else "no such address"
        raise InputError(
            f"Cannot listen on {host}, port {port}: {cause}. Try another --host or --port."
        ) from None
    # Accepted sockets inherit this. Without it a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_loopback(host: str) -> bool:
    """Whether a link to this host works only on the computer that opens it."""
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def link_to(listener: socket.socket) -> tuple[str, list[str]]:
    """The link to open, and all the links that other devices may use, the likeliest first."""
    host, port = listener.getsockname()[:2]
    hosts = [host]
    if ip_address(host).is_unspecified:
        hosts = likeliest_first(_adapters()) or ["127.0.0.1"]
    links = [f"http://{f'[{host}]' if ':' in host else host}:{port}/" for host in hosts]
    return links[0], [] if is_loopback(hosts[0]) else links


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Orders adapters' addresses, each given after its name, by how likely phones are to reach it.

    Windows may name a virtual adapter "Ethernet 2". But a computer is the router of its virtual
    machines' network, so its address there ends in 1, which on a real network it seldom does.
    """

    def doubts(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter
        virtual, routes = bool(_VIRTUAL.search(name)), address.endswith(".1")
        return virtual, routes, not address.startswith("192.168."), not address.startswith("10.")

    return list(dict.fromkeys(address for _, address in sorted(adapters, key=doubts)))


def _adapters() -> list[tuple[str, str]]:
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    return [
        (name, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (ip_address(entry.address).is_loopback or ip_address(entry.address).is_link_local)
    ]
