"""Writes sound to WAV, with its levels and spectrograms: `python -m tests.ui.listen FOLDER [SCENARIO...]`.

With no scenario, it writes every sound and every part of the music. With some, it writes each battle's mix.
"""

import sys
import wave
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from game.content.loading import load_scenario
from game.host.host import Host
from game.host.match import choose_seed, unattended
from game.ui.sound.catalogue import FOLDER, RATE
from game.ui.sound.mixdown import Master, Mixdown, read
from game.ui.sound.studio.meters import decibels, loudest, loudness
from game.ui.stage.pacer import Pacer
from game.ui.stage.sound_cues import sound_through

WINDOW = 1024
HEAT = (0, 0, 0), (50, 10, 100), (180, 50, 90), (250, 150, 20), (255, 255, 210)


def spectrogram(samples, size):
    """From 50 Hz to 16 kHz by octaves, over 70 dB."""
    mono = np.pad(samples.mean(0), WINDOW)
    starts = np.linspace(WINDOW // 2, len(mono) - WINDOW, size[0]).astype(int)
    spectra = abs(np.fft.rfft(mono[starts[:, None] + np.arange(WINDOW)] * np.hanning(WINDOW), 4 * WINDOW))
    rows = (np.geomspace(16_000, 50, size[1]) * 4 * WINDOW / RATE).astype(int)
    heat = (20 * np.log10(spectra[:, rows].T + 1e-9) + 35) / 70
    colours = [np.interp(heat, np.linspace(0, 1, len(HEAT)), channel) for channel in zip(*HEAT, strict=True)]
    return Image.fromarray(np.dstack(colours).astype(np.uint8))


def battle_mix(scenario, music=1, most_turns=1000):
    """As the window mixes it, with no limiter. With `music` at 1, every volume is at its highest."""
    scenario, mixdown = unattended(scenario), Mixdown(music)
    pacer = Pacer(Host(scenario, choose_seed(scenario, scenario.seed or 1)), patient=True)
    playback = pacer.playback
    while not playback.over and playback.timeline.number <= most_turns:
        timeline, start = playback.timeline, playback.time
        pacer.update(1 / 30)
        sound_through(mixdown, timeline, start, playback.time if playback.timeline is timeline else start, 1 / 30)
    mixdown.advance(1)
    return mixdown.take()


def write(folder, sheet, sounds, columns, size):
    picture = Image.new("RGB", (columns * size[0], -(-len(sounds) // columns) * size[1]))
    for place, (name, samples) in enumerate(sounds.items()):
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((2, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples.T.clip(-1, 1) * 32767).astype("<i2").tobytes())
        print(
            f"{name:24} {samples.shape[1] / RATE:6.1f} s  peak {decibels(abs(samples).max()):5.1f} dB  "
            f"{loudness(samples):5.1f} LUFS, at most {loudest(samples):5.1f}  "
            f"DC {abs(samples.mean(1)).max():.4f}  clipped {(abs(samples) >= 1).sum()}"
        )
        corner = place % columns * size[0], place // columns * size[1]
        picture.paste(spectrogram(samples, (size[0] - 4, size[1] - 4)), corner)
        ImageDraw.Draw(picture).text(corner, f"{name} {samples.shape[1] / RATE:.1f} s")
    picture.save(folder / f"{sheet}.png")


def main(folder, *scenarios):
    (folder := Path(folder)).mkdir(parents=True, exist_ok=True)
    for name in scenarios:
        mix, master = battle_mix(load_scenario(name)), Master()
        film = np.concatenate([master.feed(mix), master.finish()], 1)
        write(folder, Path(name).stem, {Path(name).stem: mix, f"{Path(name).stem}-limited": film}, 1, (1800, 300))
    if not scenarios:
        sounds = {path.stem: read(path).astype(float) for path in sorted(FOLDER.iterdir())}
        music = {name: sounds.pop(name) for name in list(sounds) if name.startswith("music")}
        write(folder, "effects", sounds, 9, (220, 150))
        write(folder, "music", music, 1, (1800, 240))


if __name__ == "__main__":
    main(*sys.argv[1:])
