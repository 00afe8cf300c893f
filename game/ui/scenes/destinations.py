"""Where the menu leads. Each scene is imported when it is chosen, which keeps the launch short."""

from game.ui.app import App


def quick_match(app: App, level: str | None) -> None:
    """Against the computer of that level, or alone."""
    from game.match.setup import Seat
    from game.ui.scenes.play.start import my_seat, start_match, usual_setup

    count = app.settings.opponents if app.settings.format == "scattered" else 1
    opponents = [Seat("", level)] * count if level else []
    start_match(app, usual_setup(app, [my_seat(app), *opponents]))


def resume(app: App, match_id: int) -> None:
    from game.ui.scenes.play.start import resume_match

    resume_match(app, match_id)


def competition(app: App) -> None:
    from game.ui.scenes.competition.scene import CompetitionScene

    app.push(CompetitionScene(app))


def challenge(app: App) -> None:
    from game.ui.scenes.challenge.ladder import ChallengeScene

    app.push(ChallengeScene(app))


def custom(app: App, together: bool = False) -> None:
    from game.ui.scenes.custom.scene import CustomScene

    app.push(CustomScene(app, together))


def friend(app: App) -> None:
    from game.ui.scenes.friend.door import FriendScene

    app.push(FriendScene(app))


def coach(app: App) -> None:
    from game.ui.scenes.coach.home import CoachScene

    app.push(CoachScene(app))


def poems(app: App) -> None:
    from game.ui.scenes.poems.browser import PoemsScene

    app.push(PoemsScene(app))


def reader_mode(app: App) -> None:
    from game.ui.scenes.reader_mode.scene import ReaderModeScene

    app.push(ReaderModeScene(app))


def layouts(app: App) -> None:
    from game.ui.scenes.layouts.editor import LayoutsScene

    app.push(LayoutsScene(app))


def sound(app: App) -> None:
    from game.ui.scenes.sound.settings import SoundScene

    app.push(SoundScene(app))


def help_pages(app: App) -> None:
    from game.ui.scenes.help.scene import HelpScene

    app.push(HelpScene(app))


def lesson(app: App) -> None:
    from game.ui.scenes.lesson.scene import LessonScene

    app.push(LessonScene(app))
