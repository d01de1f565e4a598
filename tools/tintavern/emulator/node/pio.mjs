// Runs the PIO state machines from the emulated clock. rp2040js would run them from the host's.
// A machine that is off, stalled or only watching its pins has no alarm set, and so costs nothing.

const READING_OPCODES = [0, 2, 5]; // JMP, IN and MOV

export function clockPio(mcu) {
  for (const pio of mcu.pio) {
    const wakers = pio.machines.map((machine) => clockMachine(mcu, pio, machine));
    const write = pio.writeUint32.bind(pio);
    pio.run = () => {};
    pio.writeUint32 = (offset, value) => {
      write(offset, value);
      for (const wake of wakers) wake();
    };
  }
}

/** Returns a function that sets the machine going if it can run. */
function clockMachine(mcu, pio, machine) {
  let scheduled = false;
  let cyclesPaid = 0;
  let lastLap = '';

  const alarm = mcu.clock.createAlarm(() => {
    const from = machine.pc;
    if (machine.enabled) machine.step();
    scheduled = false;
    pio.checkChangedPins();
    if (machine.pc >= from || !lapChangedNothing(from)) wake();
  });

  /** Whether a loop that only reads, as a knob's does, has come round to the same state. */
  function lapChangedNothing(end) {
    const onlyReads = pio.instructions
      .subarray(machine.pc, end + 1)
      .every((instruction) => READING_OPCODES.includes(instruction >> 13));
    const before = lastLap;
    lastLap = onlyReads ? `${[machine.pc, machine.x, machine.y, mcu.gpioValues]}` : '';
    return onlyReads && lastLap === before;
  }

  function wake() {
    if (scheduled || !machine.enabled || machine.waiting) return;
    const divider = (machine.clockDivInt || 65536) + machine.clockDivFrac / 256;
    const cycles = Math.max(1, machine.cycles - cyclesPaid);
    cyclesPaid = machine.cycles;
    scheduled = true;
    alarm.schedule((cycles * divider * 1e9) / mcu.clkSys);
  }

  const checkWait = machine.checkWait.bind(machine);
  machine.checkWait = () => {
    checkWait();
    wake();
  };
  for (const pin of mcu.gpio) {
    const setInputValue = pin.setInputValue.bind(pin);
    pin.setInputValue = (level) => {
      setInputValue(level);
      if (lastLap === '') return;
      lastLap = '';
      wake();
    };
  }
  return wake;
}
