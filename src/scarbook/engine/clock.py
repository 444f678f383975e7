"""Game time, in whole minutes since the midnight that begins day 1."""

HOUR = 60
DAY = 24 * HOUR
UNITS = (("d", DAY), ("h", HOUR), ("m", 1))


def duration(minutes: int) -> str:
    parts = []
    for unit, size in UNITS:
        count, minutes = divmod(minutes, size)
        if count:
            parts.append(f"{count}{unit}")
    return "".join(parts) or "0m"


def day_of(minute: int) -> int:
    return minute // DAY + 1


def time_of(minute: int) -> str:
    return "{:02}:{:02}".format(*divmod(minute % DAY, HOUR))


def moment(minute: int) -> str:
    return f"day {day_of(minute)}, {time_of(minute)}"
