"""What officers say in battle."""

from game.content.validation import Schema


class Lines(Schema):
    pass
