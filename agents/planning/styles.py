"""How much risk `default` takes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    aversion: float  # how many times its true cost a wrong guess weighs
    plainer_links: float  # added to the judge's chance that a link needs
    visible: float  # the least strength of a link that a person would see
    secrecy: float  # an interception's weight, against a miscommunication's


STYLES = {
    "cautious": Style(aversion=2.2, plainer_links=0.15, visible=4.6, secrecy=0.4),
    "balanced": Style(aversion=1.0, plainer_links=0, visible=4.0, secrecy=0.9),
    "bold": Style(aversion=0.5, plainer_links=-0.15, visible=3.4, secrecy=1.4),
}
