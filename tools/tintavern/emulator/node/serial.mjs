// The computer's end of the USB serial console.

import { StringDecoder } from 'node:string_decoder';
import { USBCDC } from 'rp2040js';

export class Serial {
  /** Called after each packet of output. */
  onOutput = () => {};

  #decoder = new StringDecoder('utf8');
  #unreported = '';
  #unsearched = '';
  #typed = [];
  #wanted = 0;

  connect(usb) {
    this.#wanted = 0;
    this.usb = usb;
    this.cdc = new USBCDC(usb);
    this.cdc.onSerialData = (bytes) => {
      const text = this.#decoder.write(Buffer.from(bytes)).replaceAll('\r', '');
      this.#unreported += text;
      this.#unsearched += text;
      this.onOutput();
    };
    // Output is lost until the port is open, and the program does not wait: be quick about it.
    usb.resetDevice = () => usb.resetAlarm.schedule(0);
    usb.readDelayMicroseconds = 0;
    usb.writeDelayMicroseconds = 0;
    // rp2040js answers each read at once, if need be with nothing, and so keeps the firmware
    // busy with interrupts. A real computer stays quiet until it has something to say.
    usb.onEndpointRead = (endpoint, size) => {
      if (endpoint !== this.cdc.outEndpoint) return;
      this.#wanted = size;
      this.#deliver();
    };
  }

  type(text) {
    for (const byte of Buffer.from(text)) this.#typed.push(byte);
    this.#deliver();
  }

  /** Whether `text` was printed since the last text that was found. */
  find(text) {
    const at = this.#unsearched.indexOf(text);
    if (at >= 0) this.#unsearched = this.#unsearched.slice(at + text.length);
    return at >= 0;
  }

  /** The output since the last call. */
  takeOutput() {
    const text = this.#unreported;
    this.#unreported = '';
    return text;
  }

  #deliver() {
    if (this.#wanted === 0 || this.#typed.length === 0) return;
    const packet = Uint8Array.from(this.#typed.splice(0, this.#wanted));
    this.#wanted = 0;
    this.usb.endpointReadDone(this.cdc.outEndpoint, packet);
  }
}
