//! Makes small inputs as large as a validator allows.
//!
//! 1. Of a file of cases, keep the largest case.
//! 2. Guess which number counts which lines, and keep the guesses that stay legal when they grow a little.
//! 3. For each way to grow, find the limit of each count, and then of all together.
//!
//! | File | Has |
//! |---|---|
//! | `cells` | The ways to make a block of cells larger |
//! | `shape` | An input with the parts that can grow |
//! | `limit` | The largest number that a validator allows |

mod cells;
mod limit;
mod shape;
#[cfg(test)]
mod tests;

use self::cells::{Style, Way};
use self::limit::{largest, UNLIMITED};
use self::shape::{Part, Shape, Sizes};
use crate::document::{Count, Document};
use crate::format::{Caution, Format};
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// An original of about this many bytes is large enough to show its format, and its marks.
const BEST_BYTES: usize = 300;
const MOST_ORIGINAL_BYTES: usize = 1 << 20;
const ORIGINALS_TRIED: usize = 4;
/// An input that is this many times smaller than another is not worth a run.
const STOPPED_EARLY: usize = 10;
const MOST_RAISED_NUMBERS: usize = 8;
/// If a validator refuses a symbol's copies, symbols with more copies are taken for marks.
const MOST_MARKS: [usize; 2] = [2, 16];

/// Each way, with its name and its description.
const WAYS: [(Way, &str, &str); 6] = [
    (Way::Stretch, "stretched", "stretching each cell to a block"),
    (Way::Repeat, "repeated", "repeating its pattern"),
    (Way::Fill(0), "filled", "filling it with its commonest cell"),
    (Way::Count, "counted", "counting up from 1"),
    (Way::Fill(1), "filled-2", "filling it with its second commonest cell"),
    (Way::Pad, "padded", "putting floor around it"),
];

/// Tells whether an input is legal. An error ends the growing.
pub type IsLegal<'a> = &'a mut dyn FnMut(&[u8]) -> Result<bool>;

pub struct Grown {
    pub name: String,
    pub how: String,
    /// The index of the input that it was grown from.
    pub original: usize,
    pub input: Vec<u8>,
    /// Its lines with the counts and the other numbers, such as `500 500 / 1000 1 1`.
    pub sizes: String,
}

/// Grows one of the legal `originals` in several ways, and hands each result to `take`.
pub fn grow(
    originals: &[&[u8]],
    is_legal: IsLegal,
    take: &mut dyn FnMut(Grown) -> Result<()>,
) -> Result<()> {
    let Some((original, shape)) = best_shape(originals, is_legal)? else { return Ok(()) };
    let hasher = RandomState::new();
    let mut seen = HashSet::from([hasher.hash_one(shape.document.to_bytes())]);
    let mut grower = Grower { shape, is_legal, hints: Sizes::new() };
    let mut most_bytes = originals.iter().map(|text| text.len()).max().unwrap_or(0);
    for (way, raised, name, how) in grower.plans() {
        let Some((input, sizes)) = grower.at_the_limits(way, &raised)? else { continue };
        // Padding keeps shapes that the other ways break, but it tests the least.
        if way == Way::Pad && input.len() <= most_bytes {
            continue;
        }
        most_bytes = most_bytes.max(input.len());
        // A way that the validator has stopped early tests nothing.
        let is_large = grower.shape.parts.is_empty() || STOPPED_EARLY * input.len() > most_bytes;
        if is_large && seen.insert(hasher.hash_one(&input)) {
            take(Grown { name, how, original, input, sizes: grower.shape.describe(&sizes) })?;
        }
    }
    Ok(())
}

/// Of a few originals, the one with the most counts that can grow.
fn best_shape(originals: &[&[u8]], is_legal: IsLegal) -> Result<Option<(usize, Shape)>> {
    let unsuitability = |(_, text): &(usize, &&[u8])| {
        100 * text.len().max(BEST_BYTES) / text.len().clamp(1, BEST_BYTES)
    };
    let small = originals.iter().enumerate().filter(|(_, text)| text.len() <= MOST_ORIGINAL_BYTES);
    let mut best: Option<(usize, Shape)> = None;
    for (index, text) in small.sorted_by_key(unsuitability).take(ORIGINALS_TRIED) {
        let document = with_one_case(Document::parse(text), is_legal)?;
        let mut grower =
            Grower { shape: Shape { document, parts: Vec::new() }, is_legal, hints: Sizes::new() };
        grower.find_parts()?;
        let shape = grower.shape;
        let in_parts: usize = shape.parts.iter().map(|part| part.lines.len()).sum();
        // A number that is 1 may count something that this original is too small to show.
        let hides_nothing = shape.header_numbers().iter().all(|count| {
            count.value != 1 || count.line == 0 && shape.document.case_count().is_some()
        });
        if in_parts > 0 && in_parts + 2 >= shape.document.lines.len() && hides_nothing {
            return Ok(Some((index, shape)));
        }
        if best.as_ref().is_none_or(|(_, best)| shape.counts().len() > best.counts().len()) {
            best = Some((index, shape));
        }
    }
    Ok(best)
}

/// `document` with only its largest case, if it has several.
fn with_one_case(document: Document, is_legal: IsLegal) -> Result<Document> {
    for cases in Format::guess(&document, Caution::TryAnything).cases {
        let bytes = |case: &(usize, usize)| {
            document.lines[case.0..case.1].iter().flatten().map(Vec::len).sum::<usize>()
        };
        let Some((start, end)) = cases.starts.iter().copied().tuple_windows().max_by_key(bytes)
        else {
            continue;
        };
        let mut one = document.clone();
        one.lines.drain(end..cases.starts[cases.starts.len() - 1]);
        one.lines.drain(cases.starts[0]..start);
        cases.count.into_iter().for_each(|count| one.set(count.line, count.token, 1));
        // A case of one line is rather an item of a list, and a list can grow.
        if end - start > 1 && is_legal(&one.to_bytes())? {
            return Ok(one);
        }
    }
    Ok(document)
}

struct Grower<'a> {
    shape: Shape,
    is_legal: IsLegal<'a>,
    /// The limits that were found last. Another way probably has the same.
    hints: Sizes,
}

impl Grower<'_> {
    /// For each count, keeps the first guess that the validator still accepts when the count is larger.
    fn find_parts(&mut self) -> Result<()> {
        let guesses = Part::guess(&self.shape.document);
        for count in guesses.iter().flat_map(Part::counts).unique().collect_vec() {
            let known = self.shape.parts.clone();
            if self.shape.counts().contains(&count) {
                continue;
            }
            let is_new = |part: &&Part| {
                part.counts().contains(&count)
                    && !known.iter().any(|other| other.clashes_with(part))
            };
            let candidates = guesses.iter().filter(is_new).cloned().collect_vec();
            // One count may announce several parts, such as two lists.
            let with_later_ones = |first: usize| {
                let mut parts: Vec<Part> = Vec::new();
                for part in &candidates[first..] {
                    if !parts.iter().any(|other| other.clashes_with(part)) {
                        parts.push(part.clone());
                    }
                }
                parts
            };
            let choices = (0..candidates.len())
                .flat_map(|first| [with_later_ones(first), vec![candidates[first].clone()]]);
            for parts in choices.dedup() {
                let counts = parts.iter().flat_map(Part::counts).unique().collect_vec();
                self.shape.parts.extend(parts);
                if counts
                    .into_iter()
                    .map(|part| self.can_grow(part))
                    .process_results(|mut each| each.all(|can| can))?
                {
                    break;
                }
                self.shape.parts.truncate(known.len());
            }
        }
        Ok(())
    }

    fn can_grow(&mut self, count: Count) -> Result<bool> {
        for way in [Way::Fill(0), Way::Count, Way::Pad] {
            let style = Style { way, most_marks: MOST_MARKS[0] };
            for more in [1, 2] {
                if self.allows(&Sizes::from([(count, count.value as u64 + more)]), style)? {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Each is a way, the other numbers to raise, a name and a description.
    fn plans(&self) -> Vec<(Way, Vec<Count>, String, String)> {
        let numbers =
            self.shape.other_numbers().into_iter().take(MOST_RAISED_NUMBERS).collect_vec();
        if self.shape.parts.is_empty() {
            // With all at their limits, a start may meet its goal. So each end is also raised alone.
            let ends = [numbers.first(), numbers.last()].map(|end| Vec::from_iter(end.copied()));
            let choices =
                [numbers].into_iter().chain(ends).zip(["numbers", "first-number", "last-number"]);
            let plan = |(raised, name): (Vec<Count>, &str)| {
                (
                    Way::Repeat,
                    raised,
                    name.into(),
                    format!("raising its {}", name.replace('-', " ")),
                )
            };
            return choices.map(plan).collect();
        }
        let has_grid = self.shape.parts.iter().any(Part::is_grid);
        let mut plans = Vec::new();
        for (way, name, how) in WAYS {
            let suits = match way {
                Way::Fill(1) | Way::Pad => has_grid,
                // The edges of a path need the count of nodes raised.
                Way::Count => numbers.is_empty(),
                _ => true,
            };
            if suits {
                plans.push((way, Vec::new(), name.into(), how.into()));
            }
            if matches!(way, Way::Repeat | Way::Count) && !numbers.is_empty() {
                plans.push((
                    way,
                    numbers.clone(),
                    format!("{name}-raised"),
                    format!("{how}, and raising its other numbers"),
                ));
            }
        }
        plans
    }

    /// The largest legal input of one plan, if the plan can grow at all.
    fn at_the_limits(&mut self, way: Way, raised: &[Count]) -> Result<Option<(Vec<u8>, Sizes)>> {
        let counts = self.shape.counts();
        let mut best: Option<(Vec<u8>, Sizes)> = None;
        for most_marks in MOST_MARKS {
            let style = Style { way, most_marks };
            let mut sizes: Sizes =
                counts.iter().chain(raised).map(|&count| (count, count.value as u64)).collect();
            if !self.allows(&sizes, style)? {
                continue;
            }
            let small = sizes.clone();
            // A number may limit a count, as nodes do edges. A count may limit a number too.
            self.raise_each(raised, &mut sizes, style)?;
            self.raise_together(&counts, &mut sizes, style)?;
            self.raise_each(&[&counts, raised].concat(), &mut sizes, style)?;
            let is_stopped_early = counts.iter().any(|count| {
                sizes[count] < self.hints.get(count).copied().unwrap_or(4 * small[count])
            });
            let input = self.shape.write(&sizes, style).filter(|_| sizes != small);
            best = best
                .into_iter()
                .chain(input.map(|input| (input, sizes.clone())))
                .max_by_key(|(input, _)| input.len());
            for (count, size) in sizes {
                let hint = self.hints.entry(count).or_insert(size);
                *hint = size.max(*hint);
            }
            if !is_stopped_early {
                break;
            }
        }
        Ok(best)
    }

    fn raise_each(&mut self, counts: &[Count], sizes: &mut Sizes, style: Style) -> Result<()> {
        for &count in counts {
            let size = self.limit_of(count, sizes, style)?;
            if size < UNLIMITED {
                sizes.insert(count, size);
            }
        }
        Ok(())
    }

    /// Finds each count's limit while the others are small, which is quick. If the limits do not go
    /// together, as when a grid's area has one too, the counts rise side by side.
    fn raise_together(&mut self, counts: &[Count], sizes: &mut Sizes, style: Style) -> Result<()> {
        let small = sizes.clone();
        sizes.extend(counts.iter().filter_map(|count| Some((*count, *self.hints.get(count)?))));
        if *sizes != small && self.allows(sizes, style)? {
            return Ok(());
        }
        let limits: Vec<u64> =
            counts.iter().map(|&count| self.limit_of(count, &small, style)).try_collect()?;
        let up_to = |most: u64| {
            let mut sizes = small.clone();
            sizes.extend(
                counts
                    .iter()
                    .zip(&limits)
                    .map(|(&count, &limit)| (count, most.clamp(small[&count], limit))),
            );
            sizes
        };
        let highest = limits.iter().copied().max().unwrap_or(0);
        let is_enough = counts.len() < 2 || self.allows(&up_to(highest), style)?;
        let mut allows = |most: u64| Ok(most < highest && self.allows(&up_to(most), style)?);
        *sizes = up_to(if is_enough { highest } else { largest(1, &[], &mut allows)? });
        Ok(())
    }

    fn limit_of(&mut self, count: Count, sizes: &Sizes, style: Style) -> Result<u64> {
        let hints = self
            .hints
            .get(&count)
            .into_iter()
            .chain(sizes.values())
            .copied()
            .unique()
            .collect_vec();
        largest(sizes[&count], &hints, &mut |size| {
            let mut sizes = sizes.clone();
            sizes.insert(count, size);
            self.allows(&sizes, style)
        })
    }

    fn allows(&mut self, sizes: &Sizes, style: Style) -> Result<bool> {
        self.shape.write(sizes, style).map_or(Ok(false), |input| (self.is_legal)(&input))
    }
}
