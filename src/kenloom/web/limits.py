"""A body is refused by its declared size, before any of it is read or spooled to the disk."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from kenloom.language import tr
from kenloom.web.common.editors import may_edit
from kenloom.web.headers import View
from kenloom.web.refusals import refuse
from kenloom.web.store.models import Account


def bound_bodies(respond: View) -> View:
    def within_limits(request: HttpRequest) -> HttpResponse:
        declared = str(request.META.get("CONTENT_LENGTH", ""))
        size = int(declared) if declared.isdecimal() else 0
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
        if size > limit and _is_editors_upload(request):
            limit = settings.KENLOOM_LARGEST_UPLOAD
        if size > limit:
            return refuse(
                request, 413, tr("That is over the limit of {size} MB.", size=limit // 10**6)
            )
        return respond(request)

    return within_limits


def _is_editors_upload(request: HttpRequest) -> bool:
    uploads = request.content_type == "multipart/form-data"
    return uploads and isinstance(request.user, Account) and may_edit(request.user)
