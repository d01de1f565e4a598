// An RP2040 that runs only when told to, and the same way every time.

import { RP2040 } from 'rp2040js';
import { createBus, FLASH_MISS_CYCLES } from './bus.mjs';
import { createCpu } from './cpu.mjs';
import { addFlashChip, FLASH_START } from './flash.mjs';
import {
  addI2cReset,
  addRtcAlarm,
  seedEntropy,
  silencePwm,
  watchCrystal,
  watchdog,
} from './peripherals.mjs';
import { clockPio } from './pio.mjs';
import { hurryBusyWaits } from './waits.mjs';

const LONGEST_SLICE_NANOS = 1e6;
const PIN_INTERRUPT = 1 << 13;

const SCRATCH_REGISTERS = [0, 1, 2, 3, 12, 14]; // the last one's slot is where a call returns to
const BRANCH_TO_SELF = 0xe7fe;
const CYCLES_IN_A_CALL_SLICE = 10_000;
const MOST_SLICES_IN_A_CALL = 100_000;

export class Chip {
  /** `before` is the same chip as it was when it reset itself, if it did. */
  constructor({ bootrom, flash, seed, flashCache }, before) {
    const mcu = new RP2040();
    if (before) {
      const { scratchData, reason } = watchdog(before.mcu);
      Object.assign(watchdog(mcu), { scratchData, reason });
      mcu.clock.tick(before.mcu.clock.nanos);
    }
    const ignore = () => {};
    mcu.logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
    mcu.loadBootrom(new Uint32Array(Uint8Array.from(bootrom).buffer));
    mcu.flash.set(before ? before.mcu.flash : flash);

    const missCycles = flashCache ? FLASH_MISS_CYCLES : 0;
    this.mcu = mcu;
    this.cpu = createCpu(mcu.core, (registers) => createBus(mcu, registers, missCycles));
    this.paused = false;
    /** Time spent asleep, or spinning on the timer, other than to wait for a transfer. */
    this.restedNanos = before?.restedNanos ?? 0;
    this.dormant = false;
    this.wasReset = false;
    this.transferring = () => false;

    addFlashChip(mcu, this.cpu);
    addI2cReset(mcu);
    addRtcAlarm(mcu);
    clockPio(mcu);
    hurryBusyWaits(mcu, this.cpu.bus, (nanos) => this.#rest(nanos));
    this.startCrystal = watchCrystal(mcu, () => (this.dormant = true));
    watchdog(mcu).onWatchdogTrigger = () => (this.wasReset = this.paused = true);
    seedEntropy(mcu, seed);
    silencePwm(mcu);

    this.deadline = mcu.clock.createAlarm(() => this.pause());
    mcu.core.PC = FLASH_START;
  }

  get ms() {
    return this.mcu.clock.nanos / 1e6;
  }

  /** Ends the current `run` early. */
  pause() {
    this.paused = true;
  }

  run(ms) {
    const { cpu, mcu } = this;
    const { clock, core } = mcu;
    const { slice, endSlice } = cpu.bus;
    this.paused = false;
    this.deadline.schedule(ms * 1e6);
    while (!this.paused) {
      if (this.dormant) {
        // Only a pin can end this. The timers should stand still too, but a reset follows.
        if (!(core.pendingInterrupts & PIN_INTERRUPT)) {
          this.#rest(clock.nanosToNextAlarm);
          continue;
        }
        this.dormant = false;
        this.startCrystal();
      }
      if (core.pendingInterrupts & core.enabledInterrupts) {
        // An interrupt wakes the core even while masked, but must then wait its turn.
        cpu.asleep = false;
        core.checkForInterrupts();
      }
      if (cpu.asleep) {
        this.#rest(clock.nanosToNextAlarm);
      } else {
        const nanos = Math.min(clock.nanosToNextAlarm, LONGEST_SLICE_NANOS);
        slice.budget = Math.ceil((nanos * mcu.clkSys) / 1e9) | 0;
        cpu.runSlice();
        endSlice();
      }
    }
    this.deadline.cancel();
  }

  /**
   * Calls the firmware's function at `address`, returns what `inspect` then sees, and puts the
   * processor and the RAM back as they were. No time passes and no interrupt is taken.
   */
  tryOut(address, inspect) {
    const { cpu, mcu } = this;
    const { bus, registers } = cpu;
    const saved = [registers, mcu.sram, bus.cache, bus.storeHash].map((live) => [live, live.slice()]);
    const [{ asleep }, { PM }, { restedNanos }] = [cpu, mcu.core, this];
    mcu.clock.tick = () => {};
    try {
      this.#call(address);
      return inspect();
    } finally {
      delete mcu.clock.tick;
      for (const [live, copy] of saved) live.set(copy);
      [cpu.asleep, mcu.core.PM, this.restedNanos] = [asleep, PM, restedNanos];
    }
  }

  #call(address) {
    const { cpu, mcu } = this;
    const { slice, endSlice } = cpu.bus;
    // A collector looks for pointers on the stack, as it would find them after an interrupt.
    mcu.core.SP = (mcu.core.SP - 4 * SCRATCH_REGISTERS.length) & ~7;
    SCRATCH_REGISTERS.forEach((n, at) => mcu.writeUint32(mcu.core.SP + 4 * at, cpu.registers[n]));
    const spin = mcu.core.SP + 4 * (SCRATCH_REGISTERS.length - 1);
    mcu.writeUint32(spin, BRANCH_TO_SELF);
    mcu.core.LR = spin | 1;
    mcu.core.PC = address & ~1;
    for (let slices = 0; mcu.core.PC !== spin; slices++) {
      if (slices > MOST_SLICES_IN_A_CALL) throw new Error('The firmware function did not return.');
      slice.budget = CYCLES_IN_A_CALL_SLICE;
      cpu.runSlice();
      endSlice();
    }
  }

  #rest(nanos) {
    if (!this.transferring()) this.restedNanos += nanos;
    this.mcu.clock.tick(nanos);
  }
}
