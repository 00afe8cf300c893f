from itertools import combinations

import pytest

from game.words import LANGUAGES
from tools.gallery import SIZES, poses, topics
from tools.puppet import Puppet

POSES = {name: pose for topic in topics() for name, pose in poses(topic).items()}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", POSES)
def test_all_text_fits_and_controls_neither_overlap_nor_leave_the_window(name, language, tmp_path):
    game = Puppet(tmp_path, SIZES["small"], language)
    try:
        POSES[name](game)
        for size in ("small", "tall"):
            game.resize(SIZES[size])
            assert game.texts()
            assert game.app.canvas.overflowed == [], size
            boxes = [(control.name, control.box) for control in game.scene.form.controls]
            assert [(a, b) for (a, x), (b, y) in combinations(boxes, 2) if x.overlap(y) > 1] == []
            window = game.app.area.inset(-1)
            assert [n for n, box in boxes if not window.holds(box[:2])] == []
            assert [n for n, box in boxes if not window.holds((box.right, box.bottom))] == []
    finally:
        game.close()
