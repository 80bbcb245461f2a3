use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Direction::{Decrypt, Encrypt};
use super::*;

const CAESAR: Cipher = Cipher::Caesar { shift: 1, letters_only: false };

#[track_caller]
fn check(cipher: &Cipher, plain: &str, encrypted: &str) {
    assert_eq!(cipher.apply(Encrypt, plain.as_bytes()), encrypted.as_bytes());
    assert_eq!(cipher.apply(Decrypt, encrypted.as_bytes()), plain.as_bytes());
}

fn every_byte() -> Vec<u8> {
    (0..=255).collect()
}

#[test]
fn caesar_on_all_128_codes_and_the_bytes_above_them() {
    for (byte, encrypted) in (0..=255).zip(CAESAR.apply(Encrypt, &every_byte())) {
        let expected = match byte {
            b'Z' => b'A',
            b'z' => b'a',
            127 => 0,
            128.. => byte,
            _ => byte + 1,
        };
        assert_eq!(encrypted, expected);
    }
    assert_eq!(CAESAR.casualties(&every_byte()), b"@`");
    assert_eq!(CAESAR.apply(Decrypt, b"Aa"), b"Zz");
}

#[test]
fn not_on_all_256_bytes() {
    let reversed: Vec<u8> = (0..=255).rev().collect();
    assert_eq!(Cipher::Not.apply(Encrypt, &every_byte()), reversed);
    assert_eq!(Cipher::Not.apply(Decrypt, &every_byte()), reversed);
}

#[test]
fn every_shift_matches_plain_arithmetic_and_warns_of_exactly_what_is_lost() {
    let shifts = (-1664..=1664).chain([i64::MIN, i64::MIN + 1, i64::MAX]);
    for (shift, letters_only) in shifts.flat_map(|shift| [(shift, false), (shift, true)]) {
        let wrapped = |byte: u8, base: u8, size| {
            base + (i128::from(byte - base) + i128::from(shift)).rem_euclid(size) as u8
        };
        let expected = (0..=255).map(|byte| match byte {
            b'A'..=b'Z' => wrapped(byte, b'A', 26),
            b'a'..=b'z' => wrapped(byte, b'a', 26),
            0..=127 if !letters_only => wrapped(byte, 0, 128),
            _ => byte,
        });
        let cipher = Cipher::Caesar { shift, letters_only };
        let encrypted = cipher.apply(Encrypt, &every_byte());
        assert_eq!(encrypted, expected.collect::<Vec<_>>(), "{cipher:?}");
        let back = cipher.apply(Decrypt, &encrypted);
        let lost: Vec<u8> = (0..=255).filter(|&byte| back[usize::from(byte)] != byte).collect();
        assert_eq!(cipher.casualties(&every_byte()), lost, "{cipher:?}");
    }
}

#[test]
fn known_texts() {
    check(&Cipher::Caesar { shift: 26, letters_only: true }, "abc", "abc");
    check(&Cipher::ROT13, "Käse", "Xäfr");
    check(&CAESAR, "é #", "é!$");
    check(&Cipher::vigenere(b"bc").unwrap(), "a–a", "b–c");
    check(&Cipher::vigenere(b"LEMON").unwrap(), "Attack at dawn!", "Lxfopv ef rnhr!");
    check(&Cipher::xor(b" \x01").unwrap(), "abcd", "AcCe");
}

#[test]
fn bad_keys_are_refused() {
    assert_eq!(Cipher::xor(b""), Err(KeyError::Empty));
    assert_eq!(Cipher::vigenere(b""), Err(KeyError::Empty));
    for key in ["a b", "k3y", "clé"] {
        assert_eq!(Cipher::vigenere(key.as_bytes()), Err(KeyError::NotLetters));
    }
}

fn any_cipher() -> impl Strategy<Value = Cipher> {
    prop_oneof![
        any::<(i64, bool)>()
            .prop_map(|(shift, letters_only)| Cipher::Caesar { shift, letters_only }),
        Just(Cipher::Not),
        vec(any::<u8>(), 1..300).prop_map(|key| Cipher::xor(&key).unwrap()),
        "[a-zA-Z]{1,20}".prop_map(|key| Cipher::vigenere(key.as_bytes()).unwrap()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn decrypt_undoes_encrypt_unless_warned(
        cipher in any_cipher(),
        text in vec(any::<u8>(), 0..40),
    ) {
        let back = cipher.apply(Decrypt, &cipher.apply(Encrypt, &text));
        prop_assert_eq!(back == text, cipher.casualties(&text).is_empty());
    }

    #[test]
    fn pieces_give_the_same_as_the_whole(
        cipher in any_cipher(),
        text in vec(any::<u8>(), 0..900),
        piece in 1..400_usize,
    ) {
        let mut engine = Engine::new(&cipher, Encrypt);
        let mut pieces = text.clone();
        pieces.chunks_mut(piece).for_each(|chunk| engine.apply(chunk));
        prop_assert_eq!(pieces, cipher.apply(Encrypt, &text));
    }
}
