"""From a destination to its screen. A feature is imported when it is first visited, so that the game starts quickly."""

from functools import partial
from typing import assert_never

from game.ui import destinations as to
from game.ui.game_window import GameWindow
from game.ui.kit.screen import Screen


def screen_for(window: GameWindow, destination: to.Destination) -> Screen:
    match destination:
        case to.Menu(welcome):
            from game.ui.menu.screen import MenuScreen

            return MenuScreen(window, welcome)
        case to.SetOut():
            from game.ui.campaign.setting_out.screen import SetOutScreen

            return SetOutScreen(window, destination)
        case to.SavedRun(path):
            from game.runs.live import LiveRun

            return screen_for(window, to.CampaignRun(LiveRun.resume(path, window.report)))
        case to.CampaignRun(live):
            from game.ui.campaign.screen import RunScreen

            return RunScreen(window, live)
        case to.CampaignBattle(live, hosted):
            from game.table.hosting import secret_seed
            from game.table.keeping import was_hosted
            from game.ui.battle.campaign.screen import CampaignBattleScreen
            from game.ui.campaign.ahead import paint_page_ahead

            if hosted or (window.venue and window.venue.live is live) or was_hosted(live.path):
                return screen_for(window, to.Hosted(live.host_for_a_table(secret_seed()), live=live))
            return CampaignBattleScreen(window, live, partial(paint_page_ahead, window))
        case to.Hall():
            from game.ui.campaign.hall.screen import HallScreen

            return HallScreen(window)
        case to.RunReplay(live, battle, turn):
            from game.ui.battle.campaign.replay import RunReplayScreen

            return RunReplayScreen(window, live, battle, turn)
        case to.Memorial(live):
            from game.ui.campaign.hall.memorial import MemorialScreen

            return MemorialScreen(window, live)
        case to.DuelSetup():
            from game.ui.duel_setup.screen import DuelSetupScreen

            return DuelSetupScreen(window)
        case to.Battle(host, speed):
            from game.ui.battle.screen import BattleScreen

            return BattleScreen(window, host, speed)
        case to.HostSetup():
            from game.ui.battle.hosted.choosing import HostSetupScreen

            return HostSetupScreen(window)
        case to.Hosted():
            from game.ui.battle.hosted.screen import TableScreen

            return TableScreen(window, destination)
        case to.Show():
            from game.ui.battle.show.screen import ShowScreen

            return ShowScreen(window, destination)
        case to.SavedBattle(path):
            from game.host.host import Host
            from game.records.saves import read_save
            from game.table.keeping import was_hosted
            from game.ui.battle.screen import BattleScreen

            if was_hosted(path):
                return screen_for(window, to.Hosted(Host.resumed(read_save(path).battle), save=path))
            return BattleScreen.resumed(window, path)
        case to.Join(address):
            from game.ui.battle.joined.screen import JoinScreen

            return JoinScreen(window, address)
        case to.JoinedBattle(joined):
            from game.ui.battle.joined.battle import JoinedBattleScreen

            return JoinedBattleScreen(window, joined)
        case to.FirstBattle():
            from game.ui.battle.tutorial.screen import FirstBattleScreen

            return FirstBattleScreen(window)
        case to.Learn():
            from game.ui.learn.screen import LearnScreen

            return LearnScreen(window, destination)
        case to.Lesson(reference, rules, course):
            from game.ui.learn.lesson import LessonScreen

            return LessonScreen(window, reference, rules, course)
        case to.HostedLesson():
            from game.ui.learn.classroom.screen import ClassScreen

            return ClassScreen(window, destination)
        case to.Sandbox(rules):
            from game.ui.learn.sandbox import SandboxScreen

            return SandboxScreen(window, rules)
        case to.Reports(report):
            from game.ui.learn.reports.screen import ReportScreen
            from game.ui.learn.reports.wall import ReportWall

            return ReportScreen(window, report) if report else ReportWall(window)
        case to.Missions():
            from game.ui.missions.wall import MissionWall

            return MissionWall(window)
        case to.Mission(reference):
            from game.ui.missions.screen import MissionScreen

            return MissionScreen(window, reference)
        case to.Skirmish(rules):
            from game.ui.skirmish.screen import SkirmishScreen

            return SkirmishScreen(window, rules)
        case to.Shipyard():
            from game.ui.shipyard.screen import ShipyardScreen

            return ShipyardScreen(window, *destination)
        case to.Library(shelf):
            from game.ui.library.walls import WALLS

            return WALLS[shelf](window)
        case to.Lab():
            from game.ui.lab.screen import LabScreen

            return LabScreen(window)
        case to.Settings():
            from game.ui.settings.screen import SettingsScreen

            return SettingsScreen(window)
        case to.DroppedFile(path):
            from game.ui.dropped import destination_of

            return window.screen_for(destination_of(path))
    assert_never(destination)
