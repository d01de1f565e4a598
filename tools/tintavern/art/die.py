"""A rounded die in three dimensions, and the way it tumbles.

The die's half-width is 1. On the screen x runs right, y down and z towards the viewer.
A *pose* is the rotation from the die's own axes to those.
"""

import math
from dataclasses import dataclass

import numpy as np
from PIL.Image import Image

from tintavern.art import pixelart
from tintavern.art.canvas import blur, finish, shade
from tintavern.art.palette import BLACK, BONE, Colour, Material
from tintavern.art.paths import Array

#: The pips on the faces across the x, y and z axes. Two opposite faces are never seen together,
#: so they may as well be alike, and then half a turn is a whole loop of the flipbook.
Faces = tuple[int, int, int]

PIPS = {
    0: [],
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(-1, -1), (1, -1), (-1, 1), (1, 1)],
    5: [(-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)],
    6: [(x, y) for x in (-1, 1) for y in (-1, 0, 1)],
}
_ROUNDING = 0.3
_REACH = (1 - _ROUNDING) * math.sqrt(3) + _ROUNDING  # From the centre to a corner.
_FINE = 3
_CANDLE = np.array([-0.42, -0.62, 0.66])
_GLINT = np.array([-0.3, -0.45, 0.84])
_PIP: Material = ((6, 2, 2), (26, 12, 10), (96, 62, 44))


@dataclass
class Surface:
    """What each sample of a picture sees of the die."""

    hit: pixelart.Bits
    point: Array  # In the die's own axes.
    normal: Array  # In the screen's.

    @property
    def axis(self) -> Array:
        return np.asarray(abs(self.point).argmax(axis=-1))

    def from_pip(self, faces: Faces, spread: float) -> Array:
        """The step from the nearest pip's centre to each point, in the die's axes."""
        nearest = np.full(self.point.shape, 9.0)
        for axis, count in enumerate(faces):
            here = self.hit & (self.axis == axis)
            points = self.point[here] * (np.arange(3) != axis)
            if count and len(points):
                steps = points - np.insert(np.array(PIPS[count]) * spread, axis, 0, 1)[:, None]
                nearest[here] = steps[_length(steps).argmin(axis=0), np.arange(len(points))]
        return nearest


def turn(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """A rotation in degrees about x, then y, then z."""
    pose = np.eye(3)
    for axis, degrees in enumerate((x, y, z)):
        skew = np.cross(np.eye(3), np.eye(3)[axis])
        angle = math.radians(degrees)
        pose = (np.eye(3) + math.sin(angle) * skew + (1 - math.cos(angle)) * skew @ skew) @ pose
    return pose


def tumbling(phase: float, degrees: float = 180, wobble: float = 1) -> Array:
    """The pose at `phase`, 0 to 1, of a loop: a roll about an axle that itself swings round."""
    swing = 2 * math.pi * phase
    axle = turn(y=-26 - 14 * wobble * math.cos(swing), z=24 + 16 * wobble * math.sin(swing))
    return axle @ turn(x=-40 - degrees * phase)


def landing(left: float) -> Array:
    """The pose with `left`, 1 down to 0, of the way from the loop's start to lying face on."""
    return turn(x=50 * left, y=-40 * left, z=24 * left)


def tumbling_radius(size: int) -> float:
    """The half-width in pixels of the largest die that stays in its cell in every pose."""
    return (size / 2 - 0.2) / _REACH


def fitting_radius(pose: Array, size: int, most: float) -> float:
    """The same for a single pose, up to `most`."""
    reach = (1 - _ROUNDING) * abs(pose[:2]).sum(axis=1).max() + _ROUNDING
    return float(min(most, (size / 2 - 0.2) / reach))


def look(pose: Array, size: int, radius: float, fine: int = _FINE) -> Surface:
    """March a ray from each sample to the die."""
    y, x = (np.mgrid[: size * fine, : size * fine] + 0.5 - size * fine / 2) / (radius * fine)
    point = (x[..., None] * pose[0] + y[..., None] * pose[1] + _REACH * pose[2]).astype(np.float32)
    rays = point.reshape(-1, 3)
    flying = np.arange(len(rays))
    for _ in range(40):
        gap = _length(_beyond_core(rays[flying])) - _ROUNDING
        rays[flying] -= gap[:, None] * pose[2]
        flying = flying[(gap > 0.002) & (gap < _REACH)]
    outward = _beyond_core(point)
    distance = _length(outward)
    normal = np.einsum("ij,...j", pose, outward / distance[..., None])
    return Surface(distance < _ROUNDING + 0.01, point, normal)


def painted(
    pose: Array,
    faces: Faces,
    size: int,
    radius: float,
    stuff: Material = BONE,
    rim: Material | None = None,
    ground: Colour = BLACK,
    halo: Colour | None = None,
) -> Image:
    """The die on its ground, with its shadow there, or glowing if it has a halo."""
    surface = look(pose, size, radius)
    y, x = np.mgrid[-1 : 1 : size * _FINE * 1j, -1 : 1 : size * _FINE * 1j]
    lit = (surface.normal * _CANDLE).sum(axis=-1)
    glint = np.maximum(0, (surface.normal * _GLINT).sum(axis=-1)) ** 30
    light = 0.3 + 0.56 * lit + 0.2 * glint - 0.05 * x - 0.08 * y
    # A pip is a hollow, so it is the wall away from the candle that catches the light.
    step = surface.from_pip(faces, 0.47)
    pip = np.choose(surface.axis.astype(int), [0.27 if n == 1 else 0.185 for n in faces])
    wall = -(np.einsum("ij,...j", pose, step) * _CANDLE).sum(axis=-1) / pip
    light += 0.3 * wall * (_length(step) < pip + 0.045)
    rgb = np.where((_length(step) < pip)[..., None], shade(_PIP, 0.3 + wall), shade(stuff, light))
    if rim:
        on_edge = np.sort(abs(surface.point))[..., 1] > 0.74
        rgb[on_edge] = shade(rim, light + 0.1)[on_edge]
    solid = surface.hit.astype(float)
    drop = max(1, round(radius * _FINE / 9))
    if halo:
        around = np.minimum(1, 2.6 * blur(solid, radius * _FINE / 3.2))
    else:
        around = 0.55 * blur(np.pad(solid, (drop, 0))[:-drop, :-drop], 1.5 * drop)
    around *= np.clip((1 - np.maximum(abs(x), abs(y))) * size / 3 - 0.3, 0, 1)  # a clean edge
    under = ground + around[..., None] * (np.asarray(halo or BLACK) - ground)
    return finish(np.where(surface.hit[..., None], rgb, under), _FINE)


def line_work(
    pose: Array, faces: Faces, size: int, radius: float, hollow: bool = False
) -> pixelart.Bits:
    """White faces parted by black edges, or if `hollow` only the edges, in white."""
    surface = look(pose, size, radius, fine=1)
    axis = surface.axis.astype(int)
    # A face seen nearly edge-on is too thin for a line or a pip: either would only be noise.
    facing = np.choose(axis, np.moveaxis(np.sign(surface.point) * pose[2], -1, 0))
    core = surface.hit & ~pixelart.outline(surface.hit)
    edges = np.zeros_like(core)
    for way in (0, 1):
        seam = (axis != np.roll(axis, 1, way)) & np.roll(surface.hit, 1, way)
        edges |= core & seam & (np.minimum(facing, np.roll(facing, 1, way)) > 0.15)
    if hollow:
        return surface.hit & ~core | edges
    pips = (_length(surface.from_pip(faces, 0.48)) < 0.2) & (facing > 0.34) & core
    return np.asarray(surface.hit & ~(edges | pips))


def _beyond_core(points: Array) -> Array:
    return points - np.clip(points, _ROUNDING - 1, 1 - _ROUNDING)


def _length(vectors: Array) -> Array:
    return np.asarray(np.sqrt(np.einsum("...i,...i", vectors, vectors)))
