"""The chart's pages, and which stop is chosen. The first page has the stock courses, and the rest a person's own."""

from game.lessons.library import Holdings
from game.storage.profile import Progress
from game.ui.learn.home.chart import Chart, share_across
from game.ui.learn.home.stops import CADET, Stop, own_lanes, paged, stock_lanes, stops_of


class Atlas:
    def __init__(self, progress: Progress) -> None:
        self.progress, self.held, self.page = progress, Holdings(), 0
        self.pages = [stock_lanes(), *paged(own_lanes(self.held))]
        self.chosen, self._awaited = self.upcoming, ""

    @property
    def upcoming(self) -> Stop:
        return next((each for each in stops_of(self.pages[0]) if not each.standing(self.progress).finished), CADET)

    @property
    def chart(self) -> Chart:
        return Chart(self.pages[self.page], not self.page, self.chosen.id, self.upcoming.id)

    def _everywhere(self) -> list[tuple[int, Stop]]:
        return [(page, stop) for page, lanes in enumerate(self.pages) for stop in stops_of(lanes)]

    def choose(self, stop: Stop) -> None:
        self.page = next(page for page, each in self._everywhere() if each.id == stop.id)
        self.chosen, self._awaited = stop, ""

    def show(self, key: str, course: str = "") -> None:
        """Choose a lesson or a course's first stop: now, or when its file has been read."""
        found = [stop for _, stop in self._everywhere() if key in (stop.listing.key, stop.course)]
        if found:
            self.choose(min(found, key=lambda stop: stop.course != course))
        else:
            self._awaited = key

    def hold(self, held: Holdings) -> None:
        """The same stop stays chosen, if it is still there."""
        before, awaited = self.chosen, self._awaited
        self.held, self.pages = held, [self.pages[0], *paged(own_lanes(held))]
        self.turn_to(self.page)
        self.show(before.listing.key, before.course)  # if it has gone, its editor may be about to put it back
        if awaited:
            self.show(awaited)

    def go_on(self) -> None:
        """From a stop that is done to the next that is not."""
        stops = [stop for _, stop in self._everywhere() if stop.course == self.chosen.course]
        later = stops[stops.index(self.chosen) :] if self.chosen.course or not self.page else []
        self.choose(next((each for each in later if not each.standing(self.progress).finished), self.chosen))

    def turn_to(self, page: int) -> None:
        page = max(0, min(page, len(self.pages) - 1))
        self.choose(self.pages[page][0].stops[0] if page else self.upcoming)

    def steer(self, across: int, down: int) -> None:
        """As an arrow points. Off the end of a lane, it goes on to the next."""
        lanes, chosen = self.pages[self.page], self.chosen
        if across:
            stops = [stop for page, stop in self._everywhere() if bool(page) == bool(self.page)]
            place = stops.index(chosen) + across
            self.choose(stops[max(0, min(place, len(stops) - 1))])
            return
        row = next(row for row, lane in enumerate(lanes) if chosen in lane.stops)
        share = share_across(self.chart, row, lanes[row].stops.index(chosen))
        row += down
        if not 0 <= row < len(lanes):
            if not 0 <= self.page + down < len(self.pages):
                return
            self.page += down
            row = 0 if down > 0 else len(self.pages[self.page]) - 1
        lane = self.pages[self.page][row].stops
        self.choose(min(lane, key=lambda stop: abs(share_across(self.chart, row, lane.index(stop)) - share)))
