"""A class behind a real server, for phones in Chromium. The test is its teacher, through `pupils.teach`."""

from game.table.classroom.hosting import CLASS_PAGE
from game.table.server.running import Server
from game.ui.table_pictures import lesson_pictures
from tests.table.browser import ADDRESS


class ServedClass:
    def __init__(self, party, classroom):
        self.party, self.classroom = party, classroom
        self.server = Server(classroom, "127.0.0.1", 0, lesson_pictures(classroom.session.lesson), page=CLASS_PAGE)
        self.url = classroom.url = self.server.url_at(ADDRESS)
        party.tables.append(self)

    def phone(self, **options):
        return self.party.phone(self.url, **options)


def join(phone, name=""):
    phone.page.get_by_label("Your name").fill(name)
    phone.tap("Join the class" if name else "Join without a name")
    phone.page.wait_for_selector("body:not([data-page=join])")
    return phone


def page_at(phone, classroom):
    """The name of its page, once it has caught up with the class."""
    phone.page.wait_for_selector(f"main[data-moment='{classroom.overview.moment}']")
    return phone.page.locator("body").get_attribute("data-page")
