"""In the terminal, a person hears that their bot partner cannot read a clue before it is sent."""

import pytest

WARNING = 'Your bot partner cannot read "zzqx"'


@pytest.mark.parametrize(
    ("command", "unread", "plain"),
    [
        ("play codenames --variant single-team --seat spymaster", ["zzqx 1"], ["zither 1"]),
        ("play duet", ["zzqx 1"], ["zither 1"]),
        ("play decrypto", ["zzqx", "oboe", "yak"], ["zither", "oboe", "yak"]),
        ("practice", ["zzqx", "oboe", "yak"], ["zither", "oboe", "yak"]),
    ],
)
def test_an_unread_clue_can_be_taken_back_or_sent(terminal, command, unread, plain):
    out = terminal.run(f"{command} --seed 1", [*unread, "n", *plain])
    assert out.count("cannot read") == 1 and WARNING in out
    assert "zither" in terminal.file.read_text() and "zzqx" not in terminal.file.read_text()
    terminal.run(f"{command} --seed 1", [*unread, "y"])
    assert "zzqx" in terminal.file.read_text()


def test_a_person_needs_no_warning_about_a_person(terminal):
    assert WARNING not in terminal.run("play codenames --seat all --seed 1", ["", "zzqx 1"])
    assert "zzqx" in terminal.file.read_text()
