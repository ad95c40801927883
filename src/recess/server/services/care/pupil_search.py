"""Finds a pupil anywhere in the school, leavers included."""

import unicodedata
from typing import NamedTuple

from sqlalchemy import select

from recess.server.database.connection import Session
from recess.server.models import Pupil
from recess.server.services.care.retention import ended_at
from recess.server.services.people import enrolment
from recess.server.services.people.names import alphabetical, name_order

MAX_SHOWN = 30


class Match(NamedTuple):
    """A pupil, and the names of the classes that they are in or have been in."""

    pupil: Pupil
    classes: list[str]
    past_classes: list[str]


class Matches(NamedTuple):
    """The first few pupils who were found, and how many there are in all."""

    shown: list[Match]
    total: int


def search(db: Session, typed: str) -> Matches:
    """Find those whose name, school id or email holds each word that was typed."""
    words = _plain(typed).replace(",", " ").split()
    pupils = db.scalars(select(Pupil).where(~enrolment.IS_GUEST)).all() if words else []
    found = sorted((each for each in pupils if _has(each, words)), key=name_order)
    return Matches([match_for(db, pupil) for pupil in found[:MAX_SHOWN]], len(found))


def _has(pupil: Pupil, words: list[str]) -> bool:
    details = _plain(" ".join(filter(None, (pupil.name, pupil.school_id, pupil.email))))
    return all(word in details for word in words)


def _plain(text: str) -> str:
    """Return text without its capitals and accents, and with one kind of apostrophe."""
    letters = alphabetical(text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return "".join(each for each in letters if not unicodedata.combining(each))


def match_for(db: Session, pupil: Pupil) -> Match:
    match = Match(pupil, classes=[], past_classes=[])
    for place in enrolment.places_of(db, pupil):
        names = match.past_classes if ended_at(place) else match.classes
        names.append(place.school_class.name)
    return match
