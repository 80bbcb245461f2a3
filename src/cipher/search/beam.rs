//! Builds keys part by part, and keeps only the most promising beginnings.

/// The cheapest keys of `length` parts, in order, with their costs.
///
/// `extend` is given a beginning, and lists each part that may come next with its cost.
pub fn beam<Part: Copy + Ord>(
    length: usize,
    width: usize,
    mut extend: impl FnMut(&[Part], &mut Vec<(Part, u32)>),
) -> Vec<(u32, Vec<Part>)> {
    let mut kept: Vec<(u32, Vec<Part>)> = vec![(0, Vec::new())];
    let mut parts = Vec::new();
    for _ in 0..length {
        // A cost, the beginning's place among those kept, and the part that extends it.
        let mut extended = Vec::new();
        for (place, (cost, beginning)) in kept.iter().enumerate() {
            extend(beginning, &mut parts);
            extended.extend(parts.drain(..).map(|(part, more)| (cost + more, place, part)));
        }
        if extended.len() > width {
            extended.select_nth_unstable(width);
            extended.truncate(width);
        }
        // Sorted, so that ties do not depend on how the selection is implemented.
        extended.sort_unstable();
        let joined = |(cost, place, part): (u32, usize, Part)| {
            (cost, [&kept[place].1[..], &[part]].concat())
        };
        kept = extended.into_iter().map(joined).collect();
    }
    kept
}
