// Runs lines of Python on 32-bit MicroPython, and prints the heap that is kept after each.
// Arguments: a drive's folder, and the lines.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadMicroPython } from '@micropython/micropython-webassembly-pyscript/micropython.mjs';

const [drive, ...lines] = process.argv.slice(2);
const python = await loadMicroPython({ heapsize: 8 << 20, pystack: 16 << 10 });

function copy(from, to) {
  python.FS.mkdir(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), `${to}/${entry.name}`];
    if (entry.isDirectory()) copy(source, target);
    else python.FS.writeFile(target, readFileSync(source));
  }
}

/** This port collects only once a call from JavaScript has returned. */
function heapInUse() {
  python.runPython('gc.collect()');
  python.runPython('used = gc.mem_alloc()');
  return python.globals.get('used');
}

copy(drive, '/drive');
python.FS.chdir('/drive');
python.runPython('import gc; from handheld_run import *');
const before = heapInUse();
const kept = lines.map((line) => {
  python.runPython(line);
  return heapInUse() - before;
});
console.log(JSON.stringify(kept));
python.runPython('report()');
