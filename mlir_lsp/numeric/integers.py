"""Two's-complement integers of any width, held as non-negative bit patterns."""


def wrap(value: int, width: int) -> int:
    """The low bits of any int."""
    return value & (1 << width) - 1


def signed(bits: int, width: int) -> int:
    return bits - (1 << width) if width and bits >> width - 1 else bits


def fits(value: int, width: int, is_signed: bool) -> bool:
    if is_signed:
        return value == 0 or (~value if value < 0 else value).bit_length() < width
    return value >= 0 and value.bit_length() <= width


def divide_toward_zero(a: int, b: int) -> int:
    magnitude = abs(a) // abs(b)
    return -magnitude if (a < 0) != (b < 0) else magnitude


def divide_upward(a: int, b: int) -> int:
    return -(-a // b)


def remainder(a: int, b: int) -> int:
    """What `divide_toward_zero` leaves, which has the sign of `a`."""
    magnitude = abs(a) % abs(b)
    return -magnitude if a < 0 else magnitude


def leading_zeros(bits: int, width: int) -> int:
    return width - bits.bit_length()


def trailing_zeros(bits: int, width: int) -> int:
    return (bits & -bits).bit_length() - 1 if bits else width


def reverse_bits(bits: int, width: int) -> int:
    return int(f"{bits:0{width}b}"[::-1], 2)
