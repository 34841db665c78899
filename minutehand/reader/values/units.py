"""The units and the currencies that are known, and how units convert."""

from decimal import Decimal

SIZES: dict[str, dict[str, str]] = {
    "duration": {
        "millisecond": "0.001",
        "second": "1",
        "minute": "60",
        "hour": "3600",
        "day": "86400",
        "week": "604800",
    },
    # A month has no fixed number of days.
    "months": {"month": "1", "year": "12"},
    "mass": {
        "milligram": "0.001",
        "gram": "1",
        "kilogram": "1e3",
        "tonne": "1e6",
        "pound": "453.59237",
        "ounce": "28.349523125",
    },
    "length": {
        "meter": "1",
        "millimeter": "0.001",
        "centimeter": "0.01",
        "kilometer": "1e3",
        "inch": "0.0254",
        "foot": "0.3048",
        "mile": "1609.344",
    },
    "area": {"square-meter": "1", "square-foot": "0.09290304", "hectare": "1e4"},
    "volume": {"milliliter": "0.001", "liter": "1", "cubic-meter": "1e3"},
    "digital": {"kilobyte": "1e3", "megabyte": "1e6", "gigabyte": "1e9", "terabyte": "1e12"},
    "energy": {"kilowatt-hour": "1"},
    "power": {"watt": "1", "kilowatt": "1e3"},
    "celsius": {"celsius": "1"},
    "fahrenheit": {"fahrenheit": "1"},
    "percent": {"percent": "1"},
}
"""The size of each unit, by its dimension. Units have CLDR's names."""

CURRENCIES = (
    *("USD", "EUR", "GBP", "JPY", "CNY", "CHF", "SEK", "NOK", "DKK", "PLN", "RUB", "TRY", "KRW"),
    *("BRL", "INR", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "ARS", "CLP", "COP", "CZK"),
    *("HUF", "UAH", "ILS", "AED", "SAR", "ZAR", "THB", "IDR", "VND", "NGN"),
)
"""Where several share a sign or a name, the first is taken to be likeliest."""

_DIMENSIONS = {unit: dimension for dimension, sizes in SIZES.items() for unit in sizes}


def is_currency(unit: str) -> bool:
    return unit.isupper()


def dimension_of(unit: str) -> str:
    """What a unit measures. Each currency is a dimension of its own."""
    return _DIMENSIONS.get(unit, unit)


def size_of(unit: str) -> Decimal:
    """How many of its dimension's base unit a unit is."""
    if unit not in _DIMENSIONS:
        return Decimal(1)
    return Decimal(SIZES[_DIMENSIONS[unit]][unit])
