"""Measures the site against its three budgets. Run it with python, on an idle computer."""

import statistics
import tempfile
from pathlib import Path

import tintavern  # noqa: F401 (it puts the device code on the path)

# isort: split
from browser import DESKTOP, OK, PHONE, TITLE_MS, Host, Tab, chromium, visitor, weight
from engine import GAMES
from handheld.saves import Store
from player import CASUAL, PERSON, save
from tintavern import web

SLOWER = 4
SECONDS = 20
SEATS = {2 * OK: PERSON, 0: CASUAL, 2: CASUAL}

#: Taps OK once a second, and returns the time between frames and the page's work in each.
WATCH = """async (seconds) => {
  const [gaps, work, request] = [[], [], requestAnimationFrame];
  let last;
  window.requestAnimationFrame = (frame) => request((time) => {
    const start = performance.now();
    frame(time);
    work.push(performance.now() - start);
    if (last) gaps.push(time - last);
    last = time;
  });
  for (let half = 0; half < 2 * seconds; half++) {
    dispatchEvent(new KeyboardEvent(half % 2 ? "keyup" : "keydown", { code: "Enter" }));
    await new Promise((done) => setTimeout(done, half % 2 ? 900 : 100));
  }
  return [gaps, work];
}"""


def frames(tab):
    tab.open().page.wait_for_timeout(TITLE_MS)
    tab.page.keyboard.press("Enter")
    tab.page.wait_for_timeout(TITLE_MS)
    tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    gaps, work = tab.page.evaluate(WATCH, SECONDS)
    tab.page.context.close()
    return (
        f"{1000 / statistics.mean(gaps):.1f} fps; the page's script takes "
        f"{statistics.mean(work):.1f} ms a frame, and at most {max(work):.0f}"
    )


def main(browser, host):
    print(f"Chromium {browser.version}")
    image = save(seats=SEATS)
    tab = Tab(visitor(browser, host, image), host.url)
    print(f"{weight(tab, host):,} bytes gzipped before the title")
    tab.carry_on()
    for minute in range(10, 70, 10):
        tab.play_fast(10)
        print(f"after {minute} minutes: {tab.memory()}")
    print(f"games finished: {Store(bytearray(tab.run(0)), True).counters()[0]} of {GAMES[0]}")
    assert not tab.faults(), tab.faults()
    tab.page.context.close()
    for name, device in (("phone", PHONE | {"device_scale_factor": 3}), ("desktop", DESKTOP)):
        tab = Tab(visitor(browser, host, image, device), host.url, rigged=False)
        print(f"{name}, CPU slowed {SLOWER} times: {frames(tab)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as running:
        main(running, Host(Path(folder), web.site()))
