"""A run's file: its summary, the run, its battles and the whole of its campaign, under one seal."""

import json
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game import limits
from game.campaign.content.campaign import Campaign
from game.campaign.loading import campaign_from_json
from game.campaign.run import Run
from game.content.document import read_bytes
from game.errors import UserError
from game.records.reading import explained, has_too_many_values, upgraded_data
from game.records.saves import Save, parse_save, save_source
from game.records.seals import opening_seal, save_seal
from game.records.writing import as_json
from game.runs.as_data import Summary, adapter, plain, run_data, run_from, summary_of
from game.storage.files import replacing
from game.storage.folders import made
from game.storage.formats import Data, Format

RUN = Format("run")


class Part(NamedTuple):
    """A large piece of the file that seldom changes, and so is encoded and digested once."""

    source: bytes
    digest: str


class SavedRun(NamedTuple):
    run: Run
    deeds: tuple[str, ...] = ()
    """Those that it was the first to do."""
    battles: Mapping[int, Part] = {}
    """Each as a saved game, by its place in the run's battles. The one in progress has the next place."""


class _Contents(NamedTuple):
    summary: Summary
    run: Data
    battles: dict[int, Any]
    campaign: Any


def _part(value: Any) -> Part:
    return Part(as_json(value), _digest(value))


def _digest(value: Any) -> str:
    return opening_seal(value, 0)


def battle_part(save: Save, path: Path) -> Part:
    source = save_source(save, path)
    return Part(source, _digest(json.loads(source)))


def battle_from(part: Part, path: Path) -> Save:
    return parse_save(part.source, path)


@lru_cache(maxsize=1)
def _campaign_part(campaign: Campaign) -> Part:
    return _part(campaign.source)


def _seal(summary: Any, run: Any, battles: Mapping[int, str], campaign: str) -> str:
    """Each battle and the campaign are given by their digests."""
    return save_seal({"summary": summary, "run": run, "battles": sorted(battles.items()), "campaign": campaign})


def write_run(saved: SavedRun, path: Path) -> None:
    summary, run = plain(summary_of(saved.run, saved.deeds)), run_data(saved.run)
    campaign = _campaign_part(saved.run.campaign)
    seal = _seal(summary, run, {number: part.digest for number, part in saved.battles.items()}, campaign.digest)
    battles = b",\n".join(b'"%d": %s' % (number, part.source) for number, part in saved.battles.items())
    head = as_json(RUN.header | {"seal": seal, "summary": summary}).removesuffix(b"}")
    source = b'%s,\n"run": %s,\n"battles": {\n%s},\n"campaign": %s}\n' % (head, as_json(run), battles, campaign.source)
    if len(source) > limits.RECORD_BYTES or has_too_many_values(source):
        raise UserError(f"{path}: not written: the run is over the limits of a save")
    made(path.parent)
    with replacing(path) as file:
        file.write(source)


def _read(path: Path) -> _Contents:
    source = read_bytes(path, limits.RECORD_BYTES)
    with explained(str(path), RUN.noun):
        data = upgraded_data(source, RUN)
        battles = adapter(dict[int, Any]).validate_python(data.get("battles"))
        digests = {number: _digest(battle) for number, battle in battles.items()}
        if data.get("seal") != _seal(data.get("summary"), data.get("run"), digests, _digest(data.get("campaign"))):
            raise ValueError("this run is damaged: it has changed since it was written. The file is kept.")
        summary = adapter(Summary).validate_python(data.get("summary"))
        return _Contents(summary, data.get("run", {}), battles, data.get("campaign"))


def read_run(path: Path) -> SavedRun:
    summary, run, battles, source = _read(path)
    with explained(str(path), RUN.noun):
        try:
            campaign = campaign_from_json(summary.campaign, as_json(source))
        except UserError as error:
            raise UserError(f"{path}: this run cannot be read. The file is kept.\n{error}") from None
        return SavedRun(run_from(run, campaign), summary.deeds, {key: _part(each) for key, each in battles.items()})


def read_summary(path: Path) -> Summary:
    """Of a file whose seal holds."""
    return _read(path).summary


def glance_at(path: Path) -> Summary:
    """From the file's first line alone, where that will do. The rest may yet turn out to be damaged."""
    try:
        with path.open("rb") as file:
            head = json.loads(file.readline(limits.FILE_BYTES).removesuffix(b",\n") + b"}")
        summary: Summary = adapter(Summary).validate_python(head["summary"] if head["version"] == RUN.version else None)
    except (OSError, ValueError, KeyError, RecursionError):
        return read_summary(path)
    return summary
