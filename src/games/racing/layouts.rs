//! Tracks drawn from a seed.

use super::Track;
use super::rules::{FIELD, LAPS};
use crate::math::{Random, Vec2};

/// CodinGame's layouts, each in racing order.
const CLASSICS: [&[[i32; 2]]; 13] = [
    &[[12460, 1350], [10540, 5980], [3580, 5180], [13580, 7600]],
    &[[3600, 5280], [13840, 5080], [10680, 2280], [8700, 7460], [7200, 2160]],
    &[[4560, 2180], [7350, 4940], [3320, 7230], [14580, 7700], [10560, 5060], [13100, 2320]],
    &[[5010, 5260], [11480, 6080], [9100, 1840]],
    &[[14660, 1410], [3450, 7220], [9420, 7240], [5970, 4240]],
    &[[3640, 4420], [8000, 7900], [13300, 5540], [9560, 1400]],
    &[[4100, 7420], [13500, 2340], [12940, 7220], [5640, 2580]],
    &[[14520, 7780], [6320, 4290], [7800, 860], [7660, 5970], [3140, 7540], [9520, 4380]],
    &[[10040, 5970], [13920, 1940], [8020, 3260], [2670, 7020]],
    &[[7500, 6940], [6000, 5360], [11300, 2820]],
    &[[4060, 4660], [13040, 1900], [6560, 7840], [7480, 1360], [12700, 7100]],
    &[[3020, 5190], [6280, 7760], [14100, 7760], [13880, 1220], [10240, 4920], [6100, 2200]],
    &[[10323, 3366], [11203, 5425], [7259, 6656], [5425, 2838]],
];

/// How far each coordinate of a classic layout may move.
const JITTER: i32 = 30;

#[rustfmt::skip]
pub(super) const KINDS: &[&str] = &[
    "classic", "random", "classic-1", "classic-2", "classic-3", "classic-4", "classic-5", "classic-6", "classic-7",
    "classic-8", "classic-9", "classic-10", "classic-11", "classic-12", "classic-13",
];

/// Draws a track of the kind at that index of [`KINDS`].
pub(super) fn generate(kind: usize, seed: i64) -> Track {
    let mut random = Random::new(seed);
    let checkpoints = match kind {
        0 => vary(CLASSICS[random.below(CLASSICS.len())], &mut random),
        1 => scatter(&mut random),
        numbered => vary(CLASSICS[numbered - 2], &mut random),
    };
    Track::unchecked(LAPS, checkpoints)
}

/// Starts the cycle anywhere, keeping its direction, and moves each checkpoint a little.
fn vary(layout: &[[i32; 2]], random: &mut Random) -> Vec<Vec2> {
    let cycle = layout.iter().cycle().skip(random.below(layout.len())).take(layout.len());
    cycle.map(|point| point.map(|coordinate| coordinate + random.between(-JITTER, JITTER)).into()).collect()
}

fn scatter(random: &mut Random) -> Vec<Vec2> {
    let count = random.between(3, 12);
    (0..count).map(|_| [FIELD.x, FIELD.y].map(|side| random.between(0, side as i32)).into()).collect()
}
