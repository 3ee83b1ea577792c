"""Reading the arguments that `timeline` calls share."""

from datetime import date
from typing import Any

from ...dates.partial import PartialDate
from ...dates.reading import DATE_ORDER, read_date, read_partial
from ...values import Option
from ...windows.conventions import CONVENTION
from ...windows.options import COUNTING_OPTIONS
from ..request import Request

WINDOW_OPTIONS: tuple[Option[Any], ...] = (*COUNTING_OPTIONS, CONVENTION, DATE_ORDER)


def partial_date(request: Request, value: object, name: str) -> PartialDate | None:
    return read_partial(value, name, request.option(DATE_ORDER))


def whole_date(request: Request, value: object, name: str) -> date | None:
    return read_date(value, name, request.option(DATE_ORDER))
