// The heights that follow from the parameters, and the few shapes that everything is made of.

include <parameters.scad>

$fn = 48;
hair = 0.02;  // parts that rest on each other are drawn this far apart, so as not to collide

tray_size = [tin.x - 2 * slack, tin.y - 2 * slack];
tray_radius = tin_radius - slack;

// From the lid down.
top_z = tin.z - lid_gap;
face_z = top_z - proud;
under_z = face_z - plate;
flange = 0.8;
cap_z = under_z - cap_play - flange;
button_z = cap_z - button.z;
switch_z = top_z - switch_knob - switch.z;
piezo_z = under_z - slack - piezo[1];
screen_z = under_z - screen_glass.z - pcb;
pixel_z = under_z - 0.6 - pixel.z;  // leaves room for the capacitor beside the LED

// From the floor up.
usb_socket = [9, 7.4, 3.2];
feather_z = usb_at[1] - usb_socket.z / 2 - pcb;
feather_front = -tray_size.y / 2 + wall + slack;
feather_at = [usb_at.x, feather_front + feather.y / 2];
charge_led_at = [usb_at.x + charge_led.x, feather_front + charge_led.y, feather_z + pcb];

screen_at = [screen_pins * screen_shift, 0];
hole_inset = 2.54;  // of the mounting holes, on both boards
hole = 2.5;

// A box or a disc, centred on `at` and standing on z.
module box(size, at = [0, 0], z = 0)
    translate([at.x - size.x / 2, at.y - size.y / 2, z]) cube(size);

module disc(diameter, height, at = [0, 0], z = 0)
    translate([at.x, at.y, z]) cylinder(d = diameter, h = height);

module rounded(size, radius)
    offset(r = radius) square([size.x - 2 * radius, size.y - 2 * radius], center = true);

module corners(at)
    for (x = [-1, 1], y = [-1, 1]) translate([x * at.x, y * at.y]) children();

module screen_holes()
    for (y = [-1, 1])
        translate(screen_at + [-screen_pins * (screen.x / 2 - hole_inset), y * (screen.y / 2 - hole_inset)])
            children();

module feather_holes(end)
    for (x = [-1, 1])
        translate(feather_at + [x * (feather.x / 2 - hole_inset), end * (feather.y / 2 - hole_inset)])
            children();

// Big enough for the plug's moulding, so that a socket set back from the wall still mates.
// The charge light lies under a pixel, so it is seen from the front, past the plug.
module usb_hole()
    box([usb_plug.x + 2 * slack + charge_window, 2 * (slack + wall) + 1, usb_plug.y + 2 * slack],
        [usb_at.x + charge_window / 2, -tin.y / 2], usb_at[1] - usb_plug.y / 2 - slack);
