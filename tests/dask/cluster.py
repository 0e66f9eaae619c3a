"""A ladder on a local two-worker Dask cluster, one of whose workers is killed midway, ends as it does on one thread.

python3 tests/dask/cluster.py PITLANE
"""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from distributed import LocalCluster

GAMES = 120
RUNNER = Path(__file__).parents[2] / "runners" / "dask_runner.py"


def check(pitlane: str, journal: Path) -> None:
    bots = ["magus:plans=64", "rookie", "rookie:drift=1"]
    arena = [pitlane, "arena", "racing", *bots, "--games", str(GAMES), "--seed", "1", "--json"]
    expected = json.loads(subprocess.check_output([*arena, "--jobs", "1", "--journal", os.devnull]))

    def finished() -> int:
        return journal.read_text().count('{"game":{"id"')

    journal.touch()
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as cluster:
        runner = shlex.join([sys.executable, str(RUNNER), cluster.scheduler_address, "--pitlane", shlex.quote(pitlane)])
        run = subprocess.Popen([*arena, "--runner", runner, "--journal", journal], stdout=subprocess.PIPE)
        while finished() < GAMES // 10 and run.poll() is None:
            time.sleep(0.005)
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        killed_at = finished()
        report = json.loads(run.communicate()[0])

    assert killed_at < GAMES, "the run was over before the kill"
    assert finished() == GAMES
    assert report == expected
    print(f"The same results, with a worker killed after {killed_at} of {GAMES} games.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        check(str(Path(sys.argv[1]).resolve()), Path(folder, "run.jsonl"))
