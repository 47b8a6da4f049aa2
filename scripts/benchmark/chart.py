"""A line chart of cost against players, as SVG."""

import math

WIDTH, HEIGHT = 720, 360
LEFT, RIGHT, TOP, BOTTOM = 56, 590, 44, 308
COLOURS = ["#d9480f", "#1864ab", "#5c677d"]


def text(x: float, y: float, words: str, anchor: str = "start", colour: str = "#333") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" text-anchor="{anchor}" fill="{colour}">{words}</text>'


def draw(lines: dict[str, list[tuple[float, float]]]) -> str:
    points = [point for line in lines.values() for point in line]
    most_players = max(players for players, _ in points)
    step = 50 * math.ceil(max(cost for _, cost in points) / 300)
    top_cost = step * math.ceil(max(cost for _, cost in points) / step)

    def x_of(players: float) -> float:
        return LEFT + (RIGHT - LEFT) * players / most_players

    def y_of(cost: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * cost / top_cost

    parts = [f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>',
             text(LEFT, 24, "Server CPU, microseconds per player and second (lower is better)"),
             text((LEFT + RIGHT) / 2, HEIGHT - 12, "Players", "middle")]
    for cost in range(0, top_cost + 1, step):
        parts.append(f'<path d="M{LEFT} {y_of(cost):.0f}H{RIGHT}" stroke="#ddd"/>')
        parts.append(text(LEFT - 8, y_of(cost) + 4, str(cost), "end"))
    for players in sorted({players for players, _ in points}):
        parts.append(text(x_of(players), BOTTOM + 20, f"{players:,.0f}", "middle"))
    label_y = 0.0
    for (name, line), colour in sorted(zip(lines.items(), COLOURS), key=lambda i: -i[0][1][-1][1]):
        places = [(x_of(players), y_of(cost)) for players, cost in line]
        path = " ".join(f"{x:.0f},{y:.0f}" for x, y in places)
        parts.append(f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="2"/>')
        parts += [f'<circle cx="{x:.0f}" cy="{y:.0f}" r="3" fill="{colour}"/>' for x, y in places]
        label_y = max(places[-1][1] + 4, label_y + 16)
        parts.append(text(RIGHT + 10, label_y, name, colour=colour))
    return (f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" '
            f'width="{WIDTH}" font-family="sans-serif" font-size="14">\n'
            + "\n".join(parts) + "\n</svg>\n")
