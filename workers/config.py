"""A repository's own choices, from `.github/knownfail.yml`."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from signatures import SignatureError

PATH = ".github/knownfail.yml"
_PLAINLY = {"extra_forbidden": "unknown key", "model_type": "expected keys and values"}
Names = Annotated[tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]

Ids = Annotated[Names, AfterValidator(lambda names: tuple(name.lower().removeprefix("knownfail:") for name in names))]
Logins = Annotated[Names, AfterValidator(lambda names: tuple(name.lower().removeprefix("@") for name in names))]
Folded = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)


class ConfigError(Exception):
    pass


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _blank_is_default(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data or {}
        return {key: value for key, value in data.items() if value not in (None, "") or key not in cls.model_fields}


class Disabled(_Section):
    packs: Ids = ()
    signatures: Ids = ()


class IssueFilter(_Section):
    labels: Names = ()
    titles: Names = ()  # parts of a title
    authors: Names = ()

    def selects(self, title: str, author: str, labels: Collection[str]) -> bool:
        return (
            any(part.casefold() in title.casefold() for part in self.titles)
            or author.casefold() in (login.casefold().removeprefix("@") for login in self.authors)
            or not set(map(str.casefold, labels)).isdisjoint(map(str.casefold, self.labels))
        )


class CommentOn(_Section):
    possible: bool = False
    inferred: bool | None = None  # off; and a written `false` also keeps a guessed fix from starting a comment
    echoes: bool = True
    ci: bool = True
    pull_requests: bool = True
    fix_landed: bool = True
    fixes: bool = True
    answers: bool = True
    docs: bool = True
    earlier: bool = True


class _File(_Section):
    mode: Annotated[Literal["comment", "shadow"], Folded] = "comment"
    language: Annotated[Literal["auto", "en", "zh"], Folded] = "auto"
    disable: Disabled = Disabled.model_construct()
    labels: bool = False
    only: IssueFilter = IssueFilter.model_construct()
    skip: IssueFilter = IssueFilter.model_construct()
    follow_up: bool = False
    release_branches: Names = (
        "release[-/_]*[0-9]*",
        "releases/*",
        "stable",
        "stable[-/]*",
        "[0-9].*",
        "[0-9][0-9].*",
        "v[0-9]*",
    )
    comment_on: CommentOn = CommentOn.model_construct()
    trusted: Logins = ()  # beside those with write permission


class Config(_File):
    """What is in force."""

    unread: bool = False  # the file has never been sound, so nobody knows which issues it means

    def takes(self, title: str, author: str, labels: Collection[str]) -> bool:
        wanted = self.only == IssueFilter() or self.only.selects(title, author, labels)
        return wanted and not self.unread and not self.skip.selects(title, author, labels)


def parse_config(data: bytes) -> Config:
    from signatures import load_yaml  # slow to import, and `analyze` reads no config

    try:
        return Config(**dict(_File.model_validate(load_yaml(data, PATH))))
    except SignatureError as error:
        raise ConfigError(str(error)) from error
    except ValidationError as error:
        problems = []
        for problem in error.errors()[:10]:
            key, value = ".".join(map(str, problem["loc"])) or "the file", problem["input"]
            said = f"{problem['msg']}, not {value[:40]!r}" if isinstance(value, str) else problem["msg"]
            problems.append(f"{key}: {_PLAINLY.get(problem['type'], said)}")
        raise ConfigError(f"{PATH}: {'; '.join(problems)}") from error
