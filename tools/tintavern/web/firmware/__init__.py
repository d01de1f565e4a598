"""The browser as one more board. This package runs on MicroPython, beside the device's files.

Importing it supplies the modules that CircuitPython has and MicroPython lacks.
"""

import sys

from . import displayio, supervisor, terminalio, traceback

if sys.implementation.name == "micropython":
    sys.modules.update(
        displayio=displayio, supervisor=supervisor, terminalio=terminalio, traceback=traceback
    )
