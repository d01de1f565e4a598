// Every size of the case, in millimetres. docs/case.md says where each comes from.
//
// Seen from above with the hinge at the back, x runs right and y back from the middle of
// the tin, and z up from its floor. Keep to numbers and lists of numbers here: the paper
// template reads this file too.

/* [The tin: measure yours] */
tin = [93, 58, 20];        // inside: at the narrowest, and from the floor to the shut lid
tin_radius = 12;           // of the inside corners
lid_skirt = 7;             // how far the shut lid comes down the outside
lid_angle = 180;           // how far the lid opens; 180 is flat
steel = 0.3;

/* [Printing] */
slack = 0.4;               // between the tray and the tin, and around parts in holes
wall = 1.2;                // the tray's sides and floor
plate = 1.6;               // the faceplate's thickness
lid_gap = 1;               // left free under the shut lid
proud = 1.2;               // how far the caps and the switch stand above the faceplate
cap = 10;                  // a button cap's diameter
cap_play = 0.3;            // so that a faceplate screwed down tight presses no button

/* [Parts] */
pcb = 1.6;
feather = [22.86, 50.8];
feather_sockets = 5.5;     // the battery socket, the tallest thing on it
usb_plug = [12.4, 6.5];    // the moulding around a USB-C plug
charge_led = [6.03, 1.78]; // right of the Feather's middle, and back from its USB end
screen = [59.06, 35.56];
screen_glass = [48, 34.6, 2.4];
screen_picture = [40.8, 30.6];
screen_shift = 2.16;       // from the board's middle to the picture's, away from the pins
screen_back = 2.2;         // the card holder and solder behind it
battery = [29, 36, 4.75];
battery_room = 1;          // kept free beside and above the cell, which swells with age
button = [12, 12, 4.3];    // to the top of the plunger
pixel = [9.1, 9.1, 1];     // its board
led = [5, 5, 1.6];
piezo = [12.2, 6.5];       // diameter, height
switch = [4, 11.6, 5.4];
switch_knob = 2;           // its height

/* [Layout] */
screen_pins = -1;          // -1 puts the screen's pins on the left, 1 on the right
button_at = [38.2, 13.5];  // these three are mirrored into each corner
pixel_at = [25, 22.6];
screw_at = [34.5, 24];
switch_at = [-38.2, 0];
piezo_at = [38.2, 0];
battery_at = [-15.5, 5];
usb_at = [18.5, 5.6];      // x and z of the socket's middle, in the front wall
charge_window = 3.5;       // how far the USB hole runs on to the right, to show the charge light
