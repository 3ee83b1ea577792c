"""Reading dates, partial dates, period arithmetic and calendars."""
