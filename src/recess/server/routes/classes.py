"""The teacher's list of classes, and each class's Pupils page with its actions."""

from fastapi import Request, Response

from recess.server.forms import PostedForm
from recess.server.responses import redirect, redirect_to_class, render_page
from recess.server.routes.login import teacher_router
from recess.server.routes.lookups import RequestedClass, RequestedPupil
from recess.server.services import enrolment, pins, sync
from recess.server.state import CurrentServer

router = teacher_router()


@router.get("")
def show_classes(request: Request, server: CurrentServer) -> Response:
    with server.database.reading() as db:
        classes = enrolment.all_classes(db)
    return render_page(request, "classes", classes=classes)


@router.get("/classes/{class_id}/pupils")
def show_pupils(
    request: Request, server: CurrentServer, school_class: RequestedClass
) -> Response:
    with server.database.reading() as db:
        return render_page(
            request,
            "pupils",
            school_class=school_class,
            pupils=enrolment.pupils_of(db, school_class.id),
            wrong_pins=pins.count_wrong(db, school_class.id),
        )


@router.get("/classes/{class_id}/pupils/{pupil_id}/pin")
def confirm_new_pin(
    request: Request, school_class: RequestedClass, pupil: RequestedPupil
) -> Response:
    return render_page(
        request, "confirm-new-pin", school_class=school_class, pupil=pupil
    )


@router.post("/classes/{class_id}/pupils/{pupil_id}/pin")
def renew_pin(
    server: CurrentServer,
    school_class: RequestedClass,
    pupil: RequestedPupil,
    form: PostedForm,
) -> Response:
    with server.database.writing() as db:
        pins.renew(db, pupil)
    return redirect_to_class(school_class.id, "/pupils")


@router.post("/classes/{class_id}/code")
def renew_code(
    server: CurrentServer, school_class: RequestedClass, form: PostedForm
) -> Response:
    with server.database.writing() as db:
        enrolment.renew_code(db, school_class.id)
    return redirect_to_class(school_class.id, "/pupils")


@router.post("/classes/{class_id}/work")
def import_work(
    request: Request,
    server: CurrentServer,
    school_class: RequestedClass,
    form: PostedForm,
) -> Response:
    """Take the files that pupils saved when their work could not be sent."""
    with server.database.writing() as db:
        pupils = sync.import_files(db, school_class.id, form.files("file"))
    server.worker.wake()
    return render_page(
        request, "work-imported", school_class=school_class, pupils=pupils
    )


@router.get("/classes/{class_id}/pupils/{pupil_id}/delete")
def confirm_delete_pupil(
    request: Request, school_class: RequestedClass, pupil: RequestedPupil
) -> Response:
    return render_page(
        request,
        "confirm-delete",
        school_class=school_class,
        name=pupil.name,
        also_deleted="their answers, marks, scores and records",
    )


@router.post("/classes/{class_id}/pupils/{pupil_id}/delete")
def delete_pupil(
    server: CurrentServer,
    school_class: RequestedClass,
    pupil: RequestedPupil,
    form: PostedForm,
) -> Response:
    with server.database.writing() as db:
        enrolment.delete_pupil(db, pupil.id)
    server.database.erase_old_copies()
    return redirect_to_class(school_class.id, "/pupils")


@router.get("/classes/{class_id}/delete")
def confirm_delete_class(request: Request, school_class: RequestedClass) -> Response:
    return render_page(
        request,
        "confirm-delete",
        school_class=school_class,
        name=school_class.name,
        also_deleted="every pupil in it, and all of their work",
    )


@router.post("/classes/{class_id}/delete")
def delete_class(
    server: CurrentServer, school_class: RequestedClass, form: PostedForm
) -> Response:
    with server.database.writing() as db:
        enrolment.delete_class(db, school_class.id)
    server.database.erase_old_copies()
    return redirect("/teacher")
