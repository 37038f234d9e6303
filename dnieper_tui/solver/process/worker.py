"""The child process in which all searching is done, so that the board never waits for it.

It reads jobs from standard input and writes answers to standard output, each a pickle after its length.
An answer is the job's number, its result, and the traceback if it raised an exception instead.
A new job stops the one before, and the end of its input ends it: that is how it dies with the app.
"""

import os
import pickle
import sys
import threading
import traceback
from queue import SimpleQueue

from .jobs import Job

MEMORY_LIMIT = 256 * 2**20


def _read_jobs(jobs: SimpleQueue[bytes]) -> None:
    while header := sys.stdin.buffer.read(4):
        jobs.put(sys.stdin.buffer.read(int.from_bytes(header)))
    os._exit(0)


def _answer_jobs(jobs: SimpleQueue[bytes]) -> None:
    while True:
        request: tuple[int, Job[object]] | None = pickle.loads(jobs.get())
        if not request or not jobs.empty():
            continue
        number, job = request
        try:
            result = job.run(stop=lambda: not jobs.empty())
            answer = pickle.dumps((number, result, None))
        except Exception:
            answer = pickle.dumps((number, None, traceback.format_exc()))
        # A search that was stopped has no answer worth sending.
        if jobs.empty():
            sys.stdout.buffer.write(len(answer).to_bytes(4) + answer)
            sys.stdout.buffer.flush()


def main() -> None:
    if sys.platform != "win32":
        import resource

        # Not the very lowest, which on a busy machine would keep a hint waiting for many seconds.
        os.nice(10)
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if sys.platform == "linux" and (hard < 0 or hard > MEMORY_LIMIT):
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, hard))
    # The reading thread must wait its turn several times to hand over a job that stops a search.
    sys.setswitchinterval(0.001)
    jobs: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_jobs, args=(jobs,), daemon=True).start()
    try:
        _answer_jobs(jobs)
    except BaseException:
        traceback.print_exc()
        # An ordinary exit aborts with a fatal error, because the reading thread holds standard input's lock.
        os._exit(1)


if __name__ == "__main__":
    main()
