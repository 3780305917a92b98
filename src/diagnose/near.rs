//! Finds the name that a misspelt one probably meant.

/// The closest of `names`, if it is a few slips away or the same but for a short prefix or suffix.
pub fn nearest<'n>(wanted: &str, names: impl IntoIterator<Item = &'n str>) -> Option<&'n str> {
    let lower = wanted.to_lowercase();
    let distance = |name: &str| {
        let name = name.to_lowercase();
        let (short, long) = if name.len() < lower.len() { (&name, &lower) } else { (&lower, &name) };
        let slips = strsim::damerau_levenshtein(short, long);
        let is_part = short.len() >= 4 && long.contains(short.as_str()) && slips <= short.len();
        (slips <= (long.len() / 5).clamp(1, 3) || is_part).then_some(slips)
    };
    let others = names.into_iter().filter(|name| *name != wanted && name.len() < 256 && wanted.len() < 256);
    others.filter_map(|name| Some((distance(name)?, name))).min().map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::nearest;

    #[test]
    fn offers_slips_and_not_strangers() {
        assert_eq!(nearest("clientSecret", ["client_id", "client_secret"]), Some("client_secret"));
        assert_eq!(nearest("postgresql", ["postgres", "redis"]), Some("postgres"));
        assert_eq!(nearest("assistant", ["cart", "frontend"]), None);
    }
}
