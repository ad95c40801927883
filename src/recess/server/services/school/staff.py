"""The school's staff: adding, inviting and removing them, and their classes."""

import re
from datetime import date

from sqlalchemy import delete, func, select

from recess.engine.errors import BadInputError
from recess.server import auth, clock
from recess.server.database.connection import Session
from recess.server.models import (
    ClassTeacher,
    Invitation,
    LinkedAccount,
    SchoolClass,
    SignIn,
    Teacher,
)
from recess.server.services.people.names import alphabetical, checked_name

INVITATION_DAYS = 7
MAX_COVER_DAYS = 366
MAX_EMAIL_LENGTH = 254
SECONDS_PER_DAY = 24 * 60 * 60
EMAIL = re.compile(r"[^@\s,;<>]+@[^@\s,;<>]+\.[^@\s,;<>]+")


def tidy_email(typed: str) -> str:
    return typed.strip().lower()


def checked_email(typed: str) -> str:
    """Return an email address as it is stored, or raise BadInputError."""
    email = tidy_email(typed)
    if len(email) > MAX_EMAIL_LENGTH:
        raise BadInputError(f"An email may have up to {MAX_EMAIL_LENGTH} characters.")
    if not (EMAIL.fullmatch(email) and email.isprintable()):
        raise BadInputError(f"“{typed}” is not an email address.")
    return email


def everyone(db: Session) -> list[Teacher]:
    """Return those who are on the staff now, in order of name."""
    found = db.scalars(select(Teacher).filter_by(removed_at=None))
    return sorted(found, key=lambda teacher: alphabetical(teacher.shown_name))


def administrators(db: Session) -> list[Teacher]:
    return [teacher for teacher in everyone(db) if teacher.is_administrator]


def find(db: Session, teacher_id: str) -> Teacher | None:
    """Find someone who is on the staff now."""
    return db.scalar(select(Teacher).filter_by(id=teacher_id, removed_at=None))


def find_by_email(db: Session, email: str) -> Teacher | None:
    """Find someone who is on the staff now, however their email was typed."""
    teacher = _holder_of(db, email)
    return teacher if teacher and not teacher.removed_at else None


def was_removed(db: Session, email: str) -> bool:
    teacher = _holder_of(db, email)
    return bool(teacher and teacher.removed_at)


def _holder_of(db: Session, email: str) -> Teacher | None:
    return db.scalar(select(Teacher).filter_by(email=tidy_email(email)))


def add(db: Session, name: str, email: str, is_administrator: bool = False) -> Teacher:
    """Add a member of staff, who has no password yet.

    Someone who was removed comes back with their question sets, but no classes.
    """
    teacher = _holder_of(db, email) if was_removed(db, email) else None
    teacher = teacher or Teacher()
    set_details(db, teacher, name, email)
    teacher.is_administrator = is_administrator
    teacher.removed_at = None
    db.add(teacher)
    db.flush()
    return teacher


def set_details(db: Session, teacher: Teacher, name: str, email: str) -> None:
    name = checked_name(name, "A member of staff")
    email = checked_email(email)
    holder = _holder_of(db, email)
    if holder and holder is not teacher:
        whose = "who was removed from" if holder.removed_at else "who is already on"
        raise BadInputError(f"{email} belongs to {holder.name}, {whose} the staff.")
    if teacher.email not in (None, email):
        # A link may have gone to the address that was wrong.
        db.execute(delete(Invitation).filter_by(teacher_id=teacher.id))
        if _unlink_account(db, teacher):
            db.execute(delete(SignIn).filter_by(teacher_id=teacher.id))
    teacher.name = name
    teacher.email = email


def _unlink_account(db: Session, teacher: Teacher) -> bool:
    """Forget the school account that they sign in with, and say if there was one."""
    link = db.get(LinkedAccount, teacher.id)
    if link:
        db.delete(link)
    return link is not None


def check_has_email(teacher: Teacher) -> None:
    """Refuse a teacher whom an imported sheet named, but gave no email."""
    if teacher.email is None:
        raise BadInputError(f"Save an email for {teacher.shown_name} first.")


def set_administrator(db: Session, teacher: Teacher, is_administrator: bool) -> None:
    """Change a role. An administrator who steps down ends every unused link.

    They may have kept a copy of any link that they made.
    """
    if teacher.is_administrator and not is_administrator:
        check_not_last_administrator(db, teacher)
        db.execute(delete(Invitation))
    teacher.is_administrator = is_administrator


def check_not_last_administrator(db: Session, teacher: Teacher) -> None:
    if administrators(db) == [teacher]:
        raise BadInputError(
            f"{teacher.shown_name} is the only administrator. "
            "Make someone else an administrator first."
        )


def invite(db: Session, teacher: Teacher) -> str:
    """Return the token of a link that sets their password, in place of any earlier.

    It is also the way back in for someone whose school account has been replaced.
    """
    _unlink_account(db, teacher)
    db.execute(delete(Invitation).filter_by(teacher_id=teacher.id))
    return add_invitation(db, teacher)


def add_invitation(db: Session, teacher: Teacher) -> str:
    """Return the token of one more link. Using any of a teacher's ends them all."""
    token = auth.new_token()
    db.execute(delete(Invitation).where(Invitation.expires < clock.now()))
    expires = clock.now() + INVITATION_DAYS * SECONDS_PER_DAY
    token_hash = auth.hash_token(token)
    db.add(Invitation(token_hash=token_hash, teacher=teacher, expires=expires))
    return token


def invitation_link(public_url: str, token: str) -> str:
    return f"{public_url.rstrip('/')}/invitation?key={token}"


def invited_teacher(db: Session, token: str) -> Teacher | None:
    """Return whom a link is for, unless it is used, replaced or too old."""
    found = db.get(Invitation, auth.hash_token(token))
    return found.teacher if found and found.expires > clock.now() else None


def link_expiries(db: Session) -> dict[str, int]:
    """Return when each teacher's unused link ends, by their id."""
    query = select(Invitation.teacher_id, func.max(Invitation.expires))
    query = query.where(Invitation.expires > clock.now())
    return dict(db.execute(query.group_by(Invitation.teacher_id)).all())


def places_in(db: Session, school_class: SchoolClass) -> list[ClassTeacher]:
    """Return a class's own teachers by name, and then its cover, ended or not."""
    places = db.scalars(select(ClassTeacher).filter_by(class_id=school_class.id))
    return sorted(
        places,
        key=lambda each: (
            bool(each.cover_until),
            alphabetical(each.teacher.shown_name),
        ),
    )


def own_teachers(db: Session, school_class: SchoolClass) -> list[Teacher]:
    places = places_in(db, school_class)
    return [place.teacher for place in places if not place.cover_until]


def give_class(
    db: Session,
    teacher: Teacher,
    school_class: SchoolClass,
    cover_until: date | None = None,
) -> None:
    """Make someone one of a class's own teachers, or its cover until a last day.

    This replaces any place that they already had in it.
    """
    if cover_until:
        if not 0 <= (cover_until - clock.today()).days <= MAX_COVER_DAYS:
            raise BadInputError("Cover must end between today and a year from now.")
        _check_not_only_teacher(db, teacher, school_class)
    place = ClassTeacher(class_id=school_class.id, teacher_id=teacher.id)
    db.merge(place).cover_until = cover_until
    db.flush()
    db.expire(school_class, ["teachers"])


def take_class(db: Session, teacher: Teacher, school_class: SchoolClass) -> None:
    _check_not_only_teacher(db, teacher, school_class)
    place = {"class_id": school_class.id, "teacher_id": teacher.id}
    db.execute(delete(ClassTeacher).filter_by(**place))
    db.expire(school_class, ["teachers"])


def _check_not_only_teacher(
    db: Session, teacher: Teacher, school_class: SchoolClass
) -> None:
    if own_teachers(db, school_class) == [teacher]:
        raise BadInputError(
            f"{teacher.shown_name} is the only teacher of {school_class.name}. "
            "Add another first."
        )


def classes_taught_alone(db: Session, teacher: Teacher) -> list[SchoolClass]:
    """Return the classes that would have no teacher of their own without this one."""
    query = select(SchoolClass).join(ClassTeacher).filter_by(teacher_id=teacher.id)
    query = query.where(~SchoolClass.is_for_guests)
    found = [each for each in db.scalars(query) if own_teachers(db, each) == [teacher]]
    return sorted(found, key=lambda each: alphabetical(each.name))


def remove(db: Session, teacher: Teacher, successor: Teacher | None) -> None:
    """Take someone off the staff, and sign them out at once.

    The classes that nobody else teaches go to the successor.
    """
    set_administrator(db, teacher, False)
    for school_class in classes_taught_alone(db, teacher):
        if successor is None or successor is teacher:
            raise BadInputError(f"Choose who is to take over {school_class.name}.")
        give_class(db, successor, school_class)
    db.execute(delete(ClassTeacher).filter_by(teacher_id=teacher.id))
    auth.replace_password(db, teacher, None)
    _unlink_account(db, teacher)
    teacher.removed_at = clock.now()
