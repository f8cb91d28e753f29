import os
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.errors import UserError
from game.storage.files import check_writable, replacing
from game.storage.folders import newest_first, written_at

posix = pytest.mark.skipif(os.name != "posix", reason="needs links, pipes and modes")


def put(path, contents=b"new", **options):
    check_writable(path)
    with replacing(path, **options) as file:
        file.write(contents)


@posix
@pytest.mark.parametrize("dangling", [False, True])
def test_a_link_is_written_through(tmp_path, dangling):
    link, target = tmp_path / "link", tmp_path / "target"
    if not dangling:
        target.write_text("old")
    link.symlink_to("target")
    put(link)
    assert (link.is_symlink(), target.read_text()) == (True, "new")


@pytest.mark.parametrize(("through", "twin_holds"), [(True, "new"), (False, "longer and old")])
def test_a_hard_link_is_written_through_only_if_that_is_asked_for(write, tmp_path, through, twin_holds):
    path = write("longer and old")
    (tmp_path / "twin").hardlink_to(path)
    put(path, through_hard_links=through)
    assert (path.read_text(), (tmp_path / "twin").read_text()) == ("new", twin_holds)


@posix
def test_a_pipe_is_written_through_and_stays_a_pipe(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    put(pipe)
    assert (os.read(reader, 9), pipe.is_fifo()) == (b"new", True)
    os.close(reader)


@posix
def test_checking_a_pipe_does_not_wait_for_its_reader(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with ThreadPoolExecutor() as pool:
        try:
            pool.submit(check_writable, pipe).result(5)
        finally:
            os.close(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK))


@posix
@pytest.mark.parametrize("mode", [0o600, 0o775])
def test_a_file_keeps_its_permissions(write, mode):
    (path := write("old")).chmod(mode)
    put(path)
    assert (path.read_text(), stat.S_IMODE(path.stat().st_mode)) == ("new", mode)


def test_a_read_only_file_is_refused(write):
    (path := write("old")).chmod(0o444)
    with pytest.raises(UserError, match="read-only"), replacing(path) as file:
        file.write(b"new")
    assert path.read_text() == "old"


def test_nothing_is_in_the_folder_until_the_contents_are_complete(tmp_path):
    check_writable(tmp_path / ("🚀" * 60))
    with replacing(tmp_path / ("🚀" * 60)) as file:
        file.write(b"new")
        assert not list(tmp_path.iterdir())
    assert len(list(tmp_path.iterdir())) == 1


def test_a_file_that_goes_while_its_folder_is_listed_is_left_out(write, tmp_path, monkeypatch):
    old, new, gone = write("", "old"), write("", "new"), tmp_path / "gone"
    os.utime(old, (1, 1))
    monkeypatch.setattr(Path, "glob", lambda *_: [old, gone, new])
    assert (newest_first(tmp_path, "*"), written_at(gone)) == ([new, old], "")
