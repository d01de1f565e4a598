// A chip with its parts wired on. Each method is a request that the Python side can make.

import { Chip } from './chip.mjs';
import { Heap } from './heap.mjs';
import { connectI2c } from './i2c.mjs';
import { NeoPixels } from './neopixels.mjs';
import { ColourPanel, MonoPanel } from './panels.mjs';
import { Pins } from './pins.mjs';
import { Serial } from './serial.mjs';
import { connectSpi } from './spi.mjs';

const GLANCE_MS = 0.5;

export class Board {
  constructor(wiring, bootrom, flash, seed, flashCache, usb) {
    this.wiring = wiring;
    this.usb = usb;
    this.makings = {
      bootrom: Buffer.from(bootrom, 'base64'),
      flash: Buffer.from(flash, 'base64'),
      seed,
      flashCache,
    };
    const Panel = wiring.panel === 'colour' ? ColourPanel : MonoPanel;
    this.panel = new Panel(wiring, null, () => [this.restedMs(), this.heap.allocated]);
    this.serial = new Serial();
    this.#startChip();
  }

  /** At power-on, and after a reset, which the flash, the panel and the buttons outlast. */
  #startChip() {
    const { wiring } = this;
    this.chip = new Chip(this.makings, this.chip);
    const { mcu, cpu } = this.chip;
    this.pins = new Pins(mcu, this.pins);
    if (this.usb) this.serial.connect(mcu.usbCtrl);
    this.heap = new Heap(mcu, cpu.bus);
    this.strip = wiring.pixels === null ? null : new NeoPixels(mcu, wiring.pixels);
    this.panel.clock = mcu.clock;
    this.chip.transferring = () => this.panel.listening;
    if ('sda' in wiring.bus) connectI2c(mcu, this.pins, this.panel, wiring.bus);
    else connectSpi(mcu, this.panel, wiring.bus);
  }

  run(ms) {
    const end = this.chip.ms + ms;
    this.chip.run(ms);
    while (this.chip.wasReset) {
      this.#startChip();
      this.chip.run(Math.max(0, end - this.chip.ms));
    }
  }

  dormant() {
    return this.chip.dormant;
  }

  until(text, ms) {
    if (this.serial.find(text)) return true;
    let found = false;
    this.serial.onOutput = () => {
      found ||= this.serial.find(text);
      if (found) this.chip.pause();
    };
    this.run(ms);
    this.serial.onOutput = () => {};
    return found;
  }

  untilRead(content, ms) {
    const { bus } = this.chip.cpu;
    const offset = Buffer.from(this.chip.mcu.flash.buffer).indexOf(content, 0, 'base64');
    if (offset < 0) throw new Error('Those bytes are nowhere in the flash.');
    let found = false;
    bus.awaitedLine = offset >> 3;
    bus.onAwaited = () => {
      found = true;
      this.chip.pause();
    };
    this.chip.run(ms);
    bus.awaitedLine = -1;
    return found;
  }

  type(text) {
    this.serial.type(text);
  }

  drive(gpio, level) {
    this.pins.drive(gpio, level);
  }

  setAnalog(gpio, volts) {
    this.pins.setAnalog(gpio, volts);
  }

  readFlash(offset, length) {
    return Buffer.from(this.chip.mcu.flash.buffer, offset, length).toString('base64');
  }

  screenshot() {
    return this.panel.screenshot().toString('base64');
  }

  lit() {
    return this.panel.lit;
  }

  bursts(pixelsOnly) {
    return this.panel.takeBursts(pixelsOnly);
  }

  pixels() {
    return this.strip?.colours ?? [];
  }

  measureHeap() {
    return this.heap.measure();
  }

  restedMs() {
    return this.chip.restedNanos / 1e6;
  }

  /** Runs until the program rests, and gives the heap that a collection would then leave. */
  liveHeap(collector, ms) {
    const { chip } = this;
    const end = chip.ms + ms;
    for (let resting = false; !resting; ) {
      if (chip.ms >= end) return null;
      const before = this.restedMs();
      chip.run(GLANCE_MS);
      resting = this.restedMs() - before > GLANCE_MS / 2;
    }
    // A built-in function is an object of two words: its type, and its code.
    const code = chip.mcu.readUint32(collector + 4);
    return this.heap.measureAfter((inspect) => chip.tryOut(code, inspect));
  }
}
