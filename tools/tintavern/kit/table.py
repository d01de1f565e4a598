"""A circuit as a Markdown page, to tick off while soldering."""

from tintavern.kit.circuit import Circuit, Header


def write(circuit: Circuit) -> str:
    board, header = circuit.board, circuit.header
    lines = [
        f"# Wiring `{board}`",
        "",
        f"Generated from `boards/{board}.py` by `tintavern kit`. Pins not listed stay empty.",
        "",
        f"![Wiring of the {header.title}]({board}.svg)",
        "",
        "| Part | Its pin | Goes to | Where that is, with USB at the top |",
        "| --- | --- | --- | --- |",
    ]
    for part in circuit.parts:
        wires = [(pin, target) for pin, target in part.pins.items() if target]
        for index, (pin, target) in enumerate(wires):
            name = "" if index else part.name
            lines.append(f"| {name} | {pin} | {target} | {_whereabouts(header, target)} |")
    if circuit.advice:
        lines += ["", *(f"- {advice}" for advice in circuit.advice)]
    return "\n".join(lines) + "\n"


def _whereabouts(header: Header, pin: str) -> str:
    if pin not in header.left + header.right:
        return ""
    side, row = header.find(pin)
    missing = (header.left if side < 0 else header.right).count("-")
    place = f"{'left' if side < 0 else 'right'}, hole {row - missing + 1}"
    if header.numbered:
        place += f" (pin {header.number(side, row)})"
    return place + (f", or any {pin}" if (header.left + header.right).count(pin) > 1 else "")
