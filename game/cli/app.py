"""The table of commands."""

import typer

from game.cli import (
    bench,
    best_fleets,
    campaign,
    check,
    host,
    join,
    learn,
    listing,
    odds,
    play,
    render,
    replay,
    report,
    run,
    schema,
    simulate,
    standings,
    studies,
    worksheet,
)

app = typer.Typer(
    help="Rangeband, a tactical space-combat simulator. With no command, it opens the main menu.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(play.play)
app.command()(play.demo)
app.command()(host.host)
app.command()(join.join)
app.command()(learn.learn)
app.command()(report.report)
app.command()(worksheet.worksheet)
app.add_typer(campaign.app, name="campaign")
app.command()(run.run)
app.command()(replay.replay)
app.command()(odds.odds)
app.command()(simulate.simulate)
app.command()(studies.sweep)
app.command()(studies.ladder)
app.command("best-fleets")(best_fleets.best_fleets)
app.command()(standings.standings)
app.command()(render.render)
app.command("list")(listing.list_content)
app.command()(check.check)
app.command()(schema.schema)
app.command()(bench.bench)
