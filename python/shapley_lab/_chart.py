"""Bars and curves as SVG, for a notebook. The colours show on a light ground and on a dark one."""

from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from itertools import cycle
from math import ceil, floor, log10

WIDTH, STEP, LONGEST_NAME, MOST_BARS = 640, 22, 32, 16
HELPFUL, HARMFUL, NEUTRAL, BASELINE = "#1a9c8a", "#d6456b", "#2b8ccb", "#8a8f98"
COLOURS = (NEUTRAL, "#e69f00", "#bf5f97", "#009e73", "#d55e00", "#7d6bd0", "#a39d0a", "#9d7350")


@dataclass(frozen=True)
class Curve:
    name: str
    x: list[float]
    y: list[float]
    band: tuple[list[float], list[float]] | None = None
    is_baseline: bool = False


def _svg(title: str, height: int, marks: list[str]) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label="{escape(title)}" viewBox="0 0 {WIDTH} {height}" '
        f'width="{WIDTH}" style="max-width:100%" font-family="sans-serif" font-size="13" fill="currentColor">'
        f'<text y="16" font-weight="bold">{escape(title)}</text>{"".join(marks)}</svg>'
    )


def _text(x: float, y: float, words: str, anchor: str = "end") -> str:
    shown = words if len(words) <= LONGEST_NAME else f"{words[: LONGEST_NAME - 1]}…"
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(shown)}</text>'


def _rule(path: str, opacity: float) -> str:
    return f'<path d="{path}" stroke="currentColor" opacity="{opacity}"/>'


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: start + (end - start) * (value - low) / ((high - low) or 1)


def bars(title: str, items: list[tuple[str, float]], colour: str | None = None, digits: str = "") -> str:
    """With no `colour`, a bar is coloured by its sign. With no `digits`, the longest bar's number has three."""
    values = [0, *(value for _, value in items)]
    size = floor(log10(max(map(abs, values)) or 1))
    digits = digits or (f",.{max(0, 2 - size)}f" if -5 < size < 7 else ".3g")
    left = 16 + 7.2 * min(LONGEST_NAME, max((len(name) for name, _ in items), default=0))
    x = _scale(min(values), max(values), left, WIDTH - 80)
    height = STEP * (len(items) + 2)
    marks = [_rule(f"M{x(0):.1f} {STEP + 6}V{height - 14}", 0.4)]
    for y, (name, value) in zip(range(2 * STEP, height, STEP), items):
        fill = colour or (HARMFUL if value < 0 else HELPFUL)
        box = f'x="{x(min(value, 0)):.1f}" y="{y - 12}" width="{abs(x(value) - x(0)):.1f}" height="14"'
        number = format(value, digits).replace("-", "−")
        marks += [_text(left - 8, y, name), f'<rect {box} fill="{fill}"/>', _text(WIDTH - 4, y, number)]
    return _svg(title, height, marks)


def _ticks(values: list[float]) -> list[float]:
    """About five round numbers, from below all the values to above them."""
    rough = (max(values) - min(values)) / 5 or 0.01
    step = next(size for factor in (1, 2, 5, 10) if (size := factor * 10.0 ** floor(log10(rough))) >= rough)
    first = floor(min(values) / step + 1e-9)
    return [step * place for place in range(first, max(first + 1, ceil(max(values) / step - 1e-9)) + 1)]


def curves(title: str, x_title: str, y_title: str, lines: list[Curve]) -> str:
    left, right, top, bottom = 64, WIDTH - 190, 36, 260
    across = _ticks([x for line in lines for x in line.x])
    up = _ticks([y for line in lines for part in (line.y, *(line.band or ())) for y in part])
    x, y = _scale(across[0], across[-1], left, right), _scale(up[0], up[-1], bottom, top)

    def points(xs: list[float], ys: list[float]) -> str:
        return " ".join(f"{x(one):.1f},{y(other):.1f}" for one, other in zip(xs, ys))

    marks = [_text(x(tick), bottom + 18, f"{tick:,g}", "middle") for tick in across]
    for tick in up:
        marks += [_rule(f"M{left} {y(tick):.1f}H{right}", 0.15), _text(left - 6, y(tick) + 4, f"{100 * tick:g}%")]
    marks.append(_text((left + right) / 2, bottom + 38, x_title, "middle"))
    marks.append(f'<g transform="rotate(-90)">{_text(-(top + bottom) / 2, 12, y_title, "middle")}</g>')
    for place, (line, own) in enumerate(zip(lines, cycle(COLOURS))):
        colour, key = BASELINE if line.is_baseline else own, top + 6 + 20 * place
        stroke = f'fill="none" stroke="{colour}" stroke-width="2" stroke-dasharray="{"5 3" * line.is_baseline}"'
        if line.band:
            outline = points(line.x + line.x[::-1], line.band[0] + line.band[1][::-1])
            marks.append(f'<polygon points="{outline}" fill="{colour}" opacity=".18"/>')
        marks.append(f'<polyline points="{points(line.x, line.y)}" {stroke}/>')
        marks += [f'<path d="M{right + 12} {key}h18" {stroke}/>', _text(right + 36, key + 4, line.name, "start")]
    return _svg(title, max(bottom + 48, top + 20 * len(lines)), marks)
