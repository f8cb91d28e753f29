"""A client that plays any seat at random. It imports nothing of the game: all that it knows is in docs/protocol.md."""

import asyncio
import json
from collections import Counter

import aiohttp

SPEECHES = "Hold the line. Home is behind us. <b>Nobody</b> gets past.", "Éirigh! Seas an fód, a chairde."
EXPECTED = {"stale", "repeated", "illegal", "not_now", "wrong_seat"}
"""What can befall a sound client that chooses at random, while others move the battle on."""
TABLE_CLOSED = 4003
CONNECTING = 5
"""Seconds, after which it tries again, as a phone does."""


class Bot:
    def __init__(self, url, name, seats, luck, token="", drops=0.0, meddling=0, guests=None):
        """`drops` is its chance of losing its socket at each act, and `meddling` how much it changes as game master.

        With a number of `guests`, it starts the battle once that many have joined.
        """
        self.url, self.name, self.seats, self.luck, self.token = url, name, seats, luck, token
        self.drops, self.meddling, self.guests = drops, meddling, guests
        self.state, self.unanswered, self.last_id, self.tally = None, None, 0, Counter()

    async def play(self, session):
        """Until the table closes."""
        while True:
            try:
                socket = await asyncio.wait_for(session.ws_connect(f"{self.url}socket", max_msg_size=0), CONNECTING)
            except TimeoutError:
                continue
            except aiohttp.ClientError:
                return
            try:
                await self._converse(socket)
            except ConnectionError:
                continue
            if socket.close_code == TABLE_CLOSED:
                return
            self.tally["drops"] += 1
            if self.luck.random() < 0.5:  # or else it lies open, as a sleeping phone's does
                await socket.close()
                await asyncio.sleep(self.luck.choice((0, 0, 0.05)))

    async def _converse(self, socket):
        await socket.send_json({"type": "hello", "protocol": 1, "token": self.token})
        waiting, self.state = False, None
        async for frame in socket:
            message = json.loads(frame.data)
            match message["type"]:
                case "welcome":
                    self.token, self.last_id = message["token"], max(self.last_id, message["last_id"])
                case "state":
                    self.state = message
                case "done" | "refused":
                    assert message["id"] == self.unanswered["id"], message
                    assert message.get("why", "stale") in EXPECTED, (self.unanswered, message)
                    self.tally[message.get("why", self.unanswered["type"])] += 1
                    waiting, self.unanswered = False, None
            if self.state and not waiting and (act := self.unanswered or self._numbered(self.choose(self.state))):
                waiting, self.unanswered = True, act
                await socket.send_json(act)
                if self.state["you"]["name"] and self.luck.random() < self.drops:
                    return

    def _numbered(self, act):
        self.last_id += bool(act)
        return act and act | {"id": self.last_id}

    def choose(self, state):
        you, room = state["you"], state["room"]
        if not you["name"]:
            return {"type": "sit", "name": self.name, "seats": self.seats}
        if you["host"] and (asking := [each for each in room["people"] if each["wants_master"]]):
            return {"type": "approve", "person": asking[0]["id"]}
        if you["may_start"] and self.guests is not None and len(room["people"]) >= self.guests:
            return {"type": "start"}
        if not room["started"]:
            return None
        if room["options"]["paused"] and you["master"]:
            return {"type": "options", "paused": False}
        act = self._meddle(state.get("master")) or self._answer(state["asks"]) or self._plot(state.get("plot"))
        return act and act | {"moment": state["moment"]}

    def _plot(self, plot):
        if not plot:
            return None
        luck, squadron = self.luck, plot["squadron"]
        if plot["cards"] and luck.random() < 0.5:
            order = {"place": luck.randrange(len(plot["cards"])), "action": luck.choice(plot["actions"])["action"]}
            return {"type": "plot", "squadron": squadron, "order": order}
        if luck.random() < 0.2:
            return {"type": "plot", "squadron": squadron, "target": luck.choice(plot["targets"])["id"]}
        if ready := [each["id"] for each in plot["squadrons"] if not each["problem"]]:
            return {"type": "commit_drafts", "squadrons": ready[: luck.choice((1, None))]}
        return {"type": "leave_to_computer", "squadrons": [squadron]}

    def _answer(self, asks):
        return asks and {"type": "answer", "answers": {ask["id"]: self._answer_to(ask) for ask in asks[:200]}}

    def _answer_to(self, ask):
        luck = self.luck
        if luck.random() < 0.5:
            return None
        match ask["kind"]:
            case "words":
                return luck.choice(SPEECHES)
            case "move":
                return luck.choice(("closer", "hold", "farther"))
            case "wound":
                return luck.choice((True, False, "roll"))
        least, most = ask.get("span") or (None, None)
        return None if least is None else luck.randint(least, max(least, min(most, ask["size"])))

    def _meddle(self, master):
        luck = self.luck
        if not master or not self.meddling or luck.random() < 0.6:
            return None
        if master["undos"] and luck.random() < 0.5:
            self.meddling -= 1
            undo = luck.choice(master["undos"])
            return {"type": "undo", "what": undo["what"], "turn": undo["turn"]}
        if master["wait"] or not master["units"]:
            return None
        self.meddling -= 1
        unit = luck.choice(master["units"])
        changes = [{"what": each["what"], "value": luck.randint(*each["span"])} for each in unit["figures"]]
        if crew := unit["crew"]:
            changes.append({"what": "out", "member": luck.randrange(len(crew["members"])), "value": luck.randint(0, 2)})
        if modifier := master["modifier"]:
            roll = luck.choice(modifier["rolls"])["id"]
            changes.append({"what": "modifier", "name": "Ion storm", "roll": roll, "value": luck.choice((-2, 3))})
        return {"type": "change", "change": luck.choice(changes) | {"unit": unit["id"]}}
