"""A lord, in the stiffly starched robes of the court."""

from dataclasses import dataclass
from typing import Literal

from game.ui.art import cloth
from game.ui.art.brush import Brush
from game.ui.art.cloth import GOLD, SCARLET, WHITE, Cloth
from game.ui.art.palette import Colour
from game.ui.art.poets import heads, things

LordPose = Literal["baton", "fan", "musing", "reading", "guard"]


@dataclass(frozen=True)
class Lord:
    pose: LordPose
    robe: Cloth
    trousers: Cloth
    lining: Colour
    at_court: bool
    beard: int
    aged: bool
    nod: float

    def draw(self, brush: Brush) -> None:
        if self.pose == "guard":
            things.arrows(brush.at(60, 56, degrees=8))
        if self.at_court:
            self._train(brush)
        self._legs(brush)
        self._far_sleeve(brush)
        self._body(brush)
        self._head(brush.at(47, 27, 0.86, self.nod))
        if self.pose == "musing":
            self._sleeve_to_the_chin(brush)
        else:
            self._sleeve_in_the_lap(brush)

    def _train(self, brush: Brush) -> None:
        train = "M68 66 Q80 56 87 62 Q91 66 89 72 Q95 76 95 84 L70 84 Z"
        Cloth(WHITE, cloth.ASH, cloth.diamonds).cut(brush, train)
        brush.line("M76 62 Q86 60 85 72 Q92 77 91 84", self.lining, 0.9)

    def _legs(self, brush: Brush) -> None:
        knees = "M30 68 Q16 72 17 81 Q20 87 42 86.6 Q60 88.6 72 85 Q78 76 64 68 Z"
        self.trousers.cut(brush, knees, "M23 80 Q34 79 42 86.6 M60 80 Q50 80 42 86.6")

    def _far_sleeve(self, brush: Brush) -> None:
        if self.pose in ("fan", "reading", "guard"):
            held = brush.at(19.5, 49)
            if self.pose == "fan":
                things.fan(held.at(0, 0, degrees=-14), GOLD, SCARLET)
            elif self.pose == "reading":
                things.poem_slip(held.at(0, 0, degrees=-10))
            else:
                things.bow(held)
            things.hand(held, heads.SKIN)
            brush.shape("M23 45 Q17 58 12 74 L26 76 Z", self.lining)
            sleeve = "M43 36 L32 38.4 Q29 44 23 45 Q21 60 15 76 Q26 79 38 74 Z"
            self.robe.cut(brush, sleeve, "M31 45 Q30 58 24 70")
        else:
            sleeve = "M43 35.6 L29 39 Q26 52 19 60 L7 77 Q22 81 38 74 Z"
            self.robe.cut(brush, sleeve, "M30 46 L27 60 L17 73 M27 60 L33 64")

    def _body(self, brush: Brush) -> None:
        body = "M42 35 L55 34.4 L64 39 L68 76 Q48 82 30 77 Q34 68 34 62 Q32 48 36 38 Z"
        self.robe.cut(brush, body, "M34.6 65 Q44 69 56 66 M38 70 L36 77")
        if self.at_court:
            sash = "M40 67.6 L46 68.4 L45.6 82 L38.6 81.4 Z"
            Cloth(cloth.PURPLE, GOLD, cloth.hail).cut(brush, sash)

    def _head(self, brush: Brush) -> None:
        heads.lord_head(brush, self.beard, self.aged)
        brush.shape("M-4 10 Q1 14 7.4 7.6 L8.4 10 Q2 17 -4.8 12.4 Z", self.lining, width=0.35)
        collar = "M-5.4 11.4 Q2 16 8.6 8.8 L10 11.6 Q2 19.6 -6.2 14.4 Z"
        brush.shape(collar, self.robe.ground, self.robe.crease)
        if self.at_court:
            heads.court_cap(brush, guard=self.pose == "guard")
        else:
            heads.tall_cap(brush)

    def _sleeve_in_the_lap(self, brush: Brush) -> None:
        if self.pose == "baton":
            things.baton(brush.at(40.6, 56, degrees=-18))
            things.hand(brush.at(41, 56), heads.SKIN)
        brush.shape("M45 52.6 Q40.6 58 44 66 Q48 77 55 84.6 L60 82 Z", self.lining)
        sleeve = (
            "M56 35.4 L69 39.4 Q71 51 78 59 L90 81 Q74 87 58 84.6 Q47 70 45 52.6"
            " Q52 53.6 57 50 Q55 43 56 35.4"
        )
        folds = "M57 50 L66 57 L68 46 M66 57 L63 66 L70 80 M72 60 L81 78 M52 58 Q55 70 61 78"
        self.robe.cut(brush, sleeve, folds)

    def _sleeve_to_the_chin(self, brush: Brush) -> None:
        things.baton(brush.at(40, 43, 0.8, -48))
        things.hand(brush.at(41, 43, degrees=35), heads.SKIN)
        brush.shape("M45 41.6 Q39 47 40 56 Q41 68 47 79 L54 74 Z", self.lining)
        sleeve = (
            "M56 35.4 L69 39.4 Q72 52 77 60 L86 82 Q68 86 50 80 Q42 62 45 41.6"
            " Q51 45 57 51 Q55 43 56 35.4"
        )
        folds = "M57 51 L63 60 L68 48 M63 60 L62 78 M71 62 L78 79 M50 51 Q50 64 55 75"
        self.robe.cut(brush, sleeve, folds)
