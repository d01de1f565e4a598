// The bought parts, each as the room that it takes, where they sit in the tin. Needs layout.scad.

module tin_body() difference() {
    translate([0, 0, -steel]) linear_extrude(tin.z + steel - hair)
        offset(delta = steel) rounded(tin, tin_radius);
    translate([0, 0, -hair]) linear_extrude(tin.z + 1) rounded(tin, tin_radius);
    usb_hole();
}

// The hinge is at the back, along the foot of the skirt.
module lid(angle) {
    hinge = [0, tin.y / 2 + 1, tin.z - lid_skirt];
    translate(hinge) rotate([-angle, 0, 0]) translate([0, -hinge.y, 0]) difference() {
        linear_extrude(lid_skirt + steel) offset(delta = 1) rounded(tin, tin_radius);
        translate([0, 0, -1]) linear_extrude(lid_skirt + 1)
            offset(delta = 1 - steel) rounded(tin, tin_radius);
    }
}

module feather_board() {
    top = feather_z + pcb;
    socket_y = feather_front + 10.9;
    color("#22252b") translate([0, 0, feather_z + hair]) linear_extrude(pcb) difference() {
        translate(feather_at) square(feather, center = true);
        feather_holes(-1) circle(d = hole);
    }
    color("#4a4f59") box([feather.x, feather.y - 7, 3], feather_at + [0, 2], top);  // chips, wires
    color("silver") box(usb_socket, [usb_at.x, feather_front + usb_socket.y / 2 - 1], top);
    color("#ff7a00") box([0.8, 1.6, 0.6], charge_led_at, top);
    // The battery socket, with its plug standing 5 mm out from the board.
    color("ivory") box([13, 8, feather_sockets], [usb_at.x - feather.x / 2 + 1.5, socket_y], top + 0.3);
}

module screen_board() {
    color("#1f6fb5") translate([0, 0, screen_z]) linear_extrude(pcb) difference() {
        translate(screen_at) square(screen, center = true);
        screen_holes() circle(d = hole);
    }
    color("#14161a") box(screen_glass, screen_at - [screen_pins * 0.26, 0], screen_z + pcb - hair);
    color("#4a4f59") box([screen.x - 7, screen.y - 2, screen_back + hair],
        screen_at + [screen_pins * 2.5, 0], screen_z - screen_back);
}

module cell(room = 0) color("#7fb2a0") box(battery + room * [2, 2, 1], battery_at, wall + hair);

module buttons() corners(button_at) {
    color("#33363d") box([button.x, button.y, button.z - 0.8], z = button_z + hair);
    color("ivory") disc(7.1, button.z - 1, z = button_z + 1);
    color("silver") for (y = [-1, 1]) box([6, 1, 5], [0, y * (button.y / 2 + 0.2)], button_z - 3.5);
}

module pixels() corners(pixel_at) {
    color("#22252b") box(pixel + [0, 0, 1.5], z = pixel_z - 1.5);  // with wires behind
    color("#4fd8e8") box(led, z = pixel_z + pixel.z - hair);
}

module slide_switch() {
    color("silver") box(switch, switch_at, switch_z + hair);
    color("#22252b") box([2, 4, switch_knob + 1], switch_at, top_z - switch_knob - 1);  // both ways
    color("silver") box([1, 6, 5], switch_at, switch_z - 4);
}

module sounder() {
    color("#22252b") disc(piezo[0], piezo[1], piezo_at, piezo_z + hair);
    color("silver") for (y = [-2.5, 2.5]) box([1, 1, 5], piezo_at + [0, y], piezo_z - 4);
}
