"""A whole build: check every kit, and only then write them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from garden_print.catalog.problems import Problem, Problems
from garden_print.errors import Refusal
from garden_print.printing import manifest
from garden_print.printing.drawing.pdf import Document, write_pdf
from garden_print.printing.kit import Kit, documents_of, lay_out_kits
from garden_print.printing.manifest import LastBuild, Outdated
from garden_print.printing.options import Options
from garden_print.printing.publishing import delivering
from garden_print.printing.wording import kit_text

Progress = Callable[[str, int, int], None]
"""Is told the file being made, how many are done, and how many there are."""


@dataclass(frozen=True)
class WrittenFile:
    path: Path
    pages: int
    sheets: int


@dataclass(frozen=True)
class WrittenKit:
    game: str
    title: str
    lang: str
    folder: Path
    files: tuple[WrittenFile, ...]
    reprinted: int | None
    """With `changed`, how many pieces differ from the last build; None if there was none to compare with."""
    outdated: tuple[Outdated, ...]

    @property
    def sheets(self) -> int:
        """For the whole kit, without the changed pieces printed over again."""
        return sum(file.sheets for file in self.files if "-changed" not in file.path.name)


@dataclass(frozen=True)
class Build:
    kits: tuple[WrittenKit, ...]
    warnings: tuple[Problem, ...]


@dataclass(frozen=True)
class _Plan:
    kit: Kit
    folder: Path
    last: LastBuild
    documents: Sequence[Document]
    reprinted: int | None
    outdated: Sequence[Outdated]


def check(
    games: Iterable[str | Path], lang: str | None, options: Options, allow: Iterable[str | Path] = ()
) -> Problems:
    """The preflight alone."""
    problems = Problems()
    for kit in lay_out_kits(games, lang, options, problems, allow):
        with kit.composer.problems.catching(kit.edition.game.place):
            documents_of(kit)
    return problems


def build(
    games: Iterable[str | Path],
    lang: str | None,
    out: Path,
    options: Options,
    allow: Iterable[str | Path] = (),
    progress: Progress = lambda name, done, total: None,
) -> Build:
    problems = Problems()
    plans = [_plan(kit, out) for kit in lay_out_kits(games, lang, options, problems, allow)]
    problems.raise_errors()
    plans = [plan for plan in plans if plan.documents]
    if not plans:
        raise Refusal("build.nothing")
    done, total = 0, sum(len(plan.documents) for plan in plans)
    with delivering(out) as delivery:
        for plan in plans:
            edition, files = plan.kit.edition, {}
            for document in plan.documents:
                progress(f"{edition.lang}/{edition.game.id}/{document.file}", done, total)
                title = f"{edition.title} — {kit_text(edition, 'about_' + document.name.partition('-')[0])}"
                files[document.file] = write_pdf(document, title, edition.lang, options.ink)
                done += 1
            files[manifest.NAME] = manifest.manifest(plan.kit, plan.documents, files, plan.last, plan.folder)
            for name, data in files.items():
                delivery.add(plan.folder / name, data)
            for name in () if options.only else plan.last.files.keys() - files.keys():
                if plan.last.wrote(plan.folder / name):
                    delivery.remove(plan.folder / name)
    return Build(tuple(map(_written, plans)), tuple(problems))


def _plan(kit: Kit, out: Path) -> _Plan:
    folder = out / kit.edition.lang / kit.edition.game.id
    last = manifest.read_manifest(folder)
    changed, outdated = manifest.changes(kit.pieces, last) if last and kit.options.changed else ([], [])
    documents: list[Document] = []
    with kit.composer.problems.catching(kit.edition.game.place):
        documents = documents_of(kit, changed)
    reprinted = sum(piece.copies for piece in changed) if last else None
    return _Plan(kit, folder, last or LastBuild(), documents, reprinted, outdated)


def _written(plan: _Plan) -> WrittenKit:
    edition = plan.kit.edition
    files = tuple(
        WrittenFile(plan.folder / document.file, len(document.pages), document.sheets) for document in plan.documents
    )
    return WrittenKit(
        edition.game.id, edition.title, edition.lang, plan.folder, files, plan.reprinted, tuple(plan.outdated)
    )
