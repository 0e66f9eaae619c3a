"""Plays a batch of Pitlane's games on a Dask cluster: a line of JSON in and a line out for each.

pitlane arena racing magus rookie --games 20000 --runner 'python3 runners/dask_runner.py tcp://scheduler:8786'
"""

import argparse
import shlex
import subprocess
import sys

from distributed import Client, as_completed


def play(command: list[str], games: list[str]) -> tuple[str, str]:
    """Runs on a Dask worker. Gives the results, and what went wrong if any are missing."""
    try:
        done = subprocess.run(command, input="".join(games), capture_output=True, encoding="utf-8", check=False)
    except OSError as error:
        return "", f"cannot start {command[0]} on a worker: {error}\n"
    return done.stdout, done.stderr


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("scheduler", help="the address of a running Dask scheduler")
    parser.add_argument("--chunk", type=int, default=4, help="games in a task (default: %(default)s)")
    parser.add_argument("--pitlane", default="pitlane", help="the command on the workers (default: %(default)s)")
    parser.add_argument("--programs", action="store_true", help="let the workers start the programs of cmd: seats")
    arguments = parser.parse_args()
    if arguments.chunk < 1:
        parser.error("--chunk must be at least 1")

    # Dask gives each of a worker's threads a task, so a task takes one core.
    command = [*shlex.split(arguments.pitlane), "worker", "--jobs", "1", *["--programs"] * arguments.programs]
    games = [line.decode() for line in sys.stdin.buffer]
    chunks = [games[start : start + arguments.chunk] for start in range(0, len(games), arguments.chunk)]
    complaints: set[str] = set()
    with Client(arguments.scheduler) as client:
        # Not pure: a program may have been rebuilt since the same games were last asked for.
        tasks = [client.submit(play, command, chunk, pure=False) for chunk in chunks]
        for task in as_completed(tasks):
            results, complaint = task.result()
            sys.stdout.buffer.write(results.encode())
            sys.stdout.buffer.flush()
            if complaint not in complaints:
                complaints.add(complaint)
                sys.stderr.write(complaint)


if __name__ == "__main__":
    main()
