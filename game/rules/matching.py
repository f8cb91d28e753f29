"""Giving each of a few jobs its own worker, so that the total worth is the greatest."""

from collections import deque
from collections.abc import Sequence

Worth = Sequence[Sequence[int]]
"""By job, then by worker. There are at least as many workers as jobs."""


def best_matching(worth: Worth) -> list[int]:
    """Each job's worker. Among equal totals, the one that comes first, job by job, in the workers' order.

    Jobs are filled one at a time, and after each the matching so far is the best there is. So the work is at most
    jobs³ × workers steps, however many matchings there are.
    """
    worth = _without_ties(worth)
    job_of: dict[int, int] = {}
    for job in range(len(worth)):
        _fill(worth, job, job_of)
    return sorted(job_of, key=job_of.__getitem__)


def _without_ties(worth: Worth) -> Worth:
    """A matching's workers, read as the digits of one number, come off a total in which one point outweighs them."""
    jobs, workers = len(worth), len(worth[0])
    point = workers**jobs
    digits = [workers ** (jobs - 1 - job) for job in range(jobs)]
    return [
        [each * point - worker * digit for worker, each in enumerate(row)]
        for row, digit in zip(worth, digits, strict=True)
    ]


def _fill(worth: Worth, job: int, job_of: dict[int, int]) -> None:
    """The job takes a worker, whose old job takes another, and so on to a free one: by the chain that gains most."""
    gain = list(worth[job])  # of the best chain that ends by taking each worker
    favourite = gain.index(max(gain))
    if favourite not in job_of:
        job_of[favourite] = job
        return
    replaces: dict[int, int] = {}
    busy = deque(job_of)
    while busy:
        taken = busy.popleft()
        old_job = worth[job_of[taken]]
        so_far = gain[taken] - old_job[taken]
        for worker, each in enumerate(old_job):
            if so_far + each > gain[worker]:
                gain[worker] = so_far + each
                replaces[worker] = taken
                if worker in job_of and worker not in busy:
                    busy.append(worker)
    worker = max([free for free in range(len(gain)) if free not in job_of], key=gain.__getitem__)
    while worker in replaces:
        job_of[worker] = job_of[replaces[worker]]
        worker = replaces[worker]
    job_of[worker] = job
