// What the outside world does to the pins.

import { GPIOPinState } from 'rp2040js';

const FIRST_ANALOG_GPIO = 26;
const REFERENCE_VOLTS = 3.3;
const ADC_MAXIMUM = 4095;
const INPUT_ENABLE = 0x40;

export class Pins {
  constructor(mcu, before) {
    this.mcu = mcu;
    this.driven = new Map();
    // Left alone, an rp2040js input ignores its own pull resistor.
    for (const pin of mcu.gpio) pin.addListener(() => this.#settle(pin));
    // The flash chip select doubles as BOOTSEL, and CircuitPython waits for it to be let go.
    const bootsel = mcu.qspi[1];
    bootsel.padValue |= INPUT_ENABLE;
    bootsel.setInputValue(true);
    if (before) {
      for (const [gpio, level] of before.driven) this.drive(gpio, level);
      mcu.adc.channelValues = before.mcu.adc.channelValues;
    }
  }

  /** Holds a pin high (true) or low (false), or lets go of it (null). */
  drive(gpio, level) {
    this.driven.set(gpio, level);
    this.#settle(this.mcu.gpio[gpio]);
  }

  setAnalog(gpio, volts) {
    const share = Math.min(Math.max(volts / REFERENCE_VOLTS, 0), 1);
    this.mcu.adc.channelValues[gpio - FIRST_ANALOG_GPIO] = Math.round(share * ADC_MAXIMUM);
  }

  #settle(pin) {
    const level = pin.outputEnable
      ? pin.outputValue
      : (this.driven.get(pin.index) ?? pin.value === GPIOPinState.InputPullUp);
    if (level !== pin.rawInputValue) pin.setInputValue(level);
  }
}
