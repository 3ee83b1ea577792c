"""English names for months and days, which must not follow the server's locale."""

from datetime import date

MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")

MONTH_NUMBERS = {
    spelling.lower(): number
    for number, name in enumerate(MONTHS, 1)
    for spelling in (name, name[:3])
} | {"sept": 9}
WEEKDAY_NUMBERS = {
    spelling.lower(): number
    for number, name in enumerate(WEEKDAYS)
    for spelling in (name, name[:3])
}


def day_and_month(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1]}"


def in_words(day: date) -> str:
    return f"{day_and_month(day)} {day.year}"


def weekday(day: date) -> str:
    return WEEKDAYS[day.weekday()]
