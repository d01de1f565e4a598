// Each check is the overlap of things that must not meet, so a good case renders as
// nothing but the one small cube at the end of this file.
// `tintavern kit --check` runs this file and names what it finds.

include <layout.scad>
include <printed.scad>
include <bought.scad>

$fn = 16;  // exact solid geometry is slow; a flat is at most 0.25 mm off the curve
checks = ["fit", "collisions", "usb", "charge-light", "reach", "shut-lid", "open-lid"];
spacing = 1000;  // along x between one check's overlap and the next, to tell them apart

finger = 12;
eye_angle = 30;  // above the table: lower than anyone sits

// OpenSCAD keeps what it has rendered, so the checks share the work of making these.
module piece(i) render() {
    if (i == 0) tray();
    if (i == 1) faceplate();
    if (i == 2) caps();
    if (i == 3) screen_board();
    if (i == 4) feather_board();
    if (i == 5) buttons();
    if (i == 6) pixels();
    if (i == 7) slide_switch();
    if (i == 8) sounder();
    if (i == 9) cell(battery_room);
}
pieces = 10;

module pieces_from(first) render() {
    piece(first);
    if (first + 1 < pieces) pieces_from(first + 1);
}

module clash() intersection() { children(0); children(1); }

module outside_tin() difference() {
    box([200, 200, 100], z = -20);
    translate([0, 0, -hair]) linear_extrude(100) rounded(tin, tin_radius);
}

module plug() box([usb_plug.x, 40, usb_plug.y], [usb_at.x, feather_front - 20 - hair], usb_at[1] - usb_plug.y / 2);

// A line of sight to the charge light, from the front right and a little above the table.
module charge_sight() hull() for (far = [0, 60])
    translate(charge_led_at + [0, 0, 0.7] + far * [cos(-50), sin(-50), tan(20)]) box([0.6, 0.6, 0.6]);

// A fingertip coming down on each button and on the switch.
module fingers() {
    corners(button_at) disc(finger, 60, z = top_z - 0.5);
    disc(finger, 60, switch_at, top_z - 0.8);
}

// What people at the far corners and the far side see of the picture, the lights and the buttons.
module sight_lines()
    for (bearing = [45, 90, 135]) hull() for (far = [0, 150])
        translate(far * [cos(bearing), sin(bearing), tan(eye_angle)])
            box([2 * button_at.x + cap, 2 * pixel_at.y + led.y, hair], z = face_z);

module overlap(check) {
    if (check == "fit") clash() { pieces_from(0); outside_tin(); }
    if (check == "collisions") for (i = [0 : pieces - 2]) clash() { piece(i); pieces_from(i + 1); }
    if (check == "usb") { clash() { plug(); piece(0); } clash() { plug(); tin_body(); } clash() { plug(); lid(0); } }
    if (check == "charge-light") clash() { charge_sight(); union() { piece(0); piece(4); plug(); tin_body(); lid(0); } }
    if (check == "reach") { clash() { fingers(); piece(1); } clash() { fingers(); tin_body(); } }
    // Half a millimetre allows for a lid that sags, or is squeezed in a pocket.
    if (check == "shut-lid") clash() { pieces_from(0); box([200, 200, 50], z = tin.z - 0.5); }
    if (check == "open-lid") { clash() { lid(lid_angle); sight_lines(); } clash() { lid(lid_angle); fingers(); } }
}

for (i = [0 : len(checks) - 1]) translate([i * spacing, 0, 0]) overlap(checks[i]);

// OpenSCAD treats an empty result as an error, which could not be told from a real one.
translate([-spacing, 0, 0]) cube(1);
