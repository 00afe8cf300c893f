"""A monk, with the patchwork kesa over his robe."""

from dataclasses import dataclass
from typing import Literal

from game.ui.art import cloth
from game.ui.art.brush import Brush
from game.ui.art.cloth import GOLD, WHITE, Cloth
from game.ui.art.palette import Colour
from game.ui.art.poets import heads, things

MonkPose = Literal["beads", "praying", "reading", "lute"]


@dataclass(frozen=True)
class Monk:
    pose: MonkPose
    robe: Cloth
    kesa: Cloth
    seams: Colour
    prelate: bool
    aged: bool
    nod: float
    looks_back: bool

    def draw(self, brush: Brush) -> None:
        if self.prelate:
            # The sogo-eri, a collar that stands up behind a high priest's head.
            brush.shape("M33 43 Q41 26 52 10 Q60 24 68 45 Z", self.robe.ground)
            brush.shape("M38 42 Q44 29 52 16 Q58 27 63 43 Z", self.kesa.ground, width=0.3)
        knees = "M32 66 Q16 72 17 82 Q24 88 48 87 Q70 89 82 84 Q82 72 66 66 Z"
        Cloth(WHITE, cloth.WISTERIA, cloth.hail).cut(brush, knees, "M24 80 Q32 80 38 85")
        far_sleeve = "M42 36 Q32 38 29 47 Q25 62 12 76 Q22 82 36 77 Z"
        self.robe.cut(brush, far_sleeve, "M31 52 Q29 66 21 76")
        body = "M42 35 L54 34.4 Q64 37 66 48 L70 80 Q48 85 30 80 Q31 54 36 40 Z"
        self.robe.cut(brush, body)
        brush.shape("M40 35.6 Q40 44 43 50 Q52 43 54.6 34 Z", WHITE, width=0.35)
        head = brush.at(46, 26.5, 0.88, self.nod)
        heads.monk_head(head.mirrored(1.4) if self.looks_back else head, self.aged)
        brush.shape("M52 33.6 Q48 41 41.6 45 L43 50 Q52 43 54.6 34 Z", WHITE, width=0.35)
        if self.pose == "lute":
            heads.hood(head, self.kesa.ground)
        self._kesa(brush)
        self._hands(brush)
        self._near_sleeve(brush)

    def _near_sleeve(self, brush: Brush) -> None:
        sleeve = (
            "M60 36.4 Q67 39 69 48 Q73 62 88 79 Q74 88 56 84 Q45 72 43.6 54"
            " Q54 56 60 52 Q62 44 60 36.4"
        )
        brush.at(-1.6, 0.4).shape("M43.6 53.6 Q45 72 56 84 L60 70 Z", WHITE, width=0.35)
        folds = "M60 52 Q66 58 64 66 M69 58 Q72 70 80 79 M51 61 Q54 72 62 80 M64 66 Q66 75 71 81"
        self.robe.cut(brush, sleeve, folds)

    def _kesa(self, brush: Brush) -> None:
        def patchwork(on: Brush) -> None:
            self.kesa.weave(on, self.kesa.thread, self.kesa.ground)
            seams = (
                "M42 50 Q38 66 40 86 M53 44 Q52 66 56 86 M64 38 Q64 62 71 84"
                " M28 72 Q48 74 72 64 M32 57 Q52 52 58 34"
            )
            on.line(seams, self.seams, 2.2)

        kesa = "M57 35.4 L63 38 Q66 58 72 79 Q50 87 29 81 Q30 66 33 56 Q51 51 57 35.4"
        brush.within(kesa, self.kesa.ground, patchwork)
        brush.line(kesa)
        brush.shape("M55 44 L58 42.6 L59 46 L56 47.4 Z", GOLD, width=0.3)

    def _hands(self, brush: Brush) -> None:
        if self.pose == "lute":
            things.lute(brush.at(38, 68, degrees=-36))
            things.hand(brush.at(26, 51.6, degrees=100), heads.SKIN)
            brush = brush.at(2, 8)
        if self.pose == "praying":
            things.beads(brush.at(37.6, 50, 0.8))
            palms = "M44 55 L40 58 Q35.6 51 35 43.6 Q36.4 42.6 37.6 44.6 Q41 49 44 55"
            brush.shape(palms, heads.SKIN, heads.SKIN_LINE, 0.35)
            brush.line("M36 44.6 Q37.4 50 40 54", heads.SKIN_LINE, 0.25)
        else:
            if self.pose == "reading":
                things.poem_slip(brush.at(38.6, 56, degrees=-26))
            elif self.pose == "beads":
                things.beads(brush.at(38.4, 55))
            things.hand(brush.at(39.4, 56), heads.SKIN)
