// Collections of the solution's own types, which no runtime can have compiled ahead.
use std::collections::{BinaryHeap, HashMap};

#[derive(PartialEq, Eq, Hash)]
struct Group(i32);

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Offer {
    saving: i64,
    place: u16,
}

impl Solution {
    pub fn cheapest_per_group(prices: Vec<i32>) -> Vec<i32> {
        let mut groups: HashMap<Group, BinaryHeap<Offer>> = HashMap::new();
        for (place, &price) in (0..).zip(&prices) {
            groups.entry(Group(price % 3)).or_default().push(Offer { saving: -i64::from(price), place });
        }
        let mut best: Vec<Offer> = groups.into_values().filter_map(|mut offers| offers.pop()).collect();
        best.sort_by_key(|offer| offer.place);
        best.iter().map(|offer| prices[usize::from(offer.place)]).collect()
    }
}
