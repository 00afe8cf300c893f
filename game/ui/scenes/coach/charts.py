"""The pictures of the progress page. Each says in figures what it says in colour."""

from collections.abc import Sequence
from datetime import date

from game.coach.learner import ZONE_COLUMNS, ZONE_ROWS, Times
from game.coach.mastery import MASTERIES, Mastery
from game.coach.rating import Rating, points_of
from game.computers.levels import LADDER
from game.ui.art.canvas import Canvas
from game.ui.art.palette import CORAL, CREAM, GOLD, INK, JADE, LINE, MIST, NIGHT, RAISED, mixed
from game.ui.shell.box import Box
from game.words import Words

_RAMP = (mixed(NIGHT, RAISED, 0.3), (36, 78, 92), (38, 116, 106), JADE, (226, 243, 200))
MASTERY_FILLS = dict(zip(MASTERIES, _RAMP, strict=True))
_INKS = dict(zip(MASTERIES, (MIST, CREAM, CREAM, INK, INK), strict=True))


def draw_mastery(level: Mastery, text: str, canvas: Canvas, box: Box) -> None:
    """Lighter, and with one more pip, for each step of mastery."""
    pips, ink = MASTERIES.index(level), _INKS[level]
    canvas.panel(box, MASTERY_FILLS[level], 6)
    canvas.text(
        text, box.inset(1, 0).cut_top(box.h - 7)[0], 14 if "\n" in text else 16, ink, "centre"
    )
    for pip in range(pips):
        canvas.disc((box.centre[0] + 7 * (pip - (pips - 1) / 2), box.bottom - 4.5), 2.2, ink)


def draw_weeks(weeks: Sequence[tuple[date, int]], words: Words, canvas: Canvas, box: Box) -> None:
    """From zero, and to scale across weeks with no play."""
    dates, plot = box.cut_bottom(22, 2)
    plot = plot.cut_top(26)[1].inset(34, 0)
    first, last = weeks[0][0], weeks[-1][0]
    slowest, span = max(1, *(ms for _, ms in weeks)), (last - first).days
    points = [
        (
            plot.x + plot.w * ((monday - first).days / span if span else 0.5),
            plot.bottom - plot.h * ms / slowest,
        )
        for monday, ms in weeks
    ]
    canvas.lines([(box.x, plot.bottom), (box.right, plot.bottom)], LINE, 1)
    canvas.lines(points, GOLD, 3)
    for point in points:
        canvas.disc(point, 4.5, GOLD)
    for index in {0, len(weeks) - 1}:
        (monday, ms), (x, y) = weeks[index], points[index]
        canvas.text(words.seconds(ms), Box.around((x, y - 18), 76, 24), 16, CREAM, "centre")
        day = words("coach.progress.week", month=monday.month, day=monday.day)
        canvas.text(day, Box.around((x, dates.centre[1]), 76, 22), 14, MIST, "centre")


def draw_pairs(pairs: Sequence[tuple[str, int]], canvas: Canvas, box: Box) -> None:
    for (names, times), row in zip(pairs, box.stack(len(pairs), 36, 6), strict=True):
        canvas.panel(row._replace(w=max(12, row.w * times / pairs[0][1])), RAISED, 6)
        figure, text = row.inset(8, 0).cut_right(50, 4)
        canvas.text(names, text, 17)
        canvas.text(f"×{times}" if times < 1000 else "999+", figure, 17, GOLD, "right")


def draw_zones(zones: dict[int, Times], canvas: Canvas, box: Box) -> None:
    means = {zone: times.mean_ms for zone, times in zones.items()}
    fastest, slowest = min(means.values()), max(means.values())
    for zone, cell in enumerate(box.grid(ZONE_COLUMNS, ZONE_ROWS, 3)):
        if zone not in means:
            canvas.panel(cell, MASTERY_FILLS["new"], 4)
            continue
        share = 2 * (means[zone] - fastest) / max(1, slowest - fastest)
        canvas.panel(
            cell, mixed(JADE, CREAM, share) if share < 1 else mixed(CREAM, CORAL, share - 1), 4
        )
        canvas.text(f"{means[zone] / 1000:.2f}", cell, 15, INK, "centre")


def draw_ladder(rating: Rating, canvas: Canvas, box: Box) -> None:
    """A step for each opponent, gold as far as the player has climbed."""
    for rank, column in enumerate(box.columns(len(LADDER), 3), start=1):
        number, room = column.cut_bottom(20, 2)
        step = room.cut_bottom(room.h * (0.15 + 0.85 * rank / len(LADDER)))[0]
        canvas.panel(step, GOLD if rating.points >= points_of(rank) else RAISED, 3)
        upcoming = rank == rating.next_rank
        if upcoming:
            canvas.outline(step.inset(-1), CREAM, 2, 4)
        canvas.text(str(rank), number, 14, CREAM if upcoming else MIST, "centre")
