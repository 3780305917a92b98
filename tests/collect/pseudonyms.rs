//! `inquest redact --pseudonymize`.

use crate::support::{Scratch, assert_holds, succeeds};
use inquest::redact::{Identities, Mapping, Pseudonyms};
use std::net::Ipv4Addr;

const NODE: &str = "apiVersion: v1\nkind: Node\nmetadata:\n  name: rack7\n  uid: u\nstatus:\n  addresses:\n  \
                    - address: 10.20.30.40\n    type: InternalIP\n";

fn pseudonyms() -> Pseudonyms {
    let owned = |words: &[&str]| words.iter().map(|word| word.to_string()).collect();
    let identities = Identities {
        hosts: owned(&["worker-1", "db7.plant.acme", "master"]),
        lookalikes: owned(&["celery-worker-1"]),
        terms: owned(&["Big Bank"]),
    };
    Pseudonyms::new(&identities, serde_json::from_str::<Mapping>(r#"{"key": "k", "originals": {}}"#).unwrap()).unwrap()
}

#[test]
fn names_and_addresses_get_stand_ins() {
    let text = "kube-apiserver-worker-1 on worker-1, not worker-10 or celery-worker-1\n\
                db7 is db7.plant.acme; pull registry.bank.com:5000/app from BANK.com.\n\
                dial 10.1.2.3:443 in 10.1.0.0/16, 8.8.8.8, [2001:db8::1]:80, fd00::5: refused, ip-10-1-2-3\n\
                big bank, BIG\n  BANK\n";
    insta::assert_snapshot!(pseudonyms().replace(text));
}

#[test]
fn what_is_the_same_on_every_cluster_stays() {
    let text = "node-role.kubernetes.io/master ebs.csi.aws.com docker.io/library/nginx:1.27.3 db.shop.svc.cluster.local \
                127.0.0.1 0.0.0.0/0 255.255.255.0 ::1 169.254.169.254 2026-01-02T03:04:05Z 1.2.3.4.5 main.go \
                java.net.ConnectException java.io.IOException 2026:03:04:05";
    assert_eq!(pseudonyms().replace(text), text);
}

#[test]
fn subnets_and_private_ranges_still_hold() {
    let (pseudonyms, mut random) = (pseudonyms(), fastrand::Rng::with_seed(5));
    let moved = |bits: u32| pseudonyms.replace(&Ipv4Addr::from_bits(bits).to_string()).parse::<Ipv4Addr>().unwrap();
    for _ in 0..500 {
        let first = [0x0a00_0000, 0xac10_0000, 0xc0a8_0000, 0x2200_0000][random.usize(..4)] | random.u32(..1 << 16);
        let second = first ^ random.u32(..1 << 23) >> random.u32(..23);
        assert_eq!(
            (moved(first).to_bits() ^ moved(second).to_bits()).leading_zeros(),
            (first ^ second).leading_zeros()
        );
        assert_eq!(moved(second).is_private(), Ipv4Addr::from_bits(second).is_private());
    }
}

#[test]
fn the_mapping_stays_out_of_the_bundle_and_keeps_stand_ins_stable() {
    let scratch = Scratch::new();
    scratch.write("in/resources/nodes.yaml", NODE);
    scratch.write("in/nodes/rack7/acme.log", "rack7 at 10.20.30.40 belongs to Acme\n");
    succeeds(&mut scratch.inquest("redact in -o a.tar.gz --pseudonymize --term acme"));
    succeeds(&mut scratch.inquest("redact in -o b.tar.gz --pseudonymize --term acme --mapping a.tar.gz.mapping.json"));
    succeeds(&mut scratch.inquest("redact in -o c.tar.gz --pseudonymize --term acme"));
    let (files, mapping) = (scratch.unpack("a.tar.gz"), scratch.read("a.tar.gz.mapping.json"));
    assert_eq!(files, scratch.unpack("b.tar.gz"));
    assert_ne!(files, scratch.unpack("c.tar.gz"));
    assert_eq!(files.len(), 2);
    for original in ["rack7", "10.20.30.40", "acme"] {
        assert!(!format!("{files:?}").to_lowercase().contains(original), "{files:?}");
        assert_holds(&mapping, original);
    }
    let folder = files.keys().next().unwrap().split('/').nth(1).unwrap();
    assert_holds(&files["resources/nodes.yaml"], &format!("name: {folder}\n"));
}
