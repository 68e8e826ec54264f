"""Every refusal has one shape, `{"error": MESSAGE}`, or is a page if a page was asked for."""

import traceback
from http import HTTPStatus
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.response import Template

import optcg
from optcg.server.refusals import Refusal

_LONGEST_MESSAGE = 4000


def answer(request: Request[Any, Any, Any], error: Exception) -> Response[Any]:
    status, message = _explained(request, error)
    message = message[:_LONGEST_MESSAGE].encode(errors="replace").decode()
    if request.scope["path"].startswith("/api/"):
        return Response({"error": message}, status_code=status)
    return Template("refusal.html", context={"message": message}, status_code=status)


def _explained(request: Request[Any, Any, Any], error: Exception) -> tuple[int, str]:
    match error:
        case Refusal():
            return error.status, str(error)
        case optcg.OptcgError():
            return HTTPStatus.BAD_REQUEST, str(error)
        case RecursionError():
            return HTTPStatus.BAD_REQUEST, "the request is nested too deeply"
        case ValidationException(extra=[{"key": "data", "message": "'data'"}]):
            return HTTPStatus.BAD_REQUEST, "this route needs a JSON object as the request's body"
        case ValidationException(extra=list(faults)):
            reasons = (f"{fault.get('key', 'request')}: {fault['message']}" for fault in faults)
            return error.status_code, "; ".join(reasons)
        case HTTPException(status_code=HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
            limit = request.route_handler.resolve_request_max_body_size() or 0
            return error.status_code, f"the request is larger than the limit of {limit / 1_000_000:g} MB"
        case HTTPException() if error.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
            return error.status_code, error.detail
    traceback.print_exception(error)
    return HTTPStatus.INTERNAL_SERVER_ERROR, "a fault in optcg, which the server's terminal shows"
