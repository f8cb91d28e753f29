"""Measuring stereo signals."""

import numpy as np

from game.motion.handling import Numbers
from game.ui.sound.catalogue import RATE

_STEP, _STEPS_A_MOMENT = RATE // 10, 4


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-9)))


def _moments(samples: Numbers) -> Numbers:
    """The power in each 0.4 seconds, weighted for the ear much as ITU-R BS.1770 has it."""
    count = (samples.shape[1] // _STEP + _STEPS_A_MOMENT) * _STEP
    size = 1 << count.bit_length()
    squares = np.fft.rfftfreq(size, 1 / RATE) ** 2
    weights = squares / (squares + 38**2) * np.sqrt(1 + 1.51 * squares**2 / (squares**2 + 1680**4))
    heard = np.fft.irfft(np.fft.rfft(samples.astype(np.float32), size) * weights.astype(np.float32), size)[:, :count]
    steps = (heard**2).sum(0).reshape(-1, _STEP).mean(1)
    return np.convolve(steps, np.full(_STEPS_A_MOMENT, 1 / _STEPS_A_MOMENT), "valid")


def loudest(samples: Numbers) -> float:
    """In LUFS, over its loudest 0.4 seconds."""
    return decibels(_moments(samples).max() ** 0.5) - 0.7


def loudness(samples: Numbers) -> float:
    """In LUFS, over the whole of it but its lulls."""
    moments = _moments(samples)
    return decibels(moments[moments >= moments.mean() / 10].mean() ** 0.5) - 0.7
