"""The points and the money that the defence awards, besides the enemies' bounties."""

POINTS_PER_WAVE = 200
POINTS_PER_HEALTH = 25
"""What each point of the base's health is worth at a win."""
BASE_WAVE_REWARD = 70
WAVE_REWARD_GROWTH = 12


def wave_reward(wave_number: int) -> int:
    """Return the money that is paid for clearing a wave."""
    return BASE_WAVE_REWARD + WAVE_REWARD_GROWTH * wave_number
