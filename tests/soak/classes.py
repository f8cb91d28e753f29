"""Bots take hosted lessons while the host is killed at random: `python -m tests.soak.classes CLASSES [SEED]`.

Each class's report must agree with what its bots tapped. It prints how long their acts waited to be answered.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random
from statistics import median

import platformdirs

from game.content.stock import names
from game.lessons.reports.keeping import read_report
from tests.classroom.bots import Crowd
from tests.classroom.marking import check_nothing_was_told_early, check_report
from tests.classroom.pupils import EVERY_KIND
from tests.table.lines import Network
from tests.table.mishaps import HostProcess


def choice_of(teacher, luck):
    asides = [each for each in teacher["may"] if each != "next"]
    return luck.choice(asides) if asides and luck.random() < 0.2 else "next"


def take_lesson(lesson, size, luck):
    """A hurried teacher moves on while votes are in the air. A patient one's students have mishaps, and kills."""
    hurried, tally, network = luck.random() < 0.3, Counter(), Network()
    with ExitStack() as stack:
        stack.callback(network.close)
        host = stack.enter_context(HostProcess(lesson, speed=None))
        url, token = host.opened["url"], host.opened["host_url"].split("/host-")[1]
        teacher = network.join(url, token=token)
        crowd = stack.enter_context(Crowd(url, size, luck.random(), mishaps=0.1 * (not hurried)))
        crowd.settle("0")
        while teacher.until(lambda state: state["step"] or state["room"]["stage"] != "step")["teacher"]["may"] != [
            "back"
        ]:
            teacher.do("teach", moment=teacher.state["moment"], do=choice_of(teacher.state["teacher"], luck))
            time.sleep(luck.uniform(0, 0.1))
            if hurried:
                continue
            if luck.random() < 0.15:
                host.process.kill()
                host.process.wait()
                host = stack.enter_context(HostProcess(lesson, port=host.port, speed=None))
                assert host.opened["resumed"]
                teacher = network.join(url, token=token)
                tally["kills"] += 1
            moment = teacher.until(lambda state: state["step"] or state["room"]["stage"] != "step")["moment"]
            crowd.settle(moment)
        crowd.settle(teacher.state["moment"])
        teacher.do("dismiss")
        last = json.loads(host.process.stdout.readline())
        assert host.process.wait() == 0
    check_report(read_report(Path(last["report"])).report, crowd.students)
    for student in crowd.students:
        check_nothing_was_told_early(student.frames)
    return sum((each.tally for each in crowd.students), tally), [w for each in crowd.students for w in each.waits]


def soak(seeds):
    lessons, total = [EVERY_KIND, *names("lessons")], Counter()
    for seed in seeds:
        luck, lesson = Random(seed), lessons[seed % len(lessons)]
        tally, waits = take_lesson(lesson, size := luck.choice((3, 30, 60, 60)), luck)
        total += tally
        print(
            f"{seed} {Path(lesson).stem}: {size} students, {tally['vote']} votes, {tally['stale']} too late, "
            f"{tally['kills']} kills; half were answered in {median(waits) * 1000:.0f} ms",
            flush=True,
        )
    return total


if __name__ == "__main__":
    given = [int(each) for each in sys.argv[1:]]
    classes, first = given + [10, 0][len(given) :]
    with tempfile.TemporaryDirectory() as scratch:
        platformdirs.user_data_path = lambda *_, **__: Path(scratch)
        print(dict(soak(range(first, first + classes)).most_common()))
