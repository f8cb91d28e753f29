"""A lesson on the projector, run by posting the teacher's input."""

import re
from threading import Event, Thread

import pygame
import pytest

from game.lessons.loading import load_lesson, place_of
from game.lessons.reports.keeping import read_report
from game.table.classroom.deck import Deck
from game.table.classroom.session import LOBBY
from game.table.refusal import RefusalError
from game.ui import destinations as to
from game.ui.common.doorway import HELP_AFTER
from game.ui.learn.classroom.number_line import scale_for
from game.ui.menu.screen import MenuScreen
from tests.classroom.pupils import CHALLENGE, CHOICE, EVERY_KIND, EXPERIMENT, NUMBER, Pupil, go_to
from tests.lessons.solo import wordiest
from tests.ui.classes import go_on, host_class, join, settled, sights
from tests.ui.hosting import ADAPTERS


def at_step(game, place, students=3, lesson=EVERY_KIND, **more):
    classroom, pupils = host_class(game, lesson, **more), join(game, students)
    go_to(classroom, place)
    settled(game)
    return pupils


def vote(game, pupils, field, *given):
    for pupil, each in zip(pupils, given, strict=False):
        pupil.vote(**{field: each})
    return game.frame(0)


def phase(game):
    return game.screen.lectern.overview.step.phase


def test_the_lobby_shows_the_way_in_and_lets_the_teacher_keep_the_door(game):
    told = []
    classroom = host_class(game, adapters=ADAPTERS, opened=lambda *links: told.append(links))
    assert told == [(game.screen.hosting.url, classroom.code, game.screen.hosting.host_url)]
    assert "The firewall" in game.frame(HELP_AFTER).text
    assert "10.8.0.2:" in game.press("n").text
    _, priya = join(game, 2, ["{0} %s", "Priya"])
    assert all(words in game.text for words in ("{0} %s", "Priya", "joined 2"))
    assert "The firewall" not in game.text
    settled(game.click(f"student {priya.person.id}", "remove"))
    assert [each.called for each in classroom.overview.pupils] == ["{0} %s"]
    settled(game.press("h").click("lock", "hide names").press("escape"))
    assert "THE CLASS IS LOCKED" in game.text
    assert "{0}" not in game.text
    with pytest.raises(RefusalError, match="locked"):
        Pupil(classroom)


def test_a_question_shows_how_many_then_the_votes_and_only_then_the_answer(game):
    pupils = at_step(game, CHOICE)
    sights = {vote(game, pupils, "option", option, option).text for option in range(3)}
    assert len(sights) == 1
    assert "2 of 3 have answered" in game.text
    assert f"code {game.screen.hosting.code}" in game.text
    assert "SHOW THE REPORT NOW?" in game.press("r").text
    game.press("return")
    go_on(vote(game, pupils, "option", 0, 0, 1)).frame(1)
    assert "Maneuver 2 Evade 1 Speech 0" in game.text
    assert not re.search("the answer|spoils|come off", game.text)
    go_on(vote(settled(game.press("v")), pupils, "option", 0, 1, 1), "page down").frame(1)
    assert "Maneuver 1 was 2 Evade 2 was 1" in game.text
    go_on(game, "page down")
    assert all(words in game.text for words in ("Evade the answer", "spoils a Maneuver", "come off the Attack's"))
    assert not re.search("counters nothing|Jonas", game.text)
    assert "Step 2 of 6" in settled(game.press("page up")).text
    assert "Scan it" in game.press("q").text


def test_a_double_press_does_not_skip_the_votes(game):
    at_step(game, CHOICE)
    game.frame(1).press("return", "return")
    settled(settled(game).frame(0.3).press("page down").click("next"))
    assert phase(game) == "counted"
    assert phase(go_on(game)) == "revealed"


def test_typed_numbers_lie_on_a_line_that_keeps_the_answer_back(game):
    pupils = at_step(game, NUMBER)
    go_on(vote(game, pupils, "number", "83", "20%", "49"))
    assert "The middle guess is 49%" in game.text
    assert "51%" not in game.text
    assert "The answer is 51% · 1 had it" in go_on(game).text
    assert "83%: That is the chance of at least one." in game.text


def test_a_ship_keeps_back_the_rating_that_is_asked_for_and_every_known_mistake_is_explained(game, tmp_path):
    mistakes = ", ".join(f"{{value: {each}, why: Slip {each}.}}" for each in (1, 2, 3))
    (tmp_path / "rating.yaml").write_text(
        f"set: {{first.beam: 77}}\nsteps: [{{ask: How heavy, answer: first.beam, mistakes: [{mistakes}]}}]"
    )
    pupils = at_step(game, 0, students=5, lesson=tmp_path / "rating.yaml")
    assert re.findall(r"beam\s(\S+)", game.text) == ["?"]
    go_on(go_on(vote(game, pupils, "number", "1", "2", "3", "40", "40")))
    assert all(f"{each}: Slip {each}." in game.text for each in (1, 2, 3))


@pytest.mark.parametrize("numbers", [[], [0], [-5, 3], [0.002, 0.003], [7, 8, 9, 10, 1e12], [1e12]])
def test_a_number_line_holds_the_answer_and_the_middle_guess_in_a_few_steps(numbers):
    scale = scale_for(numbers, 12, False, 8)
    assert all(0 <= scale.along(each) <= 1 for each in [12, *sorted(numbers)[len(numbers) // 2 :][:1]])
    assert 1 <= scale.steps <= 9
    assert scale.step < 10 or numbers == [1e12]


def test_an_experiment_piles_the_rolls_before_it_shows_the_exact_chances(game):
    pupils = at_step(game, EXPERIMENT)
    assert "5 DICE 8+ succeeds" in game.text
    go_on(vote(game, pupils, "option", 0, 2))
    pupils[0].roll(10)
    pupils[1].roll(4)
    game.frame(0).frame(5)
    assert all(words in game.text for words in ("YOUR 14 ROLLS", "1 of 3 has finished rolling"))
    assert "83.2%" not in game.text
    assert "83.2%" in go_on(game).text


def test_a_challenge_plays_the_winner_and_holds_its_reveal_until_it_is_met(game):
    pupils = at_step(game, CHALLENGE, students=2)
    assert "A tie" in go_on(vote(game, pupils, "picks", [2, 0], [2, 1])).text
    bench = go_on(game).screen.page.bench
    assert (bench.stage.kind, bench.attempt.moved) == ("turns", game.screen.lectern.overview.step.played.setting)
    assert all(words in game.text for words in ("NOT YET", "Count the dice at each range."))
    assert "Close in" not in game.text
    assert not game.window.controls.find("try it")
    assert not settled(game.press("v")).screen.page.bench.attempt.moved
    go_on(go_on(vote(game, pupils, "picks", [1, 0])))
    assert "A SOLUTION Distance: Close · Leadership dice: 4" in go_on(game, "page down").text
    assert "Close in, and put your leadership behind it." in game.text
    game.click("try it").slide("first.led", 0)
    assert dict(game.screen.page.bench.attempt.moved)["first.led"] == 0


def test_a_challenge_with_no_votes_shows_a_solution(game):
    at_step(game, CHALLENGE, 0)
    assert "NOBODY VOTED" in go_on(go_on(game)).text
    assert "nothing to mark" in settled(go_on(game)).text


def test_a_challenge_with_no_solution_holds_nobody_up(game, tmp_path):
    step = (
        "{challenge: Be certain., goals: [{say: Sure, figure: first.any_success, at_least: 100%}], controls: [range]}"
    )
    lesson = tmp_path / "lesson.yaml"
    lesson.write_text(f"{EVERY_KIND.read_text().partition('steps:')[0]}steps: [{step}]")
    vote(game, at_step(game, 0, 1, lesson), "picks", [0])
    assert "OUT OF REACH" in go_on(go_on(game)).text
    assert "LESSON COMPLETE" in go_on(game).text


def test_a_step_that_is_not_ready_says_so_and_opens_by_itself(game, monkeypatch):
    classroom = host_class(game)
    with monkeypatch.context() as slow:
        slow.setattr(Deck, "ready", lambda *_: None)
        assert "Working this step out" in go_on(go_on(game)).text
    classroom.session.deck.changes += 1
    assert "Your gunner rolls 5 dice." in settled(game).text


def test_a_step_that_is_not_ready_is_skipped_only_by_its_own_key(game, monkeypatch):
    classroom = host_class(game)
    monkeypatch.setattr(Deck, "ready", lambda *_: None)
    go_on(go_on(game))
    assert classroom.overview.place == 0
    settled(game.frame(1).press("n"))
    assert classroom.overview.place == 1


def test_frames_and_presses_go_on_while_the_classroom_is_locked(game):
    at_step(game, CHOICE)
    classroom, held, done = game.screen.hosting.classroom, Event(), Event()

    def hold():
        with classroom.lock:
            held.set()
            done.wait(10)

    holder = Thread(target=hold)
    holder.start()
    held.wait()
    assert phase(game.frame(1).press("return").frame()) == "asking"
    done.set()
    holder.join()
    assert phase(settled(game)) == "counted"


def test_leaving_asks_and_keeps_a_class_that_can_be_taken_up_again(game):
    ended = []
    vote(game, at_step(game, CHOICE, ended=ended.append), "option", 1, 0)
    code = game.screen.hosting.code
    assert "the report is kept" in game.press("escape").text
    assert isinstance(game.press("return", "escape").click("close it").screen, MenuScreen)
    game.window.go(to.HostedLesson("A label", kept=ended[0], ended=ended.append))
    assert "2 of 2 have answered" in settled(game).text
    assert game.screen.hosting.code == code
    game.post(pygame.QUIT)
    game.frame()
    assert ended == [ended[0]] * 2
    assert [each.given for each in read_report(ended[0]).report.questions[0].responses.values()] == [
        "Evade",
        "Maneuver",
    ]


def test_the_end_names_nobody_and_leads_to_the_report_and_the_next_lesson(game):
    pupils = at_step(game, 0, lesson="1")
    vote(game, pupils, "option", 0, 0, 2)
    go_to(game.screen.hosting.classroom, game.screen.lectern.overview.steps)
    assert all(words in settled(settled(game)).text for words in ("33%", "WORTH ANOTHER LOOK", "2 said “Fewer”"))
    assert "Jonas" not in game.text
    screen = game.screen
    game.frame(1).press("return").waits_for(lambda: game.screen is not screen)
    assert game.screen.reached_by == to.Reports(screen.hosting.path)
    settled(game.press("escape", "f8"))
    assert screen.lectern.lesson.scenario.title == load_lesson(place_of("1").following).scenario.title
    assert f"Lesson {screen.place.number} · {screen.lectern.lesson.scenario.title}" in game.text
    assert "Jonas" in game.text
    assert screen.lectern.lesson.scenario.title in screen.hosting.classroom.state(pupils[0].person)


def test_the_longest_lesson_fits(game, tmp_path):
    (tmp_path / "long.yaml").write_text(wordiest())
    host_class(game, tmp_path / "long.yaml")
    faults = {sight: game.layout_faults() for sight in sights(game, join(game, 3))}
    assert len(faults) > 10
    assert {sight: found for sight, found in faults.items() if found} == {}


def test_a_frame_never_pairs_the_next_lesson_with_the_last_ones_overview(game, monkeypatch):
    classroom, begun, seen = host_class(game), Event(), Event()
    lectern, settle = game.screen.lectern, classroom._settle
    go_to(classroom, classroom.overview.steps)
    settled(game)
    monkeypatch.setattr(classroom, "_settle", lambda: (begun.set(), seen.wait(0.05), settle()))
    going_on = Thread(target=game.screen.hosting.next_lesson, args=(lectern.lesson,))
    going_on.start()
    begun.wait()
    lectern.update()
    shown = lectern.session, lectern.overview.place
    seen.set()
    going_on.join()
    assert shown == (classroom.session, LOBBY)


def test_a_revealed_chart_is_enlarged_and_its_zone_lies_under_it(game, monkeypatch):
    at_step(game, 0, lesson="1")
    large = dict(go_on(go_on(game)).sees("Orders in a script").written)["Orders in a script"]
    title = pygame.Vector2(large.topleft) / game.window.scale
    assert any(0 < title.distance_to(each.rect.topleft) < 40 for each in game.window.controls.zones)
    monkeypatch.setattr("game.ui.learn.classroom.step.CHART_ZOOM", 1)
    assert large.width > 1.1 * dict(game.frame(0).written)["Orders in a script"].width
