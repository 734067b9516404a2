"""How much risk `default` takes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    aversion: float  # how many times its true cost a wrong guess weighs
    plainer_links: float  # added to the judge's chance that a link needs
    secrecy: float  # an interception's weight, against a miscommunication's


STYLES = {
    "cautious": Style(aversion=2.2, plainer_links=0.15, secrecy=0.4),
    "balanced": Style(aversion=1.0, plainer_links=0, secrecy=1.0),
    "bold": Style(aversion=0.5, plainer_links=-0.15, secrecy=1.8),
}
