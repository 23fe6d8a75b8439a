"""Labelled bars, for a notebook."""

from html import escape

STEP, LEFT, WIDTH, LONGEST_NAME = 22, 250, 300, 34
HELPFUL, HARMFUL = "#1a9c8a", "#d6456b"


def bars(title: str, items: list[tuple[str, float]], colour: str | None = None) -> str:
    low, high = min([0, *(value for _, value in items)]), max([0, *(value for _, value in items)])

    def x(value: float) -> float:
        return LEFT + WIDTH * (value - low) / ((high - low) or 1)

    def bar(place: int, name: str, value: float) -> str:
        shown = name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"
        fill = colour or (HARMFUL if value < 0 else HELPFUL)
        return (
            f'<g transform="translate(0 {STEP * (place + 2)})">'
            f'<text x="{LEFT - 8}" text-anchor="end">{escape(shown)}</text>'
            f'<rect x="{x(min(value, 0)):.1f}" y="-12" width="{abs(x(value) - x(0)) + 1:.1f}" height="14" fill="{fill}"/>'
            f'<text x="{LEFT + WIDTH + 70}" text-anchor="end">{value:.3g}</text></g>'
        )

    return (
        f'<svg role="img" aria-label="{escape(title)}" width="{LEFT + WIDTH + 80}" height="{STEP * (len(items) + 2)}" '
        f'font-family="sans-serif" font-size="13" fill="currentColor"><text y="16" font-weight="bold">{escape(title)}</text>'
        f"{''.join(bar(place, *item) for place, item in enumerate(items))}</svg>"
    )
