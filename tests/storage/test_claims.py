from concurrent.futures import ThreadPoolExecutor

from game.storage import locks


def test_threads_of_one_copy_that_claim_at_once_never_take_each_other_for_another_copy(tmp_path):
    names = [tmp_path / str(number // 4) for number in range(12 * locks.MOST_CLAIMS)]
    with ThreadPoolExecutor(4) as threads:
        assert all(list(threads.map(locks.claim, names)))
