"""The benchmark deck: 270 Russian cards for every 70 faces, each face with its own picture of 40 shapes."""

import cmath
import math
import random
from pathlib import Path

import yaml

FACES = 70
_PLANTS = ("Василёк", "Ромашка", "Календула", "Незабудка", "Колокольчик")
_COLORS = ("#356b35", "#a83232", "#2a5b9b", "#b4611a", "#69408c")
_ORDERS = (
    "Доберите до 5 карт на руке.",
    "Прополите любую свою грядку.",
    "Обменяйте 2 карты на рынке.",
    "Сосед слева пропускает ход.",
    "За каждый букет дают 3 очка.",
)


def _blossom(heart: complex, rng: random.Random) -> list[str]:
    """A stem, eleven petals and a heart."""

    def at(length: float = 0, angle: float = 0) -> str:
        point = heart + cmath.rect(length, angle)
        return f"{point.real:.1f} {point.imag:.1f}"

    stem = f"M{at()} Q{at(50, rng.uniform(1.2, 1.9))} {at(95, 1.57)}"
    shapes = [f'<path d="{stem}" fill="none" stroke="#3a6b24" stroke-width="3"/>']
    color = rng.randbytes(3).hex()
    for angle in (math.tau * petal / 11 for petal in range(11)):
        reach = rng.uniform(20, 29)
        swings = ((0.7, -0.5), (1, -0.2), (1, 0), (1, 0.2), (0.7, 0.5))
        a, b, tip, c, d = (at(reach * share, angle + swing) for share, swing in swings)
        shapes.append(
            f'<path d="M{at()} C{a} {b} {tip} C{c} {d} {at()}Z" fill="#{color}" stroke="#432" stroke-width=".6"/>'
        )
    return [*shapes, f'<circle cx="{heart.real:.1f}" cy="{heart.imag:.1f}" r="6" fill="#f6cf3a"/>']


def make_deck(folder: Path, faces: int = FACES) -> Path:
    (folder / "art").mkdir(parents=True)
    rng, cards = random.Random(faces), []
    for face in range(faces):
        shapes = [shape for x in (45, 100, 155) for shape in _blossom(complex(x, rng.uniform(35, 60)), rng)]
        (folder / f"art/{face}.svg").write_text(
            '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="160" viewBox="0 0 200 160">'
            f'<rect width="200" height="160" fill="#f1f5e8"/>{"".join(shapes)}</svg>',
            encoding="utf-8",
        )
        cards.append(
            {
                "id": f"face{face}",
                "name": f"{rng.choice(_PLANTS)} {face + 1}",
                "text": " ".join(rng.sample(_ORDERS, 2)),
                "art": f"art/{face}.svg",
                "color": rng.choice(_COLORS),
                "copies": 4 if face % 7 else 3,
            }
        )
    game = {"id": "meadow", "decks": [{"id": "main", "name": "Луг", "cards": cards}]}
    (folder / "game.yaml").write_bytes(yaml.dump(game, allow_unicode=True, encoding="utf-8", sort_keys=False))
    return folder
