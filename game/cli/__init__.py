"""The command line, one file a command. Each imports what is slow only when it runs."""


def main() -> None:
    """This file imports nothing before it, so that Ctrl-C is answered from the first moment."""
    try:
        from game.cli.interrupts import answer_interrupts

        answer_interrupts()
        from game.cli.program import run_program

        run_program()
    except KeyboardInterrupt:
        raise SystemExit(130) from None
