use super::*;
use crate::cipher::families::tests::cipher;
use crate::dice::Stream;

const PLAIN: &str =
    "Meet me behind the library after lunch, and bring the answers to the second problem.";

const LETTER: &str = "Dear Marta, the ferry left Ostrava at 9 and reached the island just before \
    dark. Nobody was waiting on the quay, so I walked up to the lighthouse with the box under my \
    arm. The keeper says that Mr Voss came through on Tuesday, asked a dozen questions about the \
    tides, and went away in a hurry without paying for his room. I think that he has the other \
    half of the map, but he cannot read it unless he finds the key, and the key is still in the \
    lining of my coat. If you do not hear from me by the end of the week, take this letter to \
    the inspector and tell him everything that we know about the missing cargo. Do not trust the \
    telephone, and do not speak to the man who sells newspapers outside the station. There is \
    more to this than either of us thought when we started, and I am sorry to have dragged you \
    into it. With any luck I shall be home in time for the wedding.";

fn cracked_with<'a>(text: &'a [u8], clues: &Clues) -> Cracked<'a> {
    crack(text, clues, &mut |_, _| ControlFlow::Continue(())).unwrap()
}

fn cracked(text: &[u8]) -> Cracked<'_> {
    cracked_with(text, &Clues::default())
}

/// The plain text of the best candidate, and the names of its layers, outermost first.
#[track_caller]
fn answer(text: &[u8], clues: &Clues) -> (String, Vec<&'static str>) {
    let cracked = cracked_with(text, clues);
    let best = &cracked.decryptions[0];
    let names = best.layers.iter().map(|layer| layer.family.name).collect();
    (String::from_utf8_lossy(&best.answer()).into_owned(), names)
}

fn best_key(text: &[u8]) -> String {
    cracked(text).decryptions[0].layers[0].key_text().to_owned()
}

/// Encrypts with `layers`, innermost first, and gives the names that `crack` finds for them.
#[track_caller]
fn recovers(plain: &str, layers: &[&str]) -> Vec<&'static str> {
    let mut text = plain.as_bytes().to_vec();
    for layer in layers {
        text = cipher(layer).encrypt(&text);
    }
    let cracked = cracked(&text);
    let best = &cracked.decryptions[0];
    let found = String::from_utf8_lossy(&best.plain);
    if plain.contains(char::is_lowercase) {
        assert_eq!(found, plain, "{layers:?}");
    } else {
        // Nothing tells where the gaps between groups were before a transposition.
        assert_eq!(found.replace(' ', ""), plain.replace(' ', ""), "{layers:?}");
    }
    assert!(cracked.unsolved.is_none() && best.confidence > 0.5, "{layers:?}");
    best.layers.iter().rev().map(|layer| layer.family.name).collect()
}

#[track_caller]
fn names(plain: &str, layer: &str) {
    assert_eq!(recovers(plain, &[layer]), [cipher(layer).family.name]);
}

fn in_groups(text: &str, size: usize) -> String {
    let letters: Vec<_> = text.to_uppercase().chars().filter(char::is_ascii_alphabetic).collect();
    letters.chunks(size).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_shift_is_found() {
    for shift in 0..26 {
        names(PLAIN, &format!("caesar {shift} letters"));
    }
    // Some of these would move a mark onto a letter, from where it cannot come back.
    for shift in [1, 3, -4, 27, 100, 630] {
        names(&PLAIN.replace([',', '.'], ""), &format!("caesar {shift}"));
    }
}

#[test]
fn every_family_is_found_and_named_with_spaces_or_in_groups() {
    let key = |family: &Family| match family.name {
        "caesar" => "7 letters",
        "affine" => "5,8",
        "railfence" => "4",
        "substitution" => "qwertyuiopasdfghjklzxcvbnm",
        "ascii-shift" => "20",
        "morse" | "polybius" | "bacon" => "",
        _ => "oranges",
    };
    // The ciphers of letter groups add fillers, and have a test of their own.
    for family in FAMILIES.into_iter().filter(|family| family.kind != Kind::LetterGroups) {
        let layer = format!("{} {}", family.name, key(family));
        names("MEET ME BEHIND THE LIBRARY AFTER LUNCH AND BRING THE ANSWERS WITH YOU", &layer);
        names(&in_groups(&LETTER[..250].replace("just", "long"), 5), &layer);
    }
}

#[test]
fn the_longest_keys_are_found() {
    names(LETTER, "vigenere qzkxjvhwpgmbnfdlrcsytaoeuixkqz");
    names(LETTER, "xor 7#kQ!z0_Vb{2m^Xr8&Lw+1cT?e5Hy~9Ja=4Np;6G");
    for layer in ["railfence 10", "columnar cumberland", "block cumberland"] {
        for scope in ["", " letters", " spaces"] {
            names(&LETTER[..300], &format!("{layer}{scope}"));
        }
    }
}

#[test]
fn gaps_that_are_not_between_words_do_not_mislead() {
    let letters = in_groups(&LETTER[..400], 1_000);
    let mut odd = String::new();
    let mut dice = Stream::new(1).dice();
    for letter in letters.chars() {
        odd.push(letter);
        if dice.roll(1..=5) == 1 {
            odd.push(' ');
        }
    }
    for plain in [in_groups(&letters, 60).replace(' ', "\r\n"), letters, odd] {
        for layer in ["caesar 3 letters", "vigenere lemon", "substitution wizard"] {
            names(&plain, layer);
        }
    }
}

#[test]
fn layers_are_followed_three_deep() {
    let found = recovers(PLAIN, &["rot13", "reverse", "base64"]);
    assert_eq!(found, ["caesar", "reverse", "base64"]);
    recovers(PLAIN, &["hex", "base64", "rot13"]);
    recovers(PLAIN, &["xor key", "base64", "binary"]);
}

#[test]
fn a_transposition_is_found_with_another_cipher() {
    let plain = in_groups(LETTER, 5);
    for layers in [
        ["affine 7,3", "columnar planet letters"],
        ["substitution wizard", "reverse letters"],
        ["substitution wizard", "columnar planet letters"],
        ["substitution wizard", "block planet letters"],
        ["substitution wizard", "railfence 3 letters"],
        ["columnar planet letters", "vigenere lemon"],
        ["vigenere fog", "columnar night letters"],
        ["reverse letters", "block planet letters"],
    ] {
        recovers(&plain, &layers);
    }
}

#[test]
fn another_alphabet_is_found_under_vigenere() {
    assert_eq!(recovers(PLAIN, &["atbash", "vigenere lemon"]), ["beaufort"]);
    recovers(LETTER, &["substitution wizard", "vigenere lemon"]);
}

#[test]
fn a_sample_from_the_middle_gives_the_key_for_the_start() {
    let plain = format!("Dear{}{}", "=".repeat(1000), PLAIN.repeat(200));
    names(&plain, "vigenere lemon");
    names(&plain, "autokey lemon");
    names(&plain, "xor key");
}

#[test]
fn a_keyword_is_shown_as_it_was_chosen() {
    let plain = in_groups(&LETTER[..300], 5);
    for layer in ["beaufort lantern", "autokey lantern", "playfair lantern", "hill hill"] {
        let key = best_key(&cipher(layer).encrypt(plain.as_bytes()));
        assert!(layer.ends_with(&format!(" {key}")), "{layer}: {key}");
    }
}

#[test]
fn any_square_or_matrix_is_found() {
    for layer in
        ["playfair zgptfoihmuwdrcnykeqaxvsbl", "hill 6,24,1,13,16,10,20,17,15", "hill 5,17,4,15"]
    {
        let (cipher, plain) = (cipher(layer), in_groups(LETTER, 5));
        let text = cipher.encrypt(plain.as_bytes());
        let (found, names) = answer(&text, &Clues::default());
        assert_eq!(found.as_bytes(), cipher.decrypt(&text).unwrap(), "{layer}");
        assert_eq!(names, [cipher.family.name]);
    }
}

const CAPITALS: &str = "THE KEEPER SAYS THAT A STRANGER CAME THROUGH ON TUESDAY AND ASKED MANY \
    QUESTIONS ABOUT THE TIDES BEFORE HE WENT AWAY";

/// [`CAPITALS`] with `code` of each letter's place in a mixed alphabet, and with these gaps.
fn in_tokens(code: impl Fn(u32) -> String, letter_gap: &str, word_gap: &str) -> String {
    let mixed = |letter: u8| "QWERTYUIOPASDFGHJKLZXCVBNM".bytes().position(|it| it == letter);
    let word = |word: &str| {
        Vec::from_iter(word.bytes().map(|letter| code(mixed(letter).unwrap() as u32)))
            .join(letter_gap)
    };
    Vec::from_iter(CAPITALS.split(' ').map(word)).join(word_gap)
}

#[test]
fn any_alphabet_is_read_with_one_key() {
    let from = |first: char| move |place| char::from_u32(first as u32 + place).unwrap().to_string();
    let unspaced = CAPITALS.replace(' ', "");
    for (text, plain) in [
        (in_tokens(from('🐀'), "", " "), CAPITALS),
        (in_tokens(from('🐀'), "", "🍕"), CAPITALS),
        (
            in_tokens(
                |place| format!("{}🏽", from('👦')(place % 4)) + &place.to_string(),
                " ",
                " / ",
            ),
            CAPITALS,
        ),
        (in_tokens(from('!'), "", ""), &unspaced),
        (in_tokens(|place| place.to_string(), " ", " "), &unspaced),
        // G is 0 here, and too rare to be a space.
        (in_tokens(|place| ((place + 12) % 26).to_string(), " ", " / "), CAPITALS),
        (in_tokens(|place| (7 * place + 3).to_string(), "-", " "), CAPITALS),
        (in_tokens(|place| (3 * place + 10).to_string(), "", ""), &unspaced),
        (in_tokens(|place| (3 * place + 10).to_string(), ", ", ",  "), CAPITALS),
    ] {
        let (found, names) = answer(text.as_bytes(), &Clues::default());
        assert_eq!((&*found, &names[..]), (plain, &["substitution"][..]), "{text}");
    }
}

#[test]
fn a_few_symbols_are_read_if_the_user_knows_some() {
    let known = vec![("★".to_owned(), b'm'), ("●".to_owned(), b'e')];
    let family = Some(&crate::cipher::SUBSTITUTION);
    let clues = Clues { family, known, crib: Crib::new(b"dawn") };
    assert_eq!(answer("★●●■ ★● ▲■ ◆▲♠♣".as_bytes(), &clues).0, "MEET ME AT DAWN");
}

#[test]
fn the_gap_between_words_may_be_three_symbols_long() {
    let text = String::from_utf8(cipher("morse abx").encrypt(CAPITALS.as_bytes())).unwrap();
    assert_eq!(answer(text.replace("xx", "xxx").as_bytes(), &Clues::default()).0, CAPITALS);
}

#[test]
fn a_flag_need_not_hold_words() {
    for plain in ["flag{7d793037a0760186574b0282f2f435e7}", "myCTF{r3p34t1ng_k3y_9f2a61bc}"] {
        let clues = Clues { crib: Crib::new(&plain.as_bytes()[..6]), ..Clues::default() };
        let text = cipher("xor ICE").encrypt(plain.as_bytes());
        assert_eq!(answer(&text, &clues).0, plain);
        assert!(cracked_with(&text, &clues).unsolved.is_none(), "{plain}");
    }
}

#[test]
fn a_square_is_found_with_any_key_and_labels() {
    for key in
        ["zebras", "zebras,ADFGX", "wizard,♠♣♥♦★", "a,ABCDE12345", "aflqvbgmrwchnsxdiotyekpuz"]
    {
        names(CAPITALS, &format!("polybius {key}"));
    }
}

#[test]
fn codes_in_other_symbols_are_found_over_another_cipher() {
    for code in ["morse 10", "morse 🐱🐶x", "bacon ●○", "bacon xyz"] {
        names(CAPITALS, code);
        recovers(CAPITALS, &["vigenere lemon", code]);
    }
    names(CAPITALS, "bacon 24");
}

#[test]
fn a_short_code_is_not_crowded_out_by_guesses_at_its_symbols() {
    for code in ["morse", "binary", "a1z26", "morse 10"] {
        names("IS A WARM", code);
    }
}

#[test]
fn braces_stay_as_they_are_in_a_code_of_letters() {
    for code in ["morse", "a1z26", "polybius", "bacon 01"] {
        let [mark, words] =
            ["FLAG", "THE GATE IS OPEN"].map(|it| cipher(code).encrypt(it.as_bytes()));
        let text = [&mark[..], b"{", &words, b"}"].concat();
        assert_eq!(answer(&text, &Clues::default()).0, "FLAG{THE GATE IS OPEN}", "{code}");
    }
}

#[test]
fn a_text_of_letters_is_not_mistaken_for_tokens() {
    let plain = "What is mine is yours and what is yours is mine, but what is not mine is not \
        yours and what is not yours is not mine to give.";
    names(plain, "substitution wizard");
    // Ten letters of five kinds could also be five codes of a square.
    names("it is a state", "caesar 5 letters");
}

#[test]
fn words_come_back_in_their_order() {
    let plain = "The key is under the flower pot";
    names(plain, "reverse-words");
    assert_eq!(recovers(plain, &["rot13", "reverse-words"]), ["caesar", "reverse-words"]);
    recovers(PLAIN, &["substitution wizard", "reverse-words"]);
    recovers(plain, &["reverse-words", "reverse"]);
}

#[test]
fn padding_after_a_transposition_is_left_out_of_it() {
    let plain = in_groups(LETTER, 1_000);
    let plain = &plain[..602];
    for (layer, padding) in
        [("railfence 5", "XXX"), ("columnar planets", "XXX"), ("columnar planet", "QKV")]
    {
        let text = String::from_utf8(cipher(layer).encrypt(plain.as_bytes())).unwrap() + padding;
        let lines = Vec::from_iter(in_groups(&text, 50).split(' ').map(|line| in_groups(line, 5)));
        let (found, _) = answer(lines.join("\r\n").as_bytes(), &Clues::default());
        assert_eq!(in_groups(&found, 1_000), format!("{plain}{padding}"), "{layer}");
    }
}

/// Checks that `around` is kept, with `plain` in place of its `@`, when only that is encrypted.
#[track_caller]
fn solves_within(around: &str, plain: &str, layer: &str) {
    let encrypted = String::from_utf8(cipher(layer).encrypt(plain.as_bytes())).unwrap();
    let (found, _) = answer(around.replace('@', &encrypted).as_bytes(), &Clues::default());
    assert_eq!(found, around.replace('@', plain), "{layer}");
}

#[test]
fn what_is_plain_already_is_kept() {
    for layer in ["railfence 3", "columnar zebra", "hill 5,17,4,15", "polybius", "morse"] {
        solves_within(
            "Week 3 puzzle\r\n\r\n@\r\n\r\nGood luck, Ada\r\n",
            CAPITALS[..112].trim(),
            layer,
        );
    }
    solves_within("Objet trouvé\n=====\n\n@", CAPITALS, "morse");
    solves_within("Carpe diem: @", "Meet me at the old mill at noon", "base64");
    // The encrypted text starts with a space.
    solves_within(
        "Sic transit\n@\n\nGood luck",
        "I left the key under the third stone",
        "columnar bac",
    );
    solves_within("First of all:\n@\nAnd once again:\n@", "MEET ME AT NOON", "morse");
    solves_within("@ [Please put it back.]", "Look under the loose stone.", "rot13");
    solves_within("Decode this: “@”", "Meet me at noon", "base64");
    for around in ["1. @", "Q3) @", "> @", "**@**", "Level 2\n\n```\n@\n```", "@\n\n-- \nAda"] {
        for layer in ["morse", "base64"] {
            solves_within(around, "MEET ME AT THE OLD MILL TOMORROW", layer);
        }
    }
    solves_within("flag{@}", "thekeyisunderthemat", "caesar 3");
    solves_within("HTB{@}", "the_key_is_under_the_mat", "rot13");
    solves_within("picoCTF{@}", "th3_k3y_1s_h3r3", "caesar 3 letters");
}

#[test]
fn numbers_count_neither_for_nor_against() {
    names("The cache is at N 51 30.264 W 000 07.658", "caesar 13 letters");
    for code in ["base64", "morse"] {
        names("N 51 30.264 W 000 07.658", code);
        names("51.5044, -0.1276", code);
    }
    names("51°30'15.8\"N 0°07'39.5\"W", "base64");
    names("n 51 30.264 w 000 07.658", "base64");
    assert!(cracked(b"Xqz jvkwp fg yb 51 30.264 000 07.658").unsolved.is_some());
}

#[test]
fn a_link_is_an_answer_and_stays_as_it_is() {
    names("https://www.example.org/watch?v=dQw4w9WgXcQ", "base64");
    names("https://www.example.org/secret", "caesar 13 letters");
    let plain = "see https://example.org/a?id=dQw4w9WgXcQ for more";
    assert_eq!(answer(plain.as_bytes(), &Clues::default()).0, plain);
}

#[test]
fn a_code_may_be_wrapped_at_any_width() {
    let plain = "MEET ME AT THE MILL TOMORROW";
    let code = String::from_utf8(cipher("morse").encrypt(plain.as_bytes())).unwrap();
    let code = code.replace(" / ", "//").replace(' ', "/");
    for width in [17, 37, 46, 52] {
        for line_break in ["\n", "\r\n"] {
            let wrapped = Vec::from_iter(code.as_bytes().chunks(width)).join(line_break.as_bytes());
            assert_eq!(answer(&wrapped, &Clues::default()).0, plain, "{width}");
        }
    }
}

#[test]
fn a_crib_settles_what_the_text_alone_does_not() {
    for (plain, layer, crib) in [
        ("ZHUKOV HAS QUIT KRAKOW NOW", "vigenere qzkxjvh", "krakow now"),
        ("Zhukov has quit Krakow now", "autokey qzkxjvh", "KRAKOW NOW"),
        ("HTB{x0r_1s_n0t_s4f3_4t_4ll}", "xor k3Y", "HTB{"),
        ("Bring the jovial wombat", "substitution qwertyuiopasdfghjklzxcvbnm", "jovial wombat"),
    ] {
        let text = cipher(layer).encrypt(plain.as_bytes());
        let clues = Clues { crib: Crib::new(crib.as_bytes()), ..Clues::default() };
        assert_eq!(answer(&text, &clues).0, plain);
        assert_ne!(answer(&text, &Clues::default()).0, plain);
    }
}

#[test]
fn a_few_bytes_at_the_end_are_not_taken_for_a_sample() {
    let text = format!("{}is", "qz, ".repeat(100));
    assert_eq!(cracked(text.as_bytes()).sampled, None);
}

#[test]
fn a_text_that_repeats_itself_is_not_given_words_by_a_long_key() {
    assert!(cracked("x7#kQ!".repeat(100).as_bytes()).unsolved.is_some());
    names(&"hello world ".repeat(50), "caesar 3 letters");
}

#[test]
fn noise_does_not_read_as_english() {
    let mut dice = Stream::new(1).dice();
    for length in [60, 2_000] {
        for bytes in [0..=255, 97..=122, 32..=126, 48..=57, 97..=97] {
            let noise: Vec<u8> = (0..length).map(|_| dice.roll(bytes.clone()) as u8).collect();
            let cracked = cracked(&noise);
            assert!(cracked.unsolved.is_some(), "{length} of {bytes:?}");
            assert!(cracked.decryptions.iter().all(|decryption| decryption.confidence < 0.05));
        }
    }
}

#[test]
fn the_search_can_be_called_off_in_any_stage() {
    for stage in 0..Stage::ALL.len() {
        let mut progress = |done, _| {
            if done == stage { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        assert!(crack(b"xqzj vkwp fgyb mhxq zjtd", &Clues::default(), &mut progress).is_none());
    }
}
