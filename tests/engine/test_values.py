import pytest
from hypothesis import given
from hypothesis import strategies as st

from splat_rasa.engine.values import to_number


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("7", 7),
        ("£2,450.50", 2450.5),
        ("1,00,000", 100_000),
        ("three hundred and twelve", 312),
        ("a hundred and five", 105),
        ("two thousand five hundred", 2500),
        ("sixty-five quid", 65),
        ("3 thousand", 3000),
        ("1.5k", 1500),
        ("a dozen", 12),
        ("two and a half", 2.5),
        ("about a year and a half", 1.5),
        ("3 hours and a half", 3.5),
        ("a million and a half", 1_500_000),
        ("-4", -4),
        ("12 kg", 12),
        ("Rs. 500", 500),
        ("half a dozen", 6),
        ("two and a half thousand", 2500),
        ("a thousand five hundred", 1500),
        ("two grand", 2000),
        ("2 lakh rupees", 200_000),
        ("-£5", -5),
        ("minus five", -5),
        ("1234567890123456789", 1234567890123456789),
        ("half past 3", None),
        ("some", None),
        ("2 or 3", None),
        ("1,5", None),
    ],
)
def test_numbers_are_read_or_refused(text, number):
    assert to_number(text) == number


@given(st.integers(0, 10**9))
def test_digits_and_separators_read_back(number):
    assert to_number(str(number)) == to_number(f"${number:,}") == number
