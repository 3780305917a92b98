//! The geometry of a causal chain. A template turns it into SVG.

use crate::report::narrate::shorten;
use crate::report::view::{FindingView, LinkView};
use crate::report::wording::Words;
use serde::Serialize;

const BOX_WIDTH: usize = 190;
const PADDING: usize = 10;
const LINE_HEIGHT: usize = 17;
/// Room for an arrow, and between siblings.
const ARROW_GAP: usize = 30;
const SIBLING_GAP: usize = 12;
/// Boxes that fit across the page, and down a screen.
const ACROSS: usize = 4;
const DOWN: usize = 7;
/// Characters that fit a box, a wide one counting as two.
const COLUMNS: usize = 24;

#[derive(Serialize)]
pub struct Diagram {
    width: usize,
    height: usize,
    cards: Vec<Card>,
    /// SVG path data, with the arrowheads.
    arrows: String,
    /// Every link has a box.
    complete: bool,
}

#[derive(Serialize)]
struct Card {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
    tooltip: String,
    lines: Vec<Line>,
}

#[derive(Serialize)]
struct Line {
    y: usize,
    class: &'static str,
    text: String,
}

/// A box's place in the tree. Lanes run from the cause to its symptoms.
struct Place {
    parent: Option<usize>,
    depth: usize,
    lane: usize,
    tooltip: String,
    lines: Vec<(&'static str, String)>,
}

pub fn draw(finding: &FindingView, words: &Words) -> Option<Diagram> {
    let across = finding.links.iter().map(|link| link.depth).max()? < ACROSS;
    let places = if across { place(finding, words, ACROSS, DOWN) } else { place(finding, words, DOWN, ACROSS) };
    let height = places.iter().map(|place| place.lines.len()).max()? * LINE_HEIGHT + 2 * PADDING - 4;
    let corner = |place: &Place| match across {
        true => (1 + place.depth * (BOX_WIDTH + ARROW_GAP), 1 + place.lane * (height + SIBLING_GAP)),
        false => (1 + place.lane * (BOX_WIDTH + SIBLING_GAP), 1 + place.depth * (height + ARROW_GAP)),
    };
    let arrow = |place: &Place| {
        let ((from_x, from_y), (to_x, to_y)) = (corner(&places[place.parent?]), corner(place));
        let (half_gap, half_width, half_height) = (ARROW_GAP / 2 - 2, BOX_WIDTH / 2, height / 2);
        let (right, middle, bottom, centre) =
            (from_x + BOX_WIDTH, from_y + half_height, from_y + height, from_x + half_width);
        Some(match across {
            true => format!("M{right} {middle}h{half_gap}V{}H{}m-5 -4l5 4l-5 4", to_y + half_height, to_x - 2),
            false => format!("M{centre} {bottom}v{half_gap}H{}V{}m-4 -5l4 5l4 -5", to_x + half_width, to_y - 2),
        })
    };
    let card = |place: &Place| {
        let (x, y) = corner(place);
        let first = (height - place.lines.len() * LINE_HEIGHT) / 2 + LINE_HEIGHT - 4;
        let lines = place.lines.iter().cloned().zip((first..).step_by(LINE_HEIGHT));
        let lines = lines.map(|((class, text), y)| Line { y, class, text }).collect();
        Card { x, y, width: BOX_WIDTH, height, tooltip: place.tooltip.clone(), lines }
    };
    let cards: Vec<_> = places.iter().map(card).collect();
    Some(Diagram {
        width: cards.iter().map(|card| card.x).max()? + BOX_WIDTH + 1,
        height: cards.iter().map(|card| card.y).max()? + height + 1,
        arrows: places.iter().filter_map(arrow).collect(),
        complete: cards.len() > finding.links.len(),
        cards,
    })
}

fn place(finding: &FindingView, words: &Words, depths: usize, lanes: usize) -> Vec<Place> {
    let name = finding
        .object
        .iter()
        .filter(|object| !object.name.is_empty())
        .map(|object| ("name", shorten(&object.name, COLUMNS)));
    let lines = [("kind", words.word("Root cause"))].into_iter().chain(wrapped(&finding.name)).chain(name).collect();
    let mut places = vec![Place { parent: None, depth: 0, lane: 0, tooltip: finding.title.clone(), lines }];
    let mut place_of_link = Vec::new();
    let mut free_lane = vec![0; depths + 1];
    for (index, link) in finding.links.iter().enumerate() {
        let parent = link.parent.map_or(Some(0), |parent| place_of_link[parent]);
        // A box with children starts past those of its siblings, so that no two arrows share a stretch.
        let has_children = finding.links.get(index + 1).is_some_and(|next| next.parent == Some(index));
        let needed = free_lane.iter().skip(link.depth).take(1 + usize::from(has_children)).copied();
        let lane = needed.chain(parent.map(|parent| places[parent].lane)).max().unwrap_or(0);
        let fits = parent.is_some() && link.depth < depths && lane < lanes;
        place_of_link.push(fits.then_some(places.len()));
        if fits {
            free_lane[link.depth] = lane + 1;
            places.push(Place {
                parent,
                depth: link.depth,
                lane,
                tooltip: link.symptom.text.clone(),
                lines: lines_of(link),
            });
        }
    }
    places
}

fn lines_of(link: &LinkView) -> Vec<(&'static str, String)> {
    let symptom = &link.symptom;
    let name =
        symptom.objects.first().filter(|object| !object.name.is_empty()).map(|first| match symptom.objects.len() {
            1 => shorten(&first.name, COLUMNS),
            count => format!("{} +{}", shorten(&first.name, COLUMNS - 2 - count.to_string().len()), count - 1),
        });
    let status = (!symptom.status.is_empty()).then(|| ("status", shorten(&symptom.status, COLUMNS + 2)));
    let heading = [("kind", shorten(&symptom.subject, COLUMNS + 4))].into_iter().chain(name.map(|name| ("name", name)));
    heading.chain(wrapped(&symptom.predicate)).chain(status).collect()
}

fn wrapped(text: &str) -> impl Iterator<Item = (&'static str, String)> {
    super::screen::wrap(text, COLUMNS).into_iter().take(4).map(|line| ("what", line))
}
