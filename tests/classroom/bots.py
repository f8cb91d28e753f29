"""Students over real sockets, who answer at random. They import nothing of the game: see docs/class-protocol.md.

    python -m tests.classroom.bots http://127.0.0.1:8040/ABCD/ 57

fills a class that is being hosted, and stays until it closes.
"""

import argparse
import asyncio
import json
import time
from collections import Counter
from contextlib import suppress
from random import Random
from threading import Thread

import aiohttp

_NAMES = (
    "Maya Tom Aiko Dev Inès Omar Zoë Ravi Lena Kofi Noor Ivan Sofia Chen Amara Luis Freya Yusuf Mina Oscar Priya Jonas "
    "Tala Emeka Hana Marco Sasha Niamh Ali Wren"
)
NAMES = _NAMES.split()
SHUT_OUT, CLOSED = 4002, 4003
EXPECTED = {"stale", "repeated"}
"""What can befall a sound student, while the teacher moves the lesson on."""
PATIENCE = 30


def words_of(vote, step):
    if "option" in vote:
        return step["options"][vote["option"]]
    if "number" in vote:
        return vote["number"] + step["number"]["unit"]
    names = [(line["label"], line["values"][pick]) for line, pick in zip(step["ballot"], vote["picks"], strict=True)]
    return (
        " · ".join(f"{label}: {name}" for label, name in names)
        if names[1:] or not any(map(str.isalpha, names[0][1]))
        else names[0][1]
    )


class Student:
    def __init__(self, url, name, luck, mishaps=0.0, thinking=0.0):
        """`mishaps` is the chance of each of: a change of mind, a message sent twice, and a socket lost as it is sent.

        They take up to `thinking` seconds over each act.
        """
        self.url, self.name, self.luck, self.mishaps, self.thinking = url, name, luck, mishaps, thinking
        self.token, self.last_id, self.state, self.socket = "", 0, None, None
        self.frames, self.tally, self.waits = [], Counter(), []
        """All that they were sent; how their acts fared; and the seconds for which each waited for its answer."""
        self.votes, self.rolls = {}, Counter()
        """What they tapped and the host took: their last answer by step and vote, and how many rolls by step."""
        self.asleep, self.connected, self.gone = False, False, False
        self._planned_for, self._plan, self._unanswered, self._sent_at = None, [], None, 0.0

    def is_done_with(self, moment):
        idle = self.connected and not self._plan and not self._unanswered
        return self.asleep or self.gone or (idle and self._planned_for == moment)

    async def attend(self, session):
        """Until the class closes, or they are removed. While there is no host they keep trying, as a phone does."""
        while not self.gone:
            if not self.asleep:
                with suppress(aiohttp.ClientError, ConnectionError):
                    self.socket = await session.ws_connect(f"{self.url}socket", max_msg_size=0)
                    await self._converse(self.socket)
                    self.gone = self.socket.close_code in (SHUT_OUT, CLOSED)
                    await self.socket.close()
            self.connected = False
            await asyncio.sleep(self.luck.uniform(0.01, 0.1))

    async def _converse(self, socket):
        await socket.send_json({"type": "hello", "protocol": 1, "token": self.token})
        sent = False
        async for frame in socket:
            if self.asleep or frame.type != aiohttp.WSMsgType.TEXT:
                return
            self.frames.append(frame.data)
            message = json.loads(frame.data)
            if message["type"] == "welcome":
                self.token, self.last_id = message["token"], max(self.last_id, message["last_id"])
            elif message["type"] == "state":
                self.state, self.connected = message, True
            elif self._unanswered and message.get("id") == self._unanswered[0]["id"]:
                self._note(message)
                sent = False
            if self.connected and not sent and (act := await self._next_act()):
                sent, self._sent_at = True, time.monotonic()
                for _ in range(1 + self._befalls("resent")):
                    await socket.send_json(act)
                if self.state["you"]["joined"] and self._befalls("dropped"):
                    return

    def _befalls(self, mishap):
        befalls = self.luck.random() < self.mishaps
        self.tally[mishap] += befalls
        return befalls

    def _note(self, answer):
        """An act that is refused as "repeated" had arrived before its socket was lost."""
        (act, place, step), why = self._unanswered, answer.get("why")
        assert why is None or why in EXPECTED, (act, answer)
        self.waits.append(time.monotonic() - self._sent_at)
        self.tally[why or act["type"]] += 1
        if why != "stale" and act["type"] == "vote":
            self.votes[place, step["vote"]] = words_of(act, step)
        elif why != "stale" and act["type"] == "roll":
            self.rolls[place] += act["times"]
        self._unanswered = None

    async def _next_act(self):
        state, step = self.state, self.state["step"]
        if self._unanswered:
            return self._unanswered[0]
        if not state["you"]["joined"]:
            self._plan = [{"type": "enrol", "name": self.name}]
        elif self._planned_for != state["moment"] and (step or state["room"]["stage"] != "step"):
            self._plan = [each | {"moment": state["moment"]} for each in self.choose(step, state["yours"])]
            self._planned_for = state["moment"]
        if not self._plan:
            return None
        await asyncio.sleep(self.luck.uniform(0, self.thinking) / len(self._plan))
        self.last_id += 1
        self._unanswered = self._plan[0] | {"id": self.last_id}, state["room"]["step"], step
        del self._plan[0]
        return self._unanswered[0]

    def choose(self, step, yours):
        """Their acts at one moment. They leave some rolls unmade, so that one which counted twice would show."""
        if step and step["phase"] == "asking":
            return [{"type": "vote"} | self._answer(step) for _ in range(1 + self._befalls("changed"))]
        if step and step["phase"] == "rolling":
            left = step["experiment"]["rolls_each"] - len(yours["rolls"])
            rest = self.luck.randint(left // 2, max(left - 1, 0))
            return [{"type": "roll", "times": times} for times in (min(left, 1), rest) if times]
        return []

    def _answer(self, step):
        luck = self.luck
        if step["ballot"]:
            return {"picks": [self._leaning(len(line["values"])) for line in step["ballot"]]}
        if step["number"]:
            return {"number": str(luck.randrange(20, 85, 5) if step["number"]["unit"] else luck.randint(1, 12))}
        return {"option": self._leaning(len(step["options"]))}

    def _leaning(self, choices):
        """A class is seldom split evenly."""
        return int(self.luck.triangular(0, choices, choices * 0.4))


class Crowd:
    """Students on a thread of their own: `with Crowd(url, 57) as crowd: ...; crowd.settle(moment)`."""

    def __init__(self, url, size, seed=1, **manner):
        """`manner` is as for a `Student`."""
        self.url, self.students, self._seed, self._manner, self._attending = url, [], seed, manner, []
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, name="bots", daemon=True)
        self._thread.start()
        self._session = self._start(self._open()).result()
        for _ in range(size):
            self.add()

    def _start(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _open(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))

    def add(self, name=None):
        lap, place = divmod(len(self.students), len(NAMES))
        name = f"{NAMES[place]} {chr(ord('A') + lap) * bool(lap)}".strip() if name is None else name
        student = Student(self.url, name, Random(f"{self._seed} {len(self.students)}"), **self._manner)
        self.students.append(student)
        self._attending.append(self._start(student.attend(self._session)))
        return student

    def put_to_sleep(self, student):
        """Until their `asleep` is cleared."""
        student.asleep = True
        self._start(student.socket.close()).result()

    def until(self, holds, patience=PATIENCE):
        give_up = time.monotonic() + patience
        while not all(map(holds, self.students)):
            for each in self._attending:
                if each.done():
                    each.result()
            assert time.monotonic() < give_up, f"still waiting for {[s.name for s in self.students if not holds(s)]}"
            time.sleep(0.005)

    def settle(self, moment):
        """Until all who are awake have seen this moment, and all that they do at it has been answered."""
        self.until(lambda student: student.is_done_with(moment))

    async def _leave(self):
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)
        await self._session.close()

    def close(self):
        self._start(self._leave()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


def main():
    parser = argparse.ArgumentParser(description="Fill a class with students who answer at random.")
    parser.add_argument("url", help="as in the QR code")
    parser.add_argument("students", type=int, nargs="?", default=30)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--thinking", type=float, default=3, help="the most seconds that one takes over an answer")
    parser.add_argument("--mishaps", type=float, default=0.05)
    given = parser.parse_args()
    url = given.url.rstrip("/") + "/"
    with Crowd(url, given.students, given.seed, mishaps=given.mishaps, thinking=given.thinking) as crowd:
        with suppress(KeyboardInterrupt):
            crowd.until(lambda student: student.gone, float("inf"))
        for student in crowd.students:
            votes = {f"{step}.{vote}": given for (step, vote), given in student.votes.items()}
            print(json.dumps({"name": student.name, "votes": votes, "rolls": student.rolls}))


if __name__ == "__main__":
    main()
