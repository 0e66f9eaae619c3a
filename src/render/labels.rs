//! Finding room for text. Boxes are a middle and a half size, in pixels.

use super::Camera;
use crate::math::Vec2;

/// The text placed so far in one picture.
pub(super) struct Labels {
    camera: Camera,
    /// Text centred on its point. It is part of the scenery, which other text may pass over.
    centred: Vec<(Vec2, Vec2)>,
    beside: Vec<(Vec2, Vec2)>,
}

impl Labels {
    pub fn new(camera: Camera) -> Self {
        Self { camera, centred: Vec::new(), beside: Vec::new() }
    }

    /// The middle for text about a pixel, whole within the picture. Nothing if that pixel is not, or there is no room.
    pub fn place(&mut self, at: Vec2, side: Vec2, half: Vec2) -> Option<Vec2> {
        let camera = self.camera;
        if !camera.shows(at) {
            return None;
        }
        let wanted = camera.keep_inside(at + Vec2::new(side.x * half.x, side.y * half.y), half);
        if side == Vec2::ZERO {
            return obstacle(&self.centred, wanted, half).is_none().then(|| {
                self.centred.push((wanted, half));
                wanted
            });
        }
        let outward = side.y.signum();
        let mut places = [outward, -outward].into_iter().map(|direction| slide(&self.beside, wanted, half, direction));
        let middle = places.find(|middle| camera.keep_inside(*middle, half) == *middle)?;
        self.beside.push((middle, half));
        Some(middle)
    }
}

fn obstacle(boxes: &[(Vec2, Vec2)], middle: Vec2, half: Vec2) -> Option<(Vec2, Vec2)> {
    boxes.iter().copied().find(|&(other, other_half)| {
        let (gap, reach) = (other - middle, half + other_half);
        gap.x.abs() < reach.x && gap.y.abs() < reach.y
    })
}

/// Moves a box down, or up if `direction` is -1, until it is clear of the others.
fn slide(boxes: &[(Vec2, Vec2)], mut middle: Vec2, half: Vec2, direction: f64) -> Vec2 {
    /// Outweighs rounding, so that no box is met twice.
    const CLEARANCE: f64 = 0.5;
    while let Some((other, other_half)) = obstacle(boxes, middle, half) {
        middle.y = other.y + direction * (other_half.y + half.y + CLEARANCE);
    }
    middle
}
