"""Keeps track of the jobs that a Jailbreak file names, so that each has one spelling."""

from generator.diagnostics import located, shorten
from generator.formats.assets import read_icon
from generator.formats.fields import Field
from generator.formats.limits import MOST_JOBS
from generator.formats.names import Names, fold, names
from generator.games.jailbreak.deck import OTHER_JOB_ICON, standard_jobs
from generator.games.jailbreak.twists import Role
from generator.languages.language import Language
from generator.languages.messages import fill

ROLES = names(
    Role,
    also={
        "active player": Role.ACTIVE,
        "the active player": Role.ACTIVE,
        "the leader": Role.LEADER,
        "last place": Role.LAST,
        "last player": Role.LAST,
    },
)


class Jobs:
    """The standard jobs, those under the `jobs` key, and any others as they are met."""

    def __init__(self, declared: Field, language: Language) -> None:
        self._spellings = {fold(job): job for job in standard_jobs()}
        for job in standard_jobs():  # a file may name one as its own language does
            if own := language.words("phrases", "job").get(job.lower()):
                self._spellings.setdefault(fold(fill(own, {})), job)
        self._most = len(self._spellings) + MOST_JOBS
        self.icons: dict[str, str] = {}
        seen: dict[str, Field] = {}
        for key, value in declared.entries():
            if (name := key.text()) is None or not self._has_room_for(name, key):
                continue
            job = self._spellings.setdefault(fold(name), name)
            if job in seen:
                key.repeats(f"“{shorten(job)}”", seen[job])
            seen[job] = key
            self.icons[job] = read_icon(value) or standard_jobs().get(job, OTHER_JOB_ICON)

    def named(self, name: str, field: Field, on_tile: bool = False) -> str | None:
        """Returns the job that `name`, which is all or part of the field's text, stands for."""
        if known := self._spellings.get(fold(name)):
            return known
        if not self._has_room_for(name, field):
            return None
        shown = shorten(name)
        declare = f"name it and its icon under “jobs”, as in: jobs: {{{shown}: star}}"
        taken = Names({word: word for word in (*map(str, Role), *self._spellings.values())})
        if near := taken.nearest(name):
            fix = f"Did you mean “{near}”? If it is a job of your own, {declare}"
            field.error(f"There is no role or job “{shown}”.", fix)
            return None
        if not on_tile:
            field.warn(f"“{shown}” is taken to be a new job.", f"If it is one, {declare}")
        return self._spellings.setdefault(fold(name), located(name, field.place))

    def _has_room_for(self, name: str, field: Field) -> bool:
        if ROLES.get(name) or not name[0].isalpha():
            fix = "A job starts with a letter, and is none of: active, leader, last."
            field.error(f"“{shorten(name)}” cannot be the name of a job.", fix)
        elif fold(name) not in self._spellings and len(self._spellings) >= self._most:
            field.error(f"A deck can have {MOST_JOBS} jobs of its own at most.", "Use fewer.")
        else:
            return True
        return False
