"""For each question, a way to work it out in the head: a sentence, and a chain of equal expressions."""

from recess.i18n import N_

Way = tuple[str, str]


def add(a: int, b: int) -> Way:
    big, small = max(a, b), min(a, b)
    tens, ones, to_ten = small - small % 10, small % 10, -big % 10
    if tens and ones:
        return N_(
            "Add the tens, then the ones."
        ), f"{big} + {tens} + {ones} = {big + tens} + {ones} = {a + b}"
    if tens:
        return N_("Start at the larger number and count on in tens."), f"{big} + {small} = {a + b}"
    if 0 < to_ten < small:
        rest = small - to_ten
        return (
            N_("Go up to the next ten, then add what is left."),
            f"{big} + {to_ten} + {rest} = {big + to_ten} + {rest} = {a + b}",
        )
    return N_("Start at the larger number and count on."), f"{big} + {small} = {a + b}"


def subtract(whole: int, part: int) -> Way:
    answer, tens, ones, to_ten = whole - part, part - part % 10, part % 10, whole % 10
    if tens and ones:
        return (
            N_("Take away the tens, then the ones."),
            f"{whole} − {tens} − {ones} = {whole - tens} − {ones} = {answer}",
        )
    if not tens and 0 < to_ten < part:
        rest = part - to_ten
        return (
            N_("Go down to the ten below, then take away what is left."),
            f"{whole} − {to_ten} − {rest} = {whole - to_ten} − {rest} = {answer}",
        )
    return N_("Think of the addition that goes with it."), f"{part} + {answer} = {whole}"


def multiply(a: int, b: int) -> Way:
    product, big, small = a * b, max(a, b), min(a, b)
    if big > 10 and big % 10 == 0:
        return (
            N_("Multiply the small numbers, then make it ten times as big."),
            f"{small} × {big // 10} × 10 = {product // 10} × 10 = {product}",
        )
    easy = next((factor for factor in (1, 10, 2, 5, 9, 4, 3) if factor in (a, b)), small)
    n = product // easy
    match easy:
        case 1:
            return N_("One group of a number is that number."), f"1 × {n} = {product}"
        case 10:
            return N_("Ten times a number is that many tens."), f"{n} × 10 = {product}"
        case 2:
            return N_("Two times a number is its double."), f"{n} + {n} = {product}"
        case 5:
            return N_("Five times is half of ten times."), f"10 × {n} ÷ 2 = {10 * n} ÷ 2 = {product}"
        case 9:
            return N_("Find ten groups, then take one away."), f"10 × {n} − {n} = {10 * n} − {n} = {product}"
        case 4:
            return N_("Double it, then double again."), f"{n} × 2 × 2 = {2 * n} × 2 = {product}"
        case 3:
            return N_("Double it, then add one more group."), f"2 × {n} + {n} = {2 * n} + {n} = {product}"
    rest = easy - 5
    return (
        N_("Find five groups, then add the other groups."),
        f"5 × {n} + {rest} × {n} = {5 * n} + {rest * n} = {product}",
    )


def divide(whole: int, divisor: int) -> Way:
    return N_("Think of the times table that goes with it."), f"{whole // divisor} × {divisor} = {whole}"


def undo_adding(whole: int, part: int) -> Way:
    return N_("Subtracting undoes adding."), f"{whole} − {part} = {whole - part}"


def undo_multiplying(whole: int, factor: int) -> Way:
    return N_("Dividing undoes multiplying."), f"{whole} ÷ {factor} = {whole // factor}"


def undo_dividing(quotient: int, divisor: int) -> Way:
    return N_("Multiplying undoes dividing."), f"{quotient} × {divisor} = {quotient * divisor}"


def two_steps(a: int, b: int, change: int) -> Way:
    step = f"+ {change}" if change >= 0 else f"− {-change}"
    return N_("Multiply first, then do the second step."), f"{a * b} {step} = {a * b + change}"
