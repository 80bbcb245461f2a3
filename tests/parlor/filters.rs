//! Whole files through `encrypt`, `decrypt` and `crack`.

use predicates::prelude::*;
use predicates::str::{contains, is_empty};

use crate::harness::{Desk, json_lines, to_hex, utf16};

fn filter(arguments: &str, input: &[u8]) -> Vec<u8> {
    let arguments: Vec<_> = arguments.split(' ').collect();
    Desk::new().run(&arguments, input).success().stderr(is_empty()).get_output().stdout.clone()
}

/// Every byte value, after a byte order mark that must not be taken for one, over many blocks.
fn binary() -> Vec<u8> {
    [0xff, 0xfe].into_iter().chain((0..=255).cycle().take(300_001)).collect()
}

#[test]
fn every_byte_is_mapped_exactly_and_the_key_runs_on_across_blocks() {
    let flipped: Vec<u8> = binary().iter().map(|byte| 255 - byte).collect();
    assert!(filter("encrypt not", &binary()) == flipped);
    let masked: Vec<u8> =
        binary().iter().zip(b"key".iter().cycle()).map(|(byte, key)| byte ^ key).collect();
    assert!(filter("encrypt xor --key key", &binary()) == masked);
    assert!(
        filter("encrypt vigenere --key bcd", &b"a\n".repeat(150_000))
            == b"b\nc\nd\n".repeat(50_000)
    );
    assert_eq!(filter("encrypt caesar", b"Zz #\n"), b"Aa!$\x0b");
    assert_eq!(filter("encrypt caesar", b""), b"");
}

#[test]
fn decrypt_gives_the_file_back() {
    for cipher in [
        "rot13",
        "caesar --shift -5 --letters-only",
        "not --hex",
        "xor --key k",
        "vigenere --key lemon",
        "substitution --key zebras",
        "railfence --key 5",
        "columnar --key zebras --letters-only",
        "base64",
        "binary",
        "autokey --key lemon",
        "beaufort --key lemon",
        "ascii-shift --shift 40",
        "base32",
        "url",
    ] {
        let encrypted = filter(&format!("encrypt {cipher}"), &binary());
        assert!(
            encrypted != binary() && filter(&format!("decrypt {cipher}"), &encrypted) == binary(),
            "{cipher}"
        );
    }
}

#[test]
fn input_that_will_not_come_back_gets_one_warning() {
    let once = predicate::function(|stderr: &str| stderr.lines().count() == 1);
    let run = Desk::new().run(&["encrypt", "caesar"], "a@b.com".repeat(100_000)).success();
    run.stderr(once.and(contains("\"@\"")).and(contains("--letters-only")));
}

#[test]
fn hex_is_read_however_it_was_saved_and_bad_hex_is_named() {
    assert_eq!(filter("decrypt not --hex", &utf16("B7 96\r\n", u16::to_le_bytes)), b"Hi");
    Desk::new().run(&["decrypt", "not", "--hex"], "b7 9z").code(2).stderr(contains("\"z\""));
    Desk::new().run(&["decrypt", "not", "--hex"], "b79").code(2).stderr(contains("odd"));
}

#[test]
fn a_space_of_two_bytes_may_be_cut_between_two_reads() {
    // After one odd byte, a no-break space lies across every even boundary.
    let hex = format!("b7 {}96", "\u{a0}".repeat(100_000));
    assert_eq!(filter("decrypt not --hex", hex.as_bytes()), b"Hi");
}

#[test]
fn a_cipher_that_reads_its_whole_input_has_a_limit() {
    let run = Desk::new().run(&["encrypt", "reverse"], vec![b'a'; (16 << 20) + 1]);
    run.code(2).stdout(is_empty()).stderr(contains("at most 16 MiB"));
}

#[test]
fn options_that_a_filter_cannot_honour_are_refused() {
    Desk::new().run(&["encrypt", "not", "--debug"], "a").code(2).stdout(is_empty());
    Desk::new().run(&["--json", "encrypt", "not"], "a").code(2).stdout(is_empty());
}

#[test]
fn crack_reads_stdin_and_judges_a_long_text_on_a_sample() {
    let plain = "The ferry leaves at seven, so do not be late.\n".repeat(10_000);
    let encrypted = filter("encrypt vigenere --key harbour", plain.as_bytes());
    let steps = json_lines(&Desk::new().run(&["--json", "crack"], encrypted).success());
    let best = &steps[0]["events"][0]["candidates"][0];
    assert_eq!((&best["cipher"], &best["key"]), (&"vigenere".into(), &"harbour".into()));
    assert!(best["hex"] == to_hex(plain));
    assert!(steps[0]["output"][0].as_str().unwrap().contains("sample"));
}
