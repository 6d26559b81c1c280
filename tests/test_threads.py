"""A build leaves the process as it found it, so that builds can run side by side."""

import gc
from concurrent.futures import ThreadPoolExecutor

from tests.kits import files


def test_builds_in_threads_give_the_same_bytes_as_one_alone():
    jobs = [("drinking", "table,rules"), ("jailbreak", "cards,box")] * 3
    collector = gc.isenabled(), gc.get_threshold()

    def build(job):
        return files(job[0], only=job[1], players=4)

    with ThreadPoolExecutor(len(jobs)) as pool:
        together = list(pool.map(build, jobs))
    assert together == [build(job) for job in jobs[:2]] * 3
    assert (gc.isenabled(), gc.get_threshold()) == collector
