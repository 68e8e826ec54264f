"""Refusals that have a status of their own. Any other `OptcgError` is bad input, and answers 400."""

from http import HTTPStatus

import optcg


class Refusal(optcg.OptcgError):
    status = HTTPStatus.BAD_REQUEST


class NotFound(Refusal):
    status = HTTPStatus.NOT_FOUND


class Conflict(Refusal):
    """The request was made for a state that no longer holds, as from a second tab."""

    status = HTTPStatus.CONFLICT


class Busy(Refusal):
    status = HTTPStatus.TOO_MANY_REQUESTS
