import math
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from garden_print.printing.drawing.marks import MM
from garden_print.printing.sheets.box_net import Net
from garden_print.printing.sheets.boxes import share_out
from tests.printing.sheets import texts


def folded(hinge, point):
    """A point to the left of a hinge, turned a quarter about it, away from the printed side."""
    (x, y), (to_x, to_y) = hinge
    length = math.dist(*hinge)
    out_x, out_y = (to_y - y) / length, (x - to_x) / length
    reach, depth = (point[0] - x) * out_x + (point[1] - y) * out_y, point[2]
    return point[0] - (reach + depth) * out_x, point[1] - (reach + depth) * out_y, reach


def corners(box):
    return [(box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]


@pytest.mark.parametrize("size", [(64.5, 89.5, 8), (64.5, 89.5, 40), (45.5, 69.5, 60)])
def test_the_net_folds_shut(size):
    net = Net(*(side * MM for side in size))
    panels = net.panels
    hinges = {"back": []}
    # Each panel hangs on one edge of another: 0 is the top, then clockwise.
    for name, parent, edge in [
        ("left", "back", 1),
        ("front", "left", 1),
        ("right", "front", 1),
        ("lid", "back", 0),
        ("floor", "front", 2),
    ]:
        hinge = (corners(panels[parent]) * 2)[edge : edge + 2]
        assert all(any(math.dist(end, own) < 1e-6 for own in corners(panels[name])) for end in hinge)
        hinges[name] = [hinge, *hinges[parent]]

    def in_space(points, hinges):
        points = [(x, y, 0) for x, y in points]
        for hinge in hinges:
            points = [folded(hinge, point) for point in points]
        return [
            tuple(round(value / MM, 3) + 0 for value in (x - panels["back"].x, y - panels["back"].y, z))
            for x, y, z in points
        ]

    walls = {frozenset(in_space(corners(box), hinges[name])) for name, box in panels.items()}
    vertices = [(x, y, z) for x in (0, size[0]) for y in (0, size[1]) for z in (0, size[2])]
    assert walls == {frozenset(v for v in vertices if v[axis] == end) for axis in range(3) for end in (0, size[axis])}
    for flap in net.flaps:
        owner = next(
            name
            for name, box in panels.items()
            if all(any(math.dist(end, own) < 1e-6 for own in corners(box)) for end in (flap.start, flap.end))
        )
        points = in_space(flap.corners, [(flap.start, flap.end), *hinges[owner]])
        assert all(0 <= point[axis] <= size[axis] for point in points for axis in range(3))
        assert any({point[axis] for point in points} == {end} for axis in range(3) for end in (0, size[axis]))


@given(st.lists(st.integers(1, 200), min_size=1, max_size=6), st.integers(10, 150))
def test_the_fewest_boxes_hold_every_card(counts, capacity):
    decks = Counter({f"deck{index}": count for index, count in enumerate(counts)})
    shares = share_out(decks, capacity)
    assert sum(shares, Counter()) == decks
    assert len(shares) == math.ceil(sum(counts) / capacity)
    assert all(0 < share.total() <= capacity for share in shares)


def test_thicker_cards_need_more_boxes(shop):
    shop.cards("- {name: Sun, copies: 60}").build()
    assert ["Main deck × 60" in page for page in texts(shop.kit / "box.pdf")] == [True]
    shop.build("--card-thickness", "0,8")
    assert ["Main deck × 30" in page for page in texts(shop.kit / "box.pdf")] == [True, True]


def test_paper_too_small_for_a_box_still_prints_the_cards(shop):
    result = shop.cards("- name: Sun").build("--paper", "100x150")
    assert "No box" in result.stderr
    assert set(shop.files()) == {"cards.pdf", "guide.pdf", "manifest.json"}
