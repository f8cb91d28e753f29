"""The battle at another computer's table, with this one's own desk."""

from functools import partial

from game.errors import UserError
from game.records import shelf
from game.rules.questions import Question
from game.table.desktop.joined import Joined
from game.table.desktop.remote import RemoteHost
from game.ui import destinations as to
from game.ui import keys
from game.ui.battle.commanding import CommandingScreen
from game.ui.battle.panels.ending import Ending
from game.ui.battle.session import Session
from game.ui.battle.watching import Options
from game.ui.game_window import GameWindow
from game.ui.kit.controls import Frame
from game.ui.kit.dialog import Dialog
from game.ui.kit.input import CONFIRM, Actions
from game.ui.preferences import settings

IF_LEFT = "The battle goes on meanwhile. If you leave, your seat is kept, and the computer acts for you after a wait."
