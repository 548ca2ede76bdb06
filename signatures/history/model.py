"""A failure's place in a repository's history."""

from dataclasses import dataclass
from typing import Literal

Basis = Literal["declared", "likely", "suspect"]
Position = Literal["before", "affected", "fixed", "unknown"]


@dataclass(frozen=True, slots=True)
class RangeEnd:
    """A commit said to have broken or fixed the build."""

    commit: str | None  # full sha, where it could be resolved
    ref: str | None  # as declared
    basis: Basis
    confirmed: bool = False
    why: str = ""  # Markdown, safe to post


@dataclass(frozen=True, slots=True)
class Sighting:
    """What one report of the failure said it was building."""

    commit: str | None = None
    version: str | None = None


@dataclass(frozen=True, slots=True)
class Placement:
    position: Position = "unknown"
    introduced: tuple[RangeEnd, ...] = ()  # best first
    fixed: tuple[RangeEnd, ...] = ()
    observed: tuple[str, ...] = ()  # distinct commits or versions, oldest first where `observed_in_order`
    observed_in_order: bool = False
    reports: int = 0  # how many sightings gave `observed`
    first_release: str | None = None
    reporter: str | None = None  # the commit or version that was placed
    assumed: bool = False  # the reporter stated no commit
    repo: str | None = None  # whose commits these are, when not the repository analysed
