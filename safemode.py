"""CircuitPython runs this in place of code.py after a fault. A brown-out is worth a retry.

Only a SAMD51 reports one. An RP2040 just starts again when its supply comes back.
"""

import time

import board
import microcontroller
import supervisor

if supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.BROWNOUT:
    # With everything dark the battery recovers a little. If it is flat the game will brown
    # out again, and this wait keeps that from becoming a rapid loop of resets.
    display = getattr(board, "DISPLAY", None)
    if display:
        display.brightness = 0
    time.sleep(10)
    microcontroller.reset()
