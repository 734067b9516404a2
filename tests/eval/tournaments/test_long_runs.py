import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress

import pytest

from cluesmith.engine import CluesmithError, InputError, default_deck
from cluesmith.eval import Tournament, read_results

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and limits")

GAMES = 240
RUN = Tournament("decrypto", ["random", "random"], games=GAMES)
COMMAND = ("-m", "cluesmith.app", "tournament", "--game", "decrypto", "--games", GAMES, "--json")
COMMAND += ("--agent", "random") * 2


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    RUN.run(out=folder)
    return folder


def assert_same(folder, unbroken):
    for name in ("games.jsonl", "results.json"):
        assert (folder / name).read_bytes() == (unbroken / name).read_bytes()


def copy_of(unbroken, folder, games):
    (folder / "manifest.json").write_bytes((unbroken / "manifest.json").read_bytes())
    (folder / "games.jsonl").write_bytes(games)


def test_a_run_is_locked_while_it_lives_and_resumes_once_killed(
    tmp_path, unbroken, start, wait_for_games
):
    run = start(
        *COMMAND, "--workers", 2, "--out", tmp_path, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    wait_for_games(tmp_path, 10)
    run.send_signal(signal.SIGSTOP)
    with pytest.raises(InputError, match="another run is using"):
        RUN.run(out=tmp_path)
    run.kill()
    run.communicate(timeout=60)  # ends only when the workers, which share its pipes, have left
    kept = read_results(tmp_path)["decrypto"].games
    assert 10 <= kept < GAMES
    assert RUN.run(out=tmp_path).timing["games_played"] == GAMES - kept
    assert_same(tmp_path, unbroken)


def test_ctrl_c_stops_cleanly(tmp_path, start, wait_for_games):
    run = start(*COMMAND, "--games", 100_000, "--out", tmp_path)
    wait_for_games(tmp_path, 3)
    run.send_signal(signal.SIGINT)
    _, errors = run.communicate(timeout=60)
    assert run.returncode == 130
    assert "resumes" in errors and "Traceback" not in errors


def test_a_full_disk_keeps_whole_games(tmp_path, unbroken, start):
    def limit_files():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    run = start("-B", *COMMAND, "--out", tmp_path, preexec_fn=limit_files)
    output, errors = run.communicate(timeout=120)
    assert run.returncode and not output
    assert "finished games are kept" in errors and "Traceback" not in errors
    kept = (tmp_path / "games.jsonl").read_bytes()
    assert len(kept) > 40_000 and kept.endswith(b"\n")
    RUN.run(out=tmp_path)
    assert_same(tmp_path, unbroken)


@pytest.mark.parametrize(("cut", "replayed"), [(0, 0), (1, 0), (2, 1), (500, 1)])
def test_a_run_resumes_from_a_line_cut_anywhere(tmp_path, unbroken, cut, replayed):
    games = (unbroken / "games.jsonl").read_bytes()
    copy_of(unbroken, tmp_path, games[: len(games) - cut])
    assert read_results(tmp_path)["decrypto"].games == GAMES - replayed
    assert RUN.run(out=tmp_path).timing["games_played"] == replayed
    assert_same(tmp_path, unbroken)


def test_a_damaged_line_is_named_and_then_played_again(tmp_path, unbroken):
    lines = (unbroken / "games.jsonl").read_bytes().splitlines(keepends=True)
    copy_of(unbroken, tmp_path, b"".join([*lines[:4], b"\0\0\0\n", *lines[5:]]))
    with pytest.raises(InputError, match=r"line 5.*Delete that line"):
        RUN.run(out=tmp_path)
    copy_of(unbroken, tmp_path, b"".join(lines[:4] + lines[5:]))
    RUN.run(out=tmp_path)
    assert_same(tmp_path, unbroken)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"seed": 1}, "seed is 0, not 1"),
        ({"games": 6}, f"games is {GAMES}, not 6"),
        ({"agents": ["random", "cosine"]}, "cosine"),
        ({"words": default_deck()[1:]}, "deck"),
        ({"block": ["ocean"]}, "block"),
    ],
)
def test_other_settings_are_refused(tmp_path, unbroken, change, message):
    copy_of(unbroken, tmp_path, b"kept")
    with pytest.raises(InputError, match=f"other settings.*{message}"):
        Tournament(**vars(RUN) | change).run(out=tmp_path)
    assert (tmp_path / "games.jsonl").read_bytes() == b"kept"


def test_another_lexicon_or_games_without_a_manifest_are_refused(tmp_path, unbroken):
    copy_of(unbroken, tmp_path, b"kept")
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    manifest["lexicons"] = dict.fromkeys(manifest["lexicons"], "another")
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    with pytest.raises(InputError, match=r"other settings.*lexicons"):
        RUN.run(out=tmp_path)
    (tmp_path / "manifest.json").unlink()
    with pytest.raises(InputError, match="no manifest"):
        RUN.run(out=tmp_path)


def test_a_worker_that_dies_loses_nothing(tmp_path, cipher):
    fuse = tmp_path / "fuse"

    class Fatal(cipher):
        concurrency = 2

        def decode(self, request, rng):
            with suppress(FileNotFoundError):
                fuse.unlink()
                os.kill(os.getpid(), signal.SIGKILL)
            return super().decode(request, rng)

    tournament = Tournament("decrypto", Fatal(), games=12)
    expected = tournament.run()
    fuse.touch()
    assert tournament.run(workers=2) == expected
    assert not fuse.exists()


def test_a_game_that_kills_every_worker_ends_in_a_clear_error(cipher):
    class Doomed(cipher):
        def decode(self, request, rng):
            os._exit(3)

    with pytest.raises(CluesmithError, match=r"died 3 times \(status 3\)"):
        Tournament("decrypto", Doomed(), games=2).run(workers=2)


def test_a_dask_cluster_that_loses_a_worker_gives_the_same_games(
    tmp_path, unbroken, start, wait_for_games
):
    from distributed import Client, LocalCluster

    local = {
        "host": "127.0.0.1",
        "dashboard_address": None,
        "scheduler_kwargs": {"dashboard": False},
    }
    with LocalCluster(n_workers=0, **local) as cluster, Client(cluster) as client:
        address, quiet = cluster.scheduler_address, {"stderr": subprocess.DEVNULL}
        flags = ("--no-nanny", "--no-dashboard", "--nthreads", 1, "--host", "127.0.0.1")
        workers = [start("-m", "dask", "worker", address, *flags, **quiet) for _ in range(2)]
        client.wait_for_workers(2, timeout=120)
        run = start(*COMMAND, "--cluster", address, "--out", tmp_path)
        wait_for_games(tmp_path, 10)
        run.send_signal(signal.SIGSTOP)  # so that the kill is certain to come midway
        assert (tmp_path / "games.jsonl").read_bytes().count(b"\n") < GAMES
        workers[0].kill()
        run.send_signal(signal.SIGCONT)
        output, errors = run.communicate(timeout=120)
        assert run.returncode == 0, errors
        assert len(client.nthreads()) == 1
    assert (
        json.loads(output)["rates"] == json.loads((unbroken / "results.json").read_text())["rates"]
    )
    assert_same(tmp_path, unbroken)


def test_a_lost_scheduler_gives_the_error_alone(tmp_path, start, wait_for_games):
    script = (
        "import distributed, time;"
        "cluster = distributed.LocalCluster(1, 1, processes=False, protocol='tcp',"
        " host='127.0.0.1', dashboard_address=None, scheduler_kwargs={'dashboard': False});"
        "print(cluster.scheduler_address, flush=True); time.sleep(300)"
    )
    cluster = start("-c", script, stderr=subprocess.DEVNULL)
    address = cluster.stdout.readline().strip()
    run = start(*COMMAND, "--games", 100_000, "--cluster", address, "--out", tmp_path)
    wait_for_games(tmp_path, 1)
    cluster.kill()
    _, errors = run.communicate(timeout=120)
    assert "Error: the cluster failed" in errors and "Traceback" not in errors


def test_a_cluster_that_does_not_answer_is_a_clear_error(tmp_path, monkeypatch):
    monkeypatch.setattr("cluesmith.eval.running.cluster.CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(InputError, match="no Dask scheduler answers"):
            RUN.run(out=tmp_path / "run", cluster=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert not (tmp_path / "run").exists()
