"""`list`."""

from game.captains import CAPTAINS
from game.cli.options import Json, print_json
from game.content.stock import names
from game.report.phrases import fit


def list_content(json: Json = False) -> None:
    """List the stock scenarios, ships, rulesets and captains."""
    if json:
        stock = {kind: names(kind) for kind in ("scenarios", "ships", "rules")}
        print_json({**stock, "missions": [], "lessons": [], "captains": list(CAPTAINS)})
        return
    from game.cli.terminal import print_table
    from game.content.loading import load_ruleset, stock_scenarios, stock_ships

    print_table(["scenario", ""], ([name, each.description] for name, each in stock_scenarios().items()))
    print_table(["ship", ""], ([name, fit(design)] for name, design in stock_ships().items()))
    print_table(["rules", ""], ([name, load_ruleset(name).description] for name in names("rules")))
    print(f"Captains: {', '.join(CAPTAINS)}")
