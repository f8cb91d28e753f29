"""`host LESSON`."""

import asyncio
import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from game.cli.tables import classes
from game.cli.tables.choosing import Wish
from game.cli.tables.class_telling import ClassTeller
from game.cli.tables.lessons import choose_class
from game.content.loading import find
from game.errors import UserError
from game.lessons.reports.keeping import read_report, report_paths, write_report
from game.storage.folders import home, made
from game.table.classroom.unfinished import unfinished_classes
from tests.table.lines import LOOPBACK, Network

HOST = "host", "--headless", "--bind", LOOPBACK
ONE_QUESTION = """
title: One question
sides: [{name: A, squadrons: [{ship: lancer}]}, {name: B, squadrons: [{ship: talon}]}]
steps: [{ask: Which?, idea: Choosing, options: [{say: This, right: yes}, {say: That, why: It is not.}]}]
"""


@pytest.fixture
def lesson(write):
    return write(ONE_QUESTION, "lesson.yaml")


@pytest.fixture
def host(rangeband, monkeypatch):
    """Runs the command, while `visit(network, url, host_url)` runs on another thread. Then it is sent `stop`."""

    def run(*arguments, visit=lambda *_: None, stop=signal.SIGTERM):
        def call(url, host_url):
            network, ending = Network(), stop or signal.SIGTERM
            try:
                visit(network, url, host_url)
                ending = stop
            finally:
                network.close()
                if ending:
                    signal.raise_signal(ending)

        def opened(teller, url, code, host_url):
            usual(teller, url, code, host_url)
            visits.append(visitors.submit(call, url, host_url))

        usual, visits = ClassTeller.opened, []
        with ThreadPoolExecutor(1) as visitors, monkeypatch.context() as patch:
            patch.setattr(ClassTeller, "opened", opened)
            patch.setattr(classes, "GLANCE", 0.005)
            ran = rangeband(*HOST, *arguments)
        for each in visits:
            each.result()
        return ran

    return run


def enrolled(network, url, name):
    line = network.join(url)
    line.do("enrol", name=name)
    return line


def teach(line, times=1):
    for _ in range(times):
        line.do("teach", moment=line.state["moment"], do="next")
        line.until(lambda state: state["step"] or state["room"]["stage"] != "step")


def answer(network, url, _=""):
    maya = enrolled(network, url, "Maya")
    teach(maya)
    maya.do("vote", moment=maya.state["moment"], option=1)
    return maya


def test_with_no_teacher_the_first_to_join_runs_the_lesson_to_its_end(host, lesson, tmp_path, monkeypatch):
    def visit(network, url, _):
        maya, omar = answer(network, url), enrolled(network, url, "Omar")
        assert omar.state["lead"] is None
        assert omar.attempt("teach", moment=omar.state["moment"], do="next")["why"] == "wrong_seat"
        for kind, fields in {"lock": {"locked": True}, "remove": {"person": 2}, "dismiss": {}}.items():
            assert maya.attempt(kind, **fields)["why"] == "wrong_seat"
        maya.hang_up()
        omar.until(lambda state: state["lead"])
        teach(omar, 3)
        assert omar.next("closed")["code"] == 4003

    monkeypatch.setattr(classes, "UNTAUGHT", 0)
    ran = host(lesson, "--port", 0, "--json", "--record", tmp_path / "kept.json", visit=visit, stop=None)
    first, last = map(json.loads, ran.out.splitlines())
    assert (ran.code, ran.err, list(first)) == (0, "", ["url", "code", "host_url", "resumed"])
    assert (last["finished"], last["right"], last["answered"], last["ideas"][0]["idea"]) == (True, 0, 1, "Choosing")
    assert read_report(Path(last["report"])) == read_report(tmp_path / "kept.json")


def test_once_a_teacher_has_come_no_student_leads_and_only_the_teacher_gets_the_report(host, lesson, tmp_path):
    def visit(network, url, host_url):
        maya = answer(network, url)
        teacher = network.join(url, token=host_url.split("/host-")[1])
        assert teacher.attempt("dismiss")["why"] == "not_now"
        teacher.hang_up()
        maya.until(lambda state: not state["lead"])
        assert maya.attempt("teach", moment=maya.state["moment"], do="next")["why"] == "wrong_seat"
        for name, named in ("report.csv", True), ("report.html", True), ("report-no-names.csv", False):
            paper = network.get(f"{host_url}/{name}")
            assert (paper.status, b"Maya" in paper.body, paper.headers["Cache-Control"]) == (200, named, "no-store")
        refused = [f"{url}host-{maya.token}/report.csv", f"{url}report.csv", f"{host_url}/report.json"]
        assert [network.get(each).status for each in refused] == [403, 404, 404]

    ran = host(lesson, "--port", 0, "--record", tmp_path / "marks.csv", visit=visit, stop=signal.SIGINT)
    assert (ran.code, ran.err, "Maya" in (tmp_path / "marks.csv").read_text()) == (130, "", True)
    for words in "Teacher's page", "0% of first answers", f"The report is {report_paths()[0]}", "host --resume":
        assert words in ran.out


def test_a_class_that_mistypes_the_code_from_one_address_still_gets_in(host, lesson):
    def visit(network, url, _):
        async def load(student):
            root = url.rsplit("/", 2)[0]
            if student % 20 == 1:
                assert (await network.fetch(f"{root}/?code=AAA{student // 20}")).status == 403
            files = ("", "css/base.css", "css/class.css", "js/class/app.js", "js/dom.js", "fonts/text.woff2")
            return {each.status for each in await asyncio.gather(*(network.fetch(url + name) for name in files))}

        async def all_load():
            return await asyncio.gather(*map(load, range(60)))

        assert network.run(all_load()) == [{200}] * 60
        assert enrolled(network, url, "Last").state["you"]["joined"]

    ran = host(lesson, "--port", 0, "--json", visit=visit)
    assert (ran.code, json.loads(ran.out.splitlines()[1]), report_paths()) == (143, {"report": None}, [])


def wish(name=None, port=None, seed=None, rules=None):
    return Wish(name and str(name), rules, None, None, seed, port)


def test_a_lesson_goes_by_name_number_or_file_and_a_scenario_keeps_its_name(lesson):
    def title(name, **typed):
        chosen = choose_class(wish(name, **typed), False, False)
        return chosen and chosen.title

    (made(home() / "lessons") / "mine.yaml").write_text(ONE_QUESTION)
    (home() / "lessons" / "knife-fight.yaml").write_text(ONE_QUESTION)
    assert title("dice") == title("3") == title(find("lessons", "dice")) != title("mine") == title(lesson)
    assert (title("knife-fight"), title("convoy"), title(None)) == (None, None, None)
    assert choose_class(wish("3", rules="gunnery"), False, False).lesson.scenario.rules.name == "gunnery"
    (made(home() / "scenarios") / "dice.yaml").write_bytes(find("scenarios", "knife-fight").read_bytes())
    assert title("dice") is None


def test_which_class_is_taken_up(host, lesson):
    def takes(name=lesson, new=False, resume=False, **typed):
        chosen = choose_class(wish(name, **typed), new, resume)
        return bool(chosen and chosen.unfinished)

    host(lesson, "--port", 0, "--seed", 4, visit=answer)
    ((path, report, kept),) = unfinished_classes()
    port = kept.port
    assert [takes(port=port), takes(resume=True), takes(None, resume=True), takes(path)] == [False, True, True, True]
    write_report(path, report, kept.model_dump(mode="json") | {"closed": False})
    assert all([takes(port=port), takes(port=port, seed=4)])
    others = {"name": "dice"}, {"name": None}, {"rules": "crew"}, {"seed": 1}, {"new": True}
    assert not any([takes(), takes(port=0), *(takes(port=port, **each) for each in others)])
    lesson.unlink()
    assert takes(port=port)
    with pytest.raises(UserError, match="no such file"):
        takes(port=0)
    ran = host("--resume", "--json")
    assert f":{port}/{kept.code}/" in ran.out
    assert "at step 1, with 1 student" in ran.err


def test_with_a_window_it_prints_the_same_lines(rangeband, host, lesson, monkeypatch):
    def run_window(hosted, fullscreen):
        assert (hosted.reference, hosted.rules.name, hosted.seed, fullscreen) == (str(lesson), "crew", 7, True)
        hosted.opened("url", "KTRW", "secret")
        hosted.ended(report_paths()[0])

    closed = host(lesson, "--port", 0, "--json", visit=answer).out.splitlines()[1]
    monkeypatch.setattr("game.ui.launch.run_window", run_window)
    options = "--bind", LOOPBACK, "--port", 0, "--rules", "crew", "--seed", 7, "--fullscreen", "--json"
    first, last = rangeband("host", lesson, *options).out.splitlines()
    assert (json.loads(first), last) == ({"url": "url", "code": "KTRW", "host_url": "secret", "resumed": False}, closed)


def test_each_mistake_is_named_before_anything_is_hosted(rangeband, lesson, write, tmp_path):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        for arguments, words in [
            ((lesson, "--port", port), f"Port {port} is in use"),
            (("dise",), "did you mean dice?"),
            (("99",), "there is no lesson 99"),
            (("range",), "is a course"),
            ((write(ONE_QUESTION.replace("ask:", "aks:")),), "file.yaml:3"),
            ((lesson, "--range", "close"), "--range is for a battle"),
            ((lesson, "--captains", "cadet,cadet"), "--captains is for a battle"),
            ((lesson, "--resume"), "no unfinished class of One question"),
            ((lesson, "--record", tmp_path / "none/report.json"), "cannot be written"),
        ]:
            ran = rangeband(*HOST, "--json", "--port", 0, *arguments)
            assert (ran.code, ran.out, words in ran.err) == (2, "", True), ran.err
    assert not report_paths()
