"""Draws a server's cost against its players, as SVG."""

import math
from collections.abc import Sequence

WIDTH, HEIGHT = 640, 340
LEFT, RIGHT, TOP, BOTTOM = 70, 610, 50, 280


def plot(points: Sequence[tuple[int, float]], limit: float) -> str:
    """Each point is a number of players and the microseconds that one costs a second."""
    step = 50 * math.ceil(max(limit, *(cost for _, cost in points)) / 300)
    ceiling = step * 7
    most_players = max(players for players, _ in points)

    def x(players: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * players / most_players, 1)

    def y(cost: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * cost / ceiling, 1)

    def text(at_x: float, at_y: float, words: object, anchor: str = "middle") -> str:
        return f'<text x="{at_x}" y="{at_y}" text-anchor="{anchor}">{words}</text>'

    def level(cost: float, style: str) -> str:
        return f'<path d="M{LEFT} {y(cost)}H{RIGHT}" {style}/>'

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="white"/>',
             text(LEFT, 28, "CPU for each player: µs a second, at equal density", "start"),
             text((LEFT + RIGHT) / 2, HEIGHT - 16, "Players")]
    for cost in range(0, ceiling + 1, step):
        parts += [level(cost, 'stroke="#ddd"'), text(LEFT - 8, y(cost) + 4, cost, "end")]
    parts += [level(limit, 'stroke="#c33" stroke-dasharray="6 4"'), text(LEFT + 6, y(limit) - 6, "Target", "start")]
    line = " ".join(f"{x(players)},{y(cost)}" for players, cost in points)
    parts.append(f'<polyline points="{line}" fill="none" stroke="#16a" stroke-width="2"/>')
    for players, spent in points:
        parts += [f'<circle cx="{x(players)}" cy="{y(spent)}" r="4" fill="#16a"/>',
                  text(x(players), y(spent) - 10, round(spent)), text(x(players), BOTTOM + 20, players)]
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
                      'font-family="sans-serif" font-size="14">', *parts, "</svg>\n"])
