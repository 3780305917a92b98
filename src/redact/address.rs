//! Stand-ins for IP addresses. Addresses that share a prefix get stand-ins that share one as long, so subnets still hold.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

/// Ranges whose meaning matters, as their leading bits and length. No address moves into or out of one.
const V4_RANGES: [(u128, u32); 8] =
    [(10, 8), (0xac1, 12), (0xc0a8, 16), (0x191, 10), (0, 8), (127, 8), (0xa9fe, 16), (0b111, 3)];
const V6_RANGES: [(u128, u32); 4] = [(0b001, 3), (0xfd, 8), (0xfc, 8), (0xfe80, 16)];

/// `None` for an address that is the same everywhere, such as a loopback address or a netmask.
///
/// `flips` gives a secret, stable bit for each prefix. A network's own address keeps zeros after `network_length`.
pub(super) fn stand_in(address: IpAddr, network_length: Option<u32>, flips: impl Fn(&[u8]) -> bool) -> Option<IpAddr> {
    let (bits, width, ranges) = match address {
        IpAddr::V4(v4) if matches!(v4.octets()[0], 0 | 127 | 224..) || v4.is_link_local() => return None,
        IpAddr::V4(v4) => (v4.to_bits().into(), 32, &V4_RANGES[..]),
        IpAddr::V6(v6) if !matches!(v6.segments()[0], 0x2000..0x4000 | 0xfc00..0xff00) => return None,
        IpAddr::V6(v6) => (v6.to_bits(), 128, &V6_RANGES[..]),
    };
    let prefix = |length: u32| bits.checked_shr(width - length).unwrap_or(0);
    let is_network = |length: &u32| *length <= width && bits.trailing_zeros() >= width - length;
    let moved = (0..network_length.filter(is_network).unwrap_or(width)).fold(bits, |moved, length| {
        let leads_to_range =
            ranges.iter().any(|&(range, size)| length < size && range >> (size - length) == prefix(length));
        let is_flipped =
            !leads_to_range && flips(&[&prefix(length).to_be_bytes()[..], &[width as u8, length as u8]].concat());
        moved ^ (u128::from(is_flipped) << (width - 1 - length))
    });
    Some(if address.is_ipv4() { Ipv4Addr::from_bits(moved as u32).into() } else { Ipv6Addr::from_bits(moved).into() })
}
