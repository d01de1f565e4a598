"""Connects and starts a display that is not built into the board.

The panel itself is told to rotate, and displayio never is, so that displayio and streamed
pixels agree about where everything is.
"""

import time

import board as chip
import busdisplay
import busio
import digitalio
import displayio

from boards.annotations import Any, Board, Wiring

_PINS = "SCK MOSI CS DC SDA SCL RESET BACKLIGHT"


def connect(board: "Board", wiring: "Wiring") -> "tuple[busdisplay.BusDisplay, busio.I2C | None]":
    """The display, still dark, and its I2C bus if it is on one."""
    backlight = None
    if "DISPLAY" not in dir(chip):
        backlight = _take_over(board, wiring)
    # These may fail. A built-in display is kept until they have not, to show the mistake.
    mono = wiring["DISPLAY"] in ("ssd1306", "sh1106")
    pins = {key: getattr(chip, wiring[key]) if wiring.get(key) else None for key in _PINS.split()}
    backlight = backlight or _take_over(board, wiring)
    # Until there is a display, the collector cannot see that the firmware is using `wires`.
    bus, wires = _bus(wiring, pins)
    if backlight:
        backlight.deinit()
    display = busdisplay.BusDisplay(
        bus,
        _sequence(_mono_commands(wiring) if mono else _colour_commands(wiring)),
        width=wiring["WIDTH"],
        height=wiring["HEIGHT"],
        colstart=wiring.get("COLUMN_OFFSET", 0),
        rowstart=wiring.get("ROW_OFFSET", 0),
        color_depth=1 if mono else 16,
        grayscale=mono,
        pixels_in_byte_share_row=not mono,
        single_byte_bounds=mono,
        data_as_commands=mono,
        SH1107_addressing=mono,  # a page at a time, which both monochrome panels understand
        backlight_pin=pins["BACKLIGHT"],
        brightness=0,
        auto_refresh=False,
    )
    return display, wires if wiring.get("SDA") else None


def _take_over(board: "Board", wiring: "Wiring") -> "digitalio.DigitalInOut | None":
    """Free the last display's pins, and hold the backlight off in case ours cannot be started."""
    displayio.release_displays()  # a display outlives the program that made it
    if not wiring.get("BACKLIGHT"):
        return None
    backlight = digitalio.DigitalInOut(getattr(chip, wiring["BACKLIGHT"]))
    # Breakouts pull this pin up. It reads low only if a resistor holds it down more firmly.
    backlight.switch_to_input(digitalio.Pull.UP)
    time.sleep(0.001)
    board.dark_when_let_go = not backlight.value
    backlight.switch_to_output(False)
    return backlight


def _bus(wiring: "Wiring", pins: "dict[str, Any]") -> "tuple[Any, Any]":
    reset = pins["RESET"]
    if wiring.get("SDA"):
        from i2cdisplaybus import I2CDisplayBus

        speed = wiring.get("BAUDRATE", 400_000)
        i2c = busio.I2C(pins["SCL"], pins["SDA"], frequency=speed)
        return I2CDisplayBus(i2c, device_address=wiring.get("ADDRESS", 0x3C), reset=reset), i2c
    from fourwire import FourWire

    speed = wiring["BAUDRATE"]
    spi = busio.SPI(pins["SCK"], pins["MOSI"])
    bus = FourWire(spi, command=pins["DC"], chip_select=pins["CS"], reset=reset, baudrate=speed)
    return bus, spi


def _colour_commands(wiring: "Wiring") -> "list[tuple[bytes, int]]":
    """Each command with its wait in milliseconds, which is the datasheet's least."""
    kind = wiring["DISPLAY"]
    turns = b"\x40\x20\x80\xe0" if kind == "ili9341" else b"\xc0\xa0\x00\x60"
    order = turns[wiring.get("ROTATION", 0) // 90] | wiring.get("BGR", 0) << 3
    commands = [(b"\x01", 120)]  # reset
    if kind == "ili9341":  # its drive voltages after a reset give a washed-out picture
        commands += [(b"\xc0\x23", 0), (b"\xc1\x10", 0), (b"\xc5\x3e\x28", 0), (b"\xc7\x86", 0)]
    return commands + [
        (b"\x11", 120 if kind == "st7735" else 5),  # wake
        (b"\x3a\x55", 0),  # 16 bits a pixel
        (bytes((0x36, order)), 0),
        (b"\x21" if wiring.get("INVERT") else b"\x20", 0),
    ]


def _mono_commands(wiring: "Wiring") -> "list[tuple[bytes, int]]":
    upside_down = wiring.get("ROTATION") == 180
    commands = [
        b"\xae",  # off
        b"\xa8\x3f",  # 64 rows
        b"\xd3\x00",  # from the top of the glass
        b"\x40",  # and the top of memory
        b"\xda\x12",  # wired alternately
        b"\xa0" if upside_down else b"\xa1",
        b"\xc0" if upside_down else b"\xc8",
        b"\xa7" if wiring.get("INVERT") else b"\xa6",
    ]
    if wiring["DISPLAY"] == "ssd1306":
        commands += [b"\x20\x02", b"\x8d\x14", b"\xd9\xf1"]  # pages; charge pump; precharge
    else:
        commands.append(b"\xad\x8b")  # charge pump
    return [(command, 0) for command in commands]


def _sequence(commands: "list[tuple[bytes, int]]") -> bytes:
    """BusDisplay's format. Every command gives its wait, since otherwise it waits 10 ms."""
    sequence = b""
    for command, wait in commands:
        sequence += bytes((command[0], 0x80 | len(command) - 1)) + command[1:] + bytes((wait,))
    return sequence
