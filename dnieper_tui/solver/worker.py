"""This is the child process in which all searching is done, so that the board never waits for it.

It reads jobs from standard input and writes answers to standard output.
An answer is the job's number, its result, and what `describe_failure` says if it raised an exception instead.
A new job stops the one before. The end of its input ends the process, which is how it dies with the app.
"""

import faulthandler
import os
import pickle
import sys
import threading
import traceback
from queue import SimpleQueue

from .jobs import Job

LENGTH_BYTES = 4
MEMORY_LIMIT = 256 * 2**20
# It is not the very lowest priority, which on a busy machine would keep a hint waiting for many seconds.
_NICENESS = 10
# The reading thread must wait its turn several times to hand over a job that stops a search.
_THREAD_SWITCH_SECONDS = 0.001


def framed(message: object) -> bytes:
    """Give a job or an answer as it is sent, which is as a pickle after its length."""
    data = pickle.dumps(message)
    return len(data).to_bytes(LENGTH_BYTES) + data


def describe_failure(error: Exception) -> str:
    """Give a line that names an exception, and then its traceback."""
    return f"{type(error).__name__}: {error}\n{''.join(traceback.format_exception(error))}"


def _read_jobs(jobs: SimpleQueue[bytes]) -> None:
    while header := sys.stdin.buffer.read(LENGTH_BYTES):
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
            answer = framed((number, result, None))
        except Exception as error:
            answer = framed((number, None, describe_failure(error)))
        # A search that was stopped has no answer worth sending.
        if jobs.empty():
            sys.stdout.buffer.write(answer)
            sys.stdout.buffer.flush()


def main() -> None:
    if sys.platform != "win32":
        import resource

        os.nice(_NICENESS)
        hard = resource.getrlimit(resource.RLIMIT_DATA)[1]
        if sys.platform == "linux" and (hard < 0 or hard > MEMORY_LIMIT):
            resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT, hard))
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    faulthandler.enable()  # A crash in compiled code then leaves a traceback on standard error.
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
