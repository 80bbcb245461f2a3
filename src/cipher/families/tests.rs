use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::FAMILIES;
use super::caesar::shifting;
use crate::cipher::{Cipher, Direction, KeyError, Keying, Kind, Loss, Scope};

fn keyed(name: &str, key: &[u8], scope: Scope) -> Result<Cipher, KeyError> {
    match &FAMILIES.into_iter().find(|family| family.name == name).unwrap().keying {
        Keying::Keyless(build) => Ok(build(scope)),
        Keying::Shift(build) => Ok(build(str::from_utf8(key).unwrap().parse().unwrap(), scope)),
        Keying::OptionalKey(_, usual) if key.is_empty() => Ok(usual()),
        Keying::Keyed(form) | Keying::OptionalKey(form, _) => form.cipher(key, scope),
    }
}

/// From a name, its key if it has one, and `letters` or `spaces` to narrow its scope.
pub fn cipher(words: &str) -> Cipher {
    let mut words: Vec<_> = words.split(' ').collect();
    let scope = match words.pop_if(|last| ["letters", "spaces"].contains(last)) {
        Some("letters") => Scope::Letters,
        Some(_) => Scope::AllButSpaces,
        None => Scope::Everything,
    };
    keyed(words[0], words[1..].join(" ").as_bytes(), scope).unwrap()
}

#[track_caller]
fn check(words: &str, plain: &str, encrypted: &str) {
    assert_eq!(String::from_utf8(cipher(words).encrypt(plain.as_bytes())).unwrap(), encrypted);
    reads(words, encrypted, plain);
}

#[track_caller]
fn reads(words: &str, encrypted: &str, plain: &str) {
    assert_eq!(cipher(words).decrypt(encrypted.as_bytes()).unwrap(), plain.as_bytes());
}

fn every_byte() -> Vec<u8> {
    (0..=255).collect()
}

#[test]
fn caesar_on_all_128_codes_and_the_bytes_above_them() {
    let caesar = cipher("caesar 1");
    for (byte, encrypted) in (0..=255).zip(caesar.encrypt(&every_byte())) {
        let expected = match byte {
            b'Z' => b'A',
            b'z' => b'a',
            127 => 0,
            128.. => byte,
            _ => byte + 1,
        };
        assert_eq!(encrypted, expected);
    }
    let collisions = vec![(b'@', b'Z'), (b'`', b'z')];
    assert_eq!(caesar.losses(&every_byte()), [Loss::Collisions(collisions)]);
    reads("caesar 1", "Aa", "Zz");
}

#[test]
fn not_on_all_256_bytes() {
    let reversed: Vec<u8> = (0..=255).rev().collect();
    assert_eq!(cipher("not").encrypt(&every_byte()), reversed);
    assert_eq!(cipher("not").decrypt(&every_byte()), Ok(reversed));
}

#[test]
fn every_shift_matches_plain_arithmetic_and_warns_of_exactly_what_is_lost() {
    for shift in (-1664..=1664).chain([i64::MIN, i64::MIN + 1, i64::MAX]) {
        for scope in [Scope::Everything, Scope::Letters] {
            let wrapped = |byte: u8, base: u8, size| {
                base + (i128::from(byte - base) + i128::from(shift)).rem_euclid(size) as u8
            };
            let expected = (0..=255).map(|byte| match byte {
                b'A'..=b'Z' => wrapped(byte, b'A', 26),
                b'a'..=b'z' => wrapped(byte, b'a', 26),
                0..=127 if scope == Scope::Everything => wrapped(byte, 0, 128),
                _ => byte,
            });
            let cipher = shifting(shift, scope);
            let encrypted = cipher.encrypt(&every_byte());
            assert_eq!(encrypted, expected.collect::<Vec<_>>(), "{cipher:?}");
            let back = cipher.decrypt(&encrypted).unwrap();
            let lost: Vec<_> = (0..=255).zip(back).filter(|(byte, back)| byte != back).collect();
            let loss = (!lost.is_empty()).then_some(Loss::Collisions(lost));
            assert_eq!(cipher.losses(&every_byte()), Vec::from_iter(loss), "{cipher:?}");
        }
    }
}

#[test]
fn ciphers_that_replace() {
    check("caesar 26 letters", "abc", "abc");
    check("rot13", "Käse", "Xäfr");
    check("caesar 1", "é #", "é!$");
    check("vigenere bc", "a–a", "b–c");
    check("vigenere LEMON", "Attack at dawn!", "Lxfopv ef rnhr!");
    check("xor  \x01", "abcd", "AcCe");
    check("atbash", "Abc, xyZ é", "Zyx, cbA é");
    check("affine 5,8", "Affine cipher", "Ihhwvc swfrcp");
    check("affine -1, 51", "abc", "zyx");
    check("substitution Zebras", "Flee at once!", "Siaa zq lkba!");
    check("substitution balloon", "abcdefg", "baloncd");
    check("substitution qwertyuiopasdfghjklzxcvbnm", "abz", "qwm");
    check("rot47", "!O P~ é", "P~ !O é");
}

#[test]
fn ciphers_that_move() {
    check("reverse", "né, 名!", "!名 ,én");
    check("reverse", "one\ntwo\n", "owt\neno\n");
    check("reverse letters", "ab, c1d", "dc, b1a");
    check("reverse spaces", "ab, c1d", "d1c ,ba");
    check("railfence 3", "WEAREDISCOVERED", "WECRERDSOEEAIVD");
    check("railfence 9", "abc", "abc");
    check("railfence 2 letters", "ab cd e", "ac eb d");
    check("columnar cab", "abcdefgh", "behcfadg");
    check("columnar 312", "abcd\nefgh\n", "behc\nfadg\n");
    check("columnar bAa", "abcdef", "becfad");
    check("block cab", "abcdefgh", "bcaefdhg");
    check("block ba", "a bc", " acb");
}

#[test]
fn encodings() {
    check("base64", "fooba", "Zm9vYmE=");
    check("hex", "Hé", "48c3a9");
    check("binary", "Hi", "01001000 01101001");
    check("decimal", "Hi!", "72 105 33");
    check("a1z26", "ABZ K", "1 2 26 / 11");
    check("morse", "SOS 1?", "... --- ... / .---- ..--..");
}

/// The examples of Wikipedia's articles, of Practical Cryptography (Beaufort), and of the RFCs.
#[test]
fn published_examples() {
    check("autokey QUEENLY", "attackatdawn", "qnxepvytwtwp");
    check("beaufort FORTIFICATION", "DEFENDTHEEASTWALLOFTHECASTLE", "CKMPVCPVWPIWUJOGIUAPVWRIWUUK");
    check("hill GYBNQKURP", "ACT CAT", "POH FIN");
    check("hill 3,3,2,5", "HELP", "HIAT");
    let encrypted = cipher("playfair playfair example").encrypt(b"HIDETHEGOLDINTHETREESTUMP");
    assert_eq!(encrypted, b"BMODZBXDNABEKUDMUIXMMOUVIF");
    reads(
        "playfair playfair example",
        "BM OD ZB XD NA BE KU DM UI XM",
        "HI DE TH EG OL DI NT HE TR EX",
    );
    check("polybius", "BAT", "12 11 44");
    check("polybius btalpdhozkqfvsngicuxmrewy,ADFGX", "ATTACK", "AF AD AD AF GF DX");
    check("bacon 24,ab", "STEGANO", "baaab baaba aabaa aabba aaaaa abbaa abbab");
    check("bacon", "JZ", "ABAAB BBAAB");
    check("base32", "foobar", "MZXW6YTBOI======");
    check("url", "Ladies + Gentlemen", "Ladies%20%2B%20Gentlemen");
    check("url", "Àア", "%C3%80%E3%82%A2");
    check("ascii-shift 47 spaces", "The Quick Brown Fox", "%96 \"F:4< qC@H? u@I");
}

#[test]
fn a_shift_of_the_printable_characters_wraps_round() {
    check("ascii-shift 1", "~ a\né", " !b\né");
    check("ascii-shift -1 spaces", "! b", "~ a");
}

#[test]
fn each_word_is_reversed_in_its_place() {
    check("reverse-words", "Let's take  né,\nx y", "s'teL ekat  ,én\nx y");
    check("reverse-words letters", "Hello, world!", "olleH, dlrow!");
}

#[test]
fn columns_may_be_numbered_past_nine() {
    check("columnar 10,9,8,7,6,5,4,3,2,1", "abcdefghijkl", "jihgfedcblak");
    check("block 2, 11, 1", "abcdef", "cabfde");
}

#[test]
fn padding_stays_at_the_end() {
    check("railfence 2+2 letters", "abcde fxx", "acebd fxx");
    check("columnar ba+1", "abcdx", "bdacx");
    check("railfence +2", "abcd", "acbd");
}

#[test]
fn letters_that_change_or_are_added_are_reported() {
    let losses = |name: &str, text: &str| cipher(name).losses(text.as_bytes());
    assert_eq!(
        losses("playfair key", "jii"),
        [Loss::SharedCodes(vec![(b'J', b'I')]), Loss::Fillers(3)]
    );
    assert_eq!(losses("bacon 24", "van"), [Loss::SharedCodes(vec![(b'V', b'U')])]);
    assert_eq!(losses("polybius", "hi"), []);
    let playfair = cipher("playfair key");
    assert_eq!(playfair.decrypt(&playfair.encrypt(b"xx")).unwrap(), b"xqxq");
}

#[test]
fn any_symbols_can_be_the_codes() {
    check("morse 01", "SO S", "000 111  000");
    check("morse -.", "A", "-.");
    check("morse 01x", "T T", "1xx1");
    check("bacon 01", "T T AB", "10011  10011  00000 00001");
    check("morse 🐱🐶x", "AT E", "🐱🐶x🐶xx🐱");
    check("bacon 24,●○", "K", "●○●●○");
    check("polybius a,ABCDE12345", "AZ", "A1 E5");
    check("substitution ★=a,,=b", "AB A!", "★, ★!");
    check("substitution 7=a,12=b", "AB A", "7 12 / 7");
    reads("polybius", "(2,3) (2,4)", "HI");
    reads("substitution 7=a,12=b,0=_", "7-12-0-7", "AB A");
    reads("substitution ❤\u{fe0f}=a", "❤❤\u{fe0f}", "AA");
    for text in ["232415 2324", "23 24 15 / 23 24", "23-24-15 23-24", "2,3 2,4 1,5   2,3 2,4"] {
        reads("polybius", text, "HIE HI");
    }
}

#[test]
fn a_slash_may_end_a_letter_or_a_word() {
    for code in [".-/-.../-.-.//-../.", ".-/-.../-.-. -../.", ".- -... -.-./-.. ."] {
        reads("morse", code, "ABC DE");
    }
    reads("a1z26", "1/2/3//4/5", "ABC DE");
    reads("a1z26", "1/2/3", "A B C");
}

#[test]
fn spaces_beside_a_symbol_for_the_gap_end_words_or_make_groups() {
    for code in ["01x1000x1010 100x0", "01 1000 1010x100 0", "01x1 000x 1010 xx10\n0x0"] {
        reads("morse 01x", code, "ABC DE");
    }
}

#[test]
fn braces_and_brackets_around_codes_are_read() {
    reads("a1z26", "3 20 6 { 8 9 / 1 }", "CTF{HI A}");
    reads("morse", "-.-. - ..-.{.... ..}", "CTF{HI}");
    reads("substitution 7=a,12=b", "(7)(12)(7) (12)(7)", "ABA BA");
}

#[test]
fn line_breaks_are_kept() {
    check("morse", "A B\n\nC", ".- / -...\n\n-.-.");
    check("a1z26", "A B\nC", "1 / 2\n3");
    check("polybius", "AB\nC", "11 12\n13");
    check("bacon", "A\nB", "AAAAA\nAAAAB");
    assert_eq!(cipher("a1z26").encrypt(b"a\r\nb\r\n"), b"1\n2");
    reads("a1z26", "1\r\n2\r\n", "A\nB");
    check("a1z26", &["KLMNOP"; 3].join("\n"), &["11 12 13 14 15 16"; 3].join("\n"));
}

#[test]
fn line_breaks_that_only_wrap_a_code_are_dropped() {
    reads("morse", "-/---/--/---/.-./.\n-./---/.--//-./---\n/.--\n", "TOMORROW NOW");
    reads("a1z26", "11 12 13 14 15 1\r\n6 17 18 19 20 21\r\n 22", "KLMNOPQRSTUV");
}

#[test]
fn morse_is_read_as_a_word_processor_leaves_it() {
    reads("morse", ".... . .-.. .-.. —- / .— —- .-. .-.. -..", "HELLO WORLD");
    reads("morse", "…. . .-.. .-.. –- / .– –- .-. .-.. -..", "HELLO WORLD");
    reads("morse", "…. . .-.. .-.. — / .– — .-. .-.. -..", "HELLO WORLD");
    reads("morse", "— . . – / .- – / -. —- .—", "MEET AT NOW");
    reads("morse", "– . . -", "MEET");
    reads("morse", "··· ——— ···", "SOS");
}

#[test]
fn encodings_are_read_as_people_write_them() {
    reads("base64", "Zm9v\r\nYmE\n", "fooba");
    reads("base64", "Pz8_Pj4-", "???>>>");
    reads("base32", "mzxw\r\n6", "foo");
    reads("url", "a+b%2bc\n", "a b+c");
    reads("url", "1+1%20", "1+1 ");
    reads("hex", "0x48, 0x69", "Hi");
    for bits in ["0100100001101001", "1001000 1101001", "0100 1000 0110 1001"] {
        reads("binary", bits, "Hi");
    }
    reads("decimal", "[72, 105,33]\n", "Hi!");
    for places in ["1-2 3", "1 2  3", "1,2/3", "0102 00 03"] {
        reads("a1z26", places, "AB C");
    }
    for code in [".- -...   -.-.", "·– –··· | –·–·", ".- -… / -.-."] {
        reads("morse", code, "AB C");
    }
}

#[test]
fn what_is_not_in_an_encoding_is_named() {
    for (name, text, cause) in [
        ("base64", "Zm9v!", "\"!\""),
        ("base64", "Zm9vY", "middle of a byte"),
        ("binary", "0100 1002", "\"1002\""),
        ("decimal", "72 256", "\"256\""),
        ("a1z26", "1 27", "\"27\""),
        ("base32", "MZXW1", "\"1\""),
        ("base32", "MZX", "middle of a byte"),
        ("url", "100%", "\"%\""),
        ("url", "%é1", "\"%é1\""),
        ("polybius", "23 16", "\"16\""),
        ("polybius", "23 1", "\"1\""),
        ("bacon", "AABBB BBBBB", "\"BBBBB\""),
        ("bacon 01", "00111 AABAA", "\"A\""),
        ("substitution 1=a,22=b", "1 22 2", "\"2\""),
        ("playfair key", "abc", "groups of 2"),
        ("hill gybnqkurp", "abcd", "groups of 3"),
        ("morse", "... .......", "\".......\""),
    ] {
        let error = cipher(name).decrypt(text.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(cipher("a1z26").losses(b"R2 D2!"), [Loss::Omissions(vec!['!', '2'])]);
}

#[test]
fn bad_keys_are_refused() {
    let error = |name, key: &str| keyed(name, key.as_bytes(), Scope::Everything).unwrap_err();
    assert_eq!(error("xor", ""), KeyError::Empty);
    for (name, keys) in [
        ("vigenere", ["a b", "k3y", "clé"]),
        ("substitution", ["a b", "k3y", "clé"]),
        ("affine", ["2,3", "13,1", "5"]),
        ("railfence", ["1", "-3", "65536"]),
        ("columnar", ["a b", "3,,2", "cab+x"]),
        ("substitution", ["1=a,1=b", "1=ab", "=a"]),
        ("hill", ["2,0,0,1", "1,2,3", "1,0,0,13"]),
        ("playfair", ["k3y", "a,b", "clé"]),
        ("polybius", ["a,1234", "a,12344", "k3y"]),
        ("bacon", ["a", "aa", "25,abcd"]),
        ("morse", ["a", "aa", "abcd"]),
    ] {
        for key in keys {
            assert_eq!(error(name, key), KeyError::AgainstRule, "{name} {key}");
        }
    }
    let slip = error("substitution", "qwertyuiopasdfghjklzxcvbnn");
    assert_eq!(slip, KeyError::Repeats { twice: 'n', missing: 'm' });
}

/// The ciphers that drop capitals or add fillers are left out.
fn any_cipher() -> impl Strategy<Value = Cipher> {
    let scope = || select(Scope::ALL.to_vec());
    let keyless = [
        "not",
        "atbash",
        "rot47",
        "reverse",
        "reverse-words",
        "base64",
        "base32",
        "url",
        "hex",
        "binary",
        "decimal",
    ];
    let worded = ["vigenere", "beaufort", "autokey", "substitution", "columnar", "block"];
    prop_oneof![
        (any::<i64>(), select(vec![Scope::Everything, Scope::Letters]))
            .prop_map(|(shift, scope)| shifting(shift, scope)),
        (any::<i64>(), select(vec!["", " spaces"]))
            .prop_map(|(shift, scope)| cipher(&format!("ascii-shift {shift}{scope}"))),
        select(keyless.to_vec()).prop_map(cipher),
        vec(any::<u8>(), 1..300).prop_map(|key| keyed("xor", &key, Scope::Everything).unwrap()),
        (select(worded.to_vec()), "[a-zA-Z]{1,20}", scope()).prop_map(|(name, key, scope)| keyed(
            name,
            key.as_bytes(),
            scope
        )
        .unwrap()),
        (2..50_u8, scope()).prop_map(|(rails, scope)| {
            keyed("railfence", rails.to_string().as_bytes(), scope).unwrap()
        }),
    ]
}

fn any_text() -> impl Strategy<Value = Vec<u8>> {
    prop_oneof![vec(any::<u8>(), 0..40), "[a-cé名 ,\n]{0,40}".prop_map(String::into_bytes)]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn decrypt_undoes_encrypt_unless_warned(cipher in any_cipher(), text in any_text()) {
        let is_whole = cipher.decrypt(&cipher.encrypt(&text)).unwrap() == text;
        if cipher.family.kind == Kind::Transposition {
            prop_assert!(is_whole || !cipher.losses(&text).is_empty());
        } else {
            prop_assert_eq!(is_whole, cipher.losses(&text).is_empty());
        }
    }

    #[test]
    fn letter_groups_come_back_with_no_change_but_fillers(
        cipher in select(vec!["playfair monarchy", "hill 3,3,2,5", "hill gybnqkurp"]).prop_map(cipher),
        text in "[a-cA-C, é]{0,20}",
    ) {
        let mut back = cipher.decrypt(&cipher.encrypt(text.as_bytes())).unwrap();
        let added = back.len() - text.len();
        back.retain(|byte| !b"xX".contains(byte));
        prop_assert_eq!(back, text.as_bytes());
        let expected = Vec::from_iter((added > 0).then_some(Loss::Fillers(added)));
        prop_assert_eq!(cipher.losses(text.as_bytes()), expected);
    }

    #[test]
    fn pieces_give_the_same_as_the_whole(
        cipher in any_cipher(),
        text in vec(any::<u8>(), 0..900),
        piece in 1..400_usize,
    ) {
        let engine = cipher.engine(Direction::Encrypt);
        prop_assert_eq!(engine.is_some(), cipher.family.kind == Kind::Replacement);
        if let Some(mut engine) = engine {
            let mut pieces = text.clone();
            pieces.chunks_mut(piece).for_each(|chunk| engine.apply(chunk));
            prop_assert_eq!(pieces, cipher.encrypt(&text));
        }
    }
}
