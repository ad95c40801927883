"""What each catch and mistake does to the meter and to the score."""

from recess.games.academic_onslaught.content.levels import DEGREE_SEMESTERS

# The meter is the player's GPA in hundredths, or their chill in Slack or Die.
STARTING_METER = 250
MAX_METER = 400
MIN_PASSING_METER = 100
CATCH_GAIN = 5
MISS_LOSS = 10
HAZARD_LOSS = 15
FINAL_WEIGHT = 5
GRAD_SCHOOL_LOSS_PERCENT = 120

POINTS_PER_CREDIT = 100
STAR_POINTS = 300
DODGE_POINTS = 10
NEAR_MISS_POINTS = 40
POINTS_PER_GRADE_POINT = 5
DEGREE_POINTS = 5000
CATCHES_PER_MULTIPLIER = 8
MAX_MULTIPLIER = 5


def multiplier_for(streak: int) -> int:
    return min(MAX_MULTIPLIER, 1 + streak // CATCHES_PER_MULTIPLIER)


def scaled_loss(loss: int, semester: int) -> int:
    """Return a loss to the meter, grown by each semester of grad school so far."""
    hundredths = 100 * loss
    for _semester in range(DEGREE_SEMESTERS, semester):
        grown = hundredths * GRAD_SCHOOL_LOSS_PERCENT // 100
        hundredths = min(100 * MAX_METER, grown)
    return (hundredths + 50) // 100
