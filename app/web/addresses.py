"""Where the server listens, and the link that reaches it."""

import os
import socket
from ipaddress import ip_address

from ...engine.errors import InputError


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


def link_to(listener: socket.socket) -> tuple[str, bool]:
    """The link to open, and whether other devices can use it."""
    host, port = listener.getsockname()[:2]
    if ip_address(host).is_unspecified:
        host = _network_address() or "127.0.0.1"
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/", not is_loopback(host)


def _network_address() -> str | None:
    """Home networks come first: containers' bridges and VPNs tend to use the other ranges."""
    import psutil

    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found: list[str] = [
        entry.address
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (ip_address(entry.address).is_loopback or ip_address(entry.address).is_link_local)
    ]
    return min(
        found, key=lambda a: (not a.startswith("192.168."), not a.startswith("10.")), default=None
    )
