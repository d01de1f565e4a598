// Small parts of the RP2040 that rp2040js leaves out, or that we want to behave differently.

import { BasePeripheral } from 'rp2040js';

const RESETS = 0x4000c;
const XOSC = 0x40024;
const PWM = 0x40050;
const WATCHDOG = 0x40058;
const RTC = 0x4005c;
const ROSC = 0x40060;

/** Adds the real-time clock's alarm, without which an `alarm.time.TimeAlarm` never goes off. */
export function addRtcAlarm(mcu) {
  const [SETUP_DATE, SETUP_TIME, NOW_DATE, NOW_TIME] = [0x10, 0x14, 0x18, 0x1c];
  const [ENABLED, ACTIVE] = [1 << 28, 1 << 29];
  const [DATE_BITS, TIME_BITS] = [0xffffff, 0x1fffff];
  const IRQ = 25;

  const rtc = mcu.peripherals[RTC];
  const read = rtc.readUint32.bind(rtc);
  const write = rtc.writeUint32.bind(rtc);
  let date = 0;
  let time = 0;

  // CircuitPython always asks for one exact second, so partial matches are not modelled.
  const check = mcu.clock.createAlarm(() => {
    const sameDate = ((read(NOW_DATE) ^ date) & DATE_BITS) === 0;
    const sameTime = ((read(NOW_TIME) ^ time) & TIME_BITS) === 0;
    if (sameDate && sameTime) mcu.setInterrupt(IRQ, true);
    else checkNextSecond();
  });

  function checkNextSecond() {
    const margin = 1e3; // so that rounding cannot leave us in the second before
    check.schedule(1e9 - ((mcu.clock.nanos - rtc.baselineNanos) % 1e9) + margin);
  }

  rtc.readUint32 = (offset) => {
    if (offset === SETUP_DATE) return date & ENABLED ? date | ACTIVE : date;
    return offset === SETUP_TIME ? time : read(offset);
  };
  rtc.writeUint32 = (offset, value) => {
    if (offset === SETUP_TIME) {
      time = value;
    } else if (offset === SETUP_DATE) {
      date = value & ~ACTIVE;
      mcu.setInterrupt(IRQ, false);
      if (date & ENABLED) checkNextSecond();
      else check.cancel();
    } else {
      write(offset, value);
    }
  };
}

/** Makes the ring oscillator's random bit, the source of `os.urandom`, follow from `seed`. */
export function seedEntropy(mcu, seed) {
  const RANDOMBIT = 0x1c;
  const rosc = mcu.peripherals[ROSC];
  const read = rosc.readUint32.bind(rosc);
  let state = seed | 0;
  rosc.readUint32 = (offset) => {
    if (offset !== RANDOMBIT) return read(offset);
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state >>> 31;
  };
}

/** Keeps the PWM registers but makes no waves: a backlight's alone has 100,000 edges a second. */
export function silencePwm(mcu) {
  const registers = new Map();
  const pwm = new BasePeripheral(mcu, 'PWM');
  pwm.readUint32 = (offset) => registers.get(offset) ?? 0;
  pwm.writeUint32 = (offset, value) => registers.set(offset, value);
  mcu.peripherals[PWM] = pwm;
}

/** Makes resetting an I2C block disable it, or a second run would find it still "in use". */
export function addI2cReset(mcu) {
  const [RESET, FIRST_I2C_BIT] = [0x00, 3];
  const IC_ENABLE = 0x6c;
  const resets = mcu.peripherals[RESETS];
  const write = resets.writeUint32.bind(resets);
  resets.writeUint32 = (offset, value) => {
    write(offset, value);
    if (offset !== RESET) return;
    mcu.i2c.forEach((i2c, index) => {
      if (value & (1 << (FIRST_I2C_BIT + index))) i2c.writeUint32(IC_ENABLE, 0);
    });
  };
}

/** Tells `stop` when the firmware stops the crystal for deep sleep. Returns how to restart it. */
export function watchCrystal(mcu, stop) {
  const [DORMANT, COMA, WAKE] = [0x08, 0x636f6d61, 0x77616b65];
  const crystal = mcu.peripherals[XOSC];
  const write = crystal.writeUint32.bind(crystal);
  crystal.writeUint32 = (offset, value) => {
    write(offset, value);
    if (offset === DORMANT && value === COMA) stop();
  };
  return () => write(DORMANT, WAKE);
}

/** The watchdog is how the firmware resets the chip, and the one part that remembers why. */
export function watchdog(mcu) {
  return mcu.peripherals[WATCHDOG];
}
