"""The example study in Chromium, with three participants and a server that is killed."""

import re
import socket
import subprocess
import sys

from playwright.sync_api import expect

from cluesmith.app.web.study.design import read_study
from cluesmith.eval import write_report

from .screens import Visitors, fits, guess, pick, press
from .studies import EXAMPLE, records


def test_three_take_part_through_a_kill(browser, tmp_path):
    file, out = tmp_path / "study.toml", tmp_path / "run"
    file.write_text(EXAMPLE.read_text("utf-8").replace("games = 4", 'games = 2\npace = "quick"'))
    design, servers = read_study(file), []
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = str(free.getsockname()[1])

    def serve():
        command = [sys.executable, "-m", "cluesmith.app", "study", file, "--out", out]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        servers.append(subprocess.Popen([*command, "--port", port], **pipes))
        return re.search(r"http\S+", servers[-1].stdout.readline())[0]

    def touch(page, place, number, identity):
        setup = design.assignment(place, number).setup
        guess(page, setup.words[setup.key.index(identity)])

    def answer(page, clarity):
        pick(page, str(clarity))
        expect(page.get_by_role("button", name="Continue")).to_be_enabled()
        page.get_by_role("button", name="Continue").dblclick()
        expect(page.get_by_text("How easy were the clues")).to_be_hidden()

    visitors = Visitors(browser, f"http://127.0.0.1:{port}/")
    try:
        link = serve()
        pages = []
        for _ in range(3):
            pages.append(visitors.visit(link, {"width": 320, "height": 640}, color_scheme="dark"))
            expect(pages[-1].get_by_text("Taking part is voluntary.")).to_be_visible()
            pages[-1].get_by_role("button", name="I agree to take part").dblclick()
            press(pages[-1], "Start the game")
        ada, bo, cy = pages
        touch(ada, 0, 0, "assassin")
        answer(ada, 6)
        touch(bo, 1, 0, "assassin")
        bo.get_by_label("Did any clue puzzle you?").fill("<b>All</b> of them")
        assert fits(bo)
        touch(cy, 2, 0, "red")

        servers[0].kill()
        expect(cy.get_by_text("Reconnecting…")).to_be_visible()
        assert serve() == link
        assert len(records(out)) == 2
        touch(cy, 2, 0, "assassin")
        answer(cy, 1)
        assert [m["interrupted"] for m in records(out)[2]["info"]["study"]["moves"]][1:] == [0, 1]
        cy.get_by_text("Come back later, or withdraw").click()
        press(cy, "Withdraw from the study")
        expect(cy.get_by_text("have been deleted")).to_be_visible()

        bo.goto(link)
        answer(bo, 2)
        ada = visitors.visit(ada.url)  # on another device
        for page in (ada, bo):
            press(page, "Start the game")
        for place, page in enumerate((ada, bo)):
            touch(page, place, 1, "assassin")
            answer(page, 4)
            expect(page.locator(".completion-code")).to_have_text(re.compile(r"^\w{8}$"))
            assert "cosine" not in page.content()
    finally:
        visitors.leave()
        for server in servers:
            server.kill()
    assert visitors.faults == []
    assert not any("127.0.0.1" in server.communicate()[0] for server in servers)
    kept = [record["info"]["study"] for record in records(out)]
    assert [(each["partner"], each["answers"]["clarity"]) for each in kept] == [
        ("default", 6),
        ("cosine", 4),
        ("cosine", 2),
        ("default", 4),
    ]
    assert kept[2]["answers"]["remarks"] == "<b>All</b> of them"
    assert write_report(out)["codenames"].games == 4
