"""A lady, in the many layers of the junihitoe, with her hair down to the floor."""

from dataclasses import dataclass
from typing import Literal

from game.ui.art import cloth
from game.ui.art.brush import Brush
from game.ui.art.cloth import GOLD, SCARLET, WHITE, Cloth
from game.ui.art.palette import Colour
from game.ui.art.poets import heads, things
from game.ui.art.poets.heads import HAIR, SHEEN

LadyPose = Literal["fan", "shy", "reading", "looking_back"]


@dataclass(frozen=True)
class Lady:
    pose: LadyPose
    jacket: Cloth
    gown: Cloth
    layers: tuple[Colour, ...]
    imperial: bool
    nod: float

    def draw(self, brush: Brush) -> None:
        if self.imperial:
            things.curtain(brush, Cloth(WHITE, cloth.CHERRY, cloth.blossoms))
        if self.pose == "looking_back":
            self._from_behind(brush)
        else:
            self._from_the_front(brush)

    def _layered(self, brush: Brush, path: str, x: float, y: float) -> None:
        """The under-robes, each showing (x, y) beyond the one over it."""
        for index, colour in enumerate(self.layers):
            depth = len(self.layers) - index
            brush.at(x * depth, y * depth).shape(path, colour, width=0.25)

    def _from_the_front(self, brush: Brush) -> None:
        skirt = "M50 50 Q68 52 78 64 Q90 70 92 79 Q80 84 66 82 L44 80 Z"
        self._layered(brush, skirt, 0.9, 1.1)
        self.gown.cut(brush, skirt)
        train = "M60 52 Q76 54 84 63 Q94 68 97 76 Q86 79 76 74 Z"
        Cloth(WHITE, cloth.WATER, cloth.waves).cut(brush, train, "M68 58 Q82 66 90 75")
        brush.shape("M36 60 Q20 74 12 84 Q24 89.6 48 87 L54 62 Z", SCARLET)
        brush.line("M34 72 Q30 81 24 86 M40 72 Q39 81 36 86", cloth.CRIMSON)
        far_sleeve = "M42 37 Q32 39 29 48 Q24 62 12 73 Q18 79 28 78 Q36 66 38 54 Z"
        self._layered(brush, far_sleeve, 0.8, 0.8)
        self.gown.cut(brush, far_sleeve, "M30 56 Q27 66 20 73")
        self.jacket.cut(brush, "M43 35.6 Q31 38 28 48 L24.6 56 Q32 60 42 56 L56 56 L54 36 Z")
        for index, colour in enumerate((*reversed(self.layers), WHITE)):
            collar = brush.at(45, 35, 1 - index * 0.11)
            collar.shape("M-7 1 Q-7 10 -3.6 19 Q6 10 9 0 Z", colour, width=0.25)
        brush.fill("M38.6 28 Q36 40 32.4 52 Q39 44 41 34 Z", HAIR)
        heads.lady_head(brush.at(45, 27.6, 0.86, self.nod), self.imperial)
        self._near_sleeve(brush)
        self._hair(brush)

    def _near_sleeve(self, brush: Brush) -> None:
        if self.pose == "shy":
            sleeve = "M54 37 Q64 40 67 52 Q73 66 75 81 Q62 85 50 81 Q40 60 42.6 36 Q49 38 54 44 Z"
            self._layered(brush, sleeve, -0.9, 0.1)
            self.gown.cut(brush, sleeve, "M48 46 Q49 62 56 76 M62 64 L66 79")
        else:
            if self.pose == "fan":
                things.fan(brush.at(37, 54, 1.15, -32), GOLD, SCARLET)
                things.hand(brush.at(37, 54.6), heads.POWDER)
            else:
                things.poem_slip(brush.at(35, 54, degrees=-24))
                things.hand(brush.at(35.6, 54), heads.POWDER)
            sleeve = "M54 37 Q64 40 67 52 Q73 66 75 81 Q64 85 53 82 Q43 68 42.6 52 Q51 51 54 37"
            self._layered(brush, sleeve, -1, 0.4)
            self.gown.cut(brush, sleeve, "M49 58 Q51 70 58 78 M63 64 L67 79")
        shoulder = "M52 36 Q64 38 67 49 L71 61 Q62 66 53 62 Q50 50 52 36"
        self.jacket.cut(brush, shoulder, "M58 48 Q60 55 59 61")

    def _hair(self, brush: Brush) -> None:
        brush.line("M71 55 C80 62 88 62 91 72 M66 60 C71 70 79 72 79 80 Q80 85 85 88", HAIR, 0.6)
        brush.fill(
            "M49 24 L54 25 C55 36 65 38 70 50 C74 61 82 62 86 70 C89 77 84 83 94 87"
            " C80 86 83 76 79 72 C73 66 67 64 63 54 C59 44 50 44 49 24",
            HAIR,
        )
        brush.line("M53 33 C57 42 63 42 67 53 C70 62 79 64 83 72", SHEEN, 0.3)
        brush.fill("M50 26 Q48.6 34 46.4 40 Q47.4 50 45.6 58 Q52 46 52 32 Z", HAIR)

    def _from_behind(self, brush: Brush) -> None:
        things.fan(brush.at(29, 48, 1.15, -28), GOLD, SCARLET)
        robe = (
            "M44 36 Q36 38 34 44 L28 45 Q25 62 12 77 Q24 84 42 82 Q70 86 89 79"
            " Q82 66 71 58 Q68 40 56 36 Z"
        )
        self._layered(brush, robe, -0.9, 0.8)
        self.gown.cut(brush, robe, "M31 56 Q29 68 22 77 M37 62 L35 79")
        train = "M42 60 L68 58 Q84 68 96 85 Q70 91 44 87 Q40 74 42 60"
        pleats = "M47 64 Q47 76 52 87 M53 64 Q57 78 64 87 M66 62 Q78 72 87 86"
        Cloth(WHITE, cloth.WATER, cloth.waves).cut(brush, train, pleats)
        jacket = "M44 35 Q35 38 33 46 L30 58 Q38 64 52 63 Q66 64 74 58 Q70 39 56 35 Z"
        self.jacket.cut(brush, jacket, "M40 47 L39 60 M66 47 L67 60")
        brush.shape("M41 37 Q49 31 58 36 L56 40 L43 41 Z", self.layers[0], width=0.3)
        heads.lady_head(brush.at(47, 27.6, 0.86, self.nod), self.imperial)
        brush.fill(
            "M49 22 L56 24 C57 38 62 46 62 58 C62 72 74 74 84 87 C72 79 68 80 62 75"
            " Q66 83 72 88 C58 82 51 72 50.6 58 C50 46 47 40 49 22",
            HAIR,
        )
        strands = "M53 32 C53 46 58 52 57.6 62 Q59 71 68 77 M51.6 42 Q54 54 54 64"
        brush.line(strands, SHEEN, 0.3)
