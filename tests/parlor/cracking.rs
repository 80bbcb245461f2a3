//! `crack`

use predicates::prelude::*;
use predicates::str::{contains, ends_with};
use serde_json::{Value, json};

use crate::harness::{Desk, events, json_lines, stdout, strings, to_hex, utf16};

const CRYPTOGRAM: &str = "Z ntfbh jfkr fp vloqd jloa qdzk z stii mtopa, etq lkix ql fqp lvkao";

fn step(line: &str) -> Value {
    Desk::new().steps(1, line).remove(0)
}

fn best(step: &Value) -> &Value {
    &step["events"][0]["candidates"][0]
}

fn shown(line: &str) -> String {
    strings(&step(line)["output"]).join("\n")
}

/// Checks the plain text, and gives the names of the layers.
#[track_caller]
fn solves(text: &str, plain: &str) -> Vec<String> {
    let step = json_lines(&Desk::new().run(&["--json", "crack", text], "").success()).remove(0);
    assert_eq!(step["events"][0]["english"], true);
    assert_eq!(best(&step)["hex"], to_hex(plain), "{}", step["output"]);
    let layers = best(&step)["layers"].as_array().unwrap();
    let name = |layer: &Value| match &layer["key"] {
        Value::Null => layer["cipher"].to_string(),
        key => format!("{} {key}", layer["cipher"]),
    };
    layers.iter().map(|layer| name(layer).replace('"', "")).collect()
}

#[test]
fn the_command_that_crack_offers_decrypts_the_text() {
    let plain = "Bring me the 'second' ledger, and tell nobody what you have seen in it.";
    for cipher in [
        "caesar",
        "caesar --shift -9",
        "rot13",
        "not",
        "xor --key '\"'",
        "vigenere --key orange",
        "affine --key 5,8",
        "block --key cab --keep-spaces",
        "base64",
        "url",
        "ascii-shift --shift -20 --keep-spaces",
        "autokey --key orange",
    ] {
        let hex = step(&format!("encrypt {cipher} \"{plain}\""))["events"][0]["hex"].clone();
        let cracked = step(&format!("crack --hex {hex}"));
        let command = strings(&cracked["output"])[1];
        assert_eq!(events(&[step(command)])[0]["hex"], to_hex(plain), "{command}");
    }
}

#[test]
fn groups_and_line_breaks_are_not_words() {
    let (text, plain) = ("PHHWP HEHKL QGWKH OLEUD UBDWQ RRQ", "MEETM EBEHI NDTHE LIBRA RYATN OON");
    for gap in [" ", "\n", "\r\n", ""] {
        assert_eq!(solves(&text.replace(' ', gap), &plain.replace(' ', gap)), ["caesar 3"]);
    }
}

#[test]
fn the_key_is_one_that_a_person_would_pick() {
    let flag = solves("synt{abg_n_irel_tbbq_frperg}", "flag{not_a_very_good_secret}");
    assert_eq!(flag, ["caesar 13"]);
    assert_eq!(solves("zrrg_zr_ng_gur_tngr", "meet_me_at_the_gate"), ["caesar 13"]);
    let text = "Yirmt gsv nlmvb gl gsv hgzgrlm zg nrwmrtsg";
    assert_eq!(solves(text, "Bring the money to the station at midnight"), ["atbash"]);
}

#[test]
fn a_random_token_does_not_hide_its_sentence() {
    solves("Gur cnffjbeq vf k7Xd9McY2iEj8 sbe abj", "The password is x7Kq9ZpL2vRw8 for now");
    solves("Gur cnffjbeq vf kdmwixjcstlo sbe abj", "The password is xqzjvkwpfgyb for now");
}

#[test]
fn what_is_plain_already_is_kept_and_the_command_is_for_the_rest() {
    let cracked = step("crack Ybbx haqre [the big] fgbar arne gur tngr. [Put it back.]");
    assert_eq!(
        best(&cracked)["hex"],
        to_hex("Look under [the big] stone near the gate. [Put it back.]")
    );
    assert_eq!(best(&cracked)["part"], json!([[0, 11], [21, 41]]));
    let output = strings(&cracked["output"]);
    assert_eq!(output[1], r#"Kept:   "[the big]", "[Put it back.]""#);
    assert_eq!(events(&[step(output[2])])[0]["hex"], to_hex("Look under stone near the gate."));
    for clue in ["--cipher base64", "--crib clue", "--crib 'clue meet'"] {
        assert!(shown(&format!("crack The clue: TWVldCBtZQ== {clue}")).contains("clue: Meet me"));
    }
}

#[test]
fn english_needs_no_command_and_two_letters_get_no_guess() {
    for end in ["Zhukov, Krakow.", "\n- J. K. Szczygiel", &"=".repeat(45)] {
        let plain =
            format!("Please call me before noon tomorrow, or leave a note at the door. {end}");
        assert_eq!(solves(&plain, &plain), ["caesar 0"]);
        Desk::new().run(&["crack", &plain], "").stdout(contains("decrypt").not());
    }
    let short = step("crack ok");
    assert_eq!(short["events"][0], json!({"type": "cracked", "english": false, "candidates": []}));
    assert!(short["output"].to_string().contains("too short to tell"));
    assert!(shown("crack a b!").contains("too short to tell"));
    assert!(shown("crack '... --- ...'").contains("SOS"));
}

#[test]
fn a_named_cipher_always_gives_its_best() {
    for cipher in ["atbash", "rot13", "a1z26", "railfence --key 2"] {
        let hex = &step(&format!("encrypt {cipher} XQZY JVKW QZXJ WVKQ"))["events"][0]["hex"];
        let name = cipher.split(' ').next().unwrap();
        let output = shown(&format!("crack --cipher {name} --hex {hex}"));
        assert!(output.contains("%  \"") && output.contains("decrypt "), "{output}");
        assert!(name == "railfence" || output.contains("XQZY JVKW QZXJ WVKQ"), "{output}");
    }
}

#[test]
fn answers_with_the_same_letters_are_one() {
    let cracked = step("crack ERIPM AVAHT IWNAM WONSA SSORC UOYFI TEGUO YODTA HW?");
    assert!(best(&cracked)["confidence"].as_f64().unwrap() > 0.99);
    assert_eq!(
        best(&cracked)["hex"],
        to_hex("WHATD OYOUG ETIFY OUCRO SSASN OWMAN WITHA VAMPI RE?")
    );
}

#[test]
fn layers_come_outermost_first_and_the_old_fields_tell_of_the_key() {
    let text = "093922252c6b3f232e6b272a253f2e3925";
    assert_eq!(solves(text, "Bring the lantern"), ["hex", "xor K"]);
    let cracked = step(&format!("crack {text}"));
    assert_eq!((&best(&cracked)["cipher"], &best(&cracked)["key"]), (&json!("xor"), &json!("K")));
}

#[test]
fn morse_that_starts_with_two_dashes_is_no_flag() {
    let text = "-- . . - / -- . / .- - / -. --- --- -.";
    assert_eq!(solves(text, "MEET ME AT NOON"), ["morse"]);
    assert!(shown("crack --. --- / .... --- -- . / -. --- .--").contains("GO HOME NOW"));
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let text = "Zrrg zr ng abba\r\n";
    let marked = format!("\u{feff}{text}").into_bytes();
    for file in [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes), marked] {
        let steps = json_lines(&Desk::new().run(&["--json", "crack"], file).success());
        assert_eq!(best(&steps[0])["hex"], to_hex("Meet me at noon\r\n"));
    }
}

#[cfg(unix)]
#[test]
fn the_command_works_in_the_shell_where_it_is_shown() {
    let desk = Desk::new();
    desk.write("it's a note", "Zrrg zr\nng abba\n");
    desk.write("crlf", "Zrrg\tzr\r\nng abba\r\n");
    let lines = "Zrrg zr ng gur byq zvyy orsber gur fha tbrf qbja".replace(' ', "\n");
    desk.write("titled", format!("Week 3\n\n{lines}\n\nGood luck\n"));
    let solved = "Meet me at the old mill before the sun goes down".replace(' ', "\n");
    for (crack, result) in [
        ("parlor crack < \"it's a note\"", "Meet me\nat noon\n"),
        ("cat crlf | parlor crack", "Decrypted: \"Meet me\\nat noon\"\n"),
        ("parlor crack < titled", &solved),
        ("parlor crack 'The clue: TWVldCBtZQ=='", "Decrypted: \"Meet me\"\n"),
        (r"parlor crack 'Cnl $5 be `ryfr` sbe gur obng!'", "\"Pay $5 or `else` for the boat!\"\n"),
    ] {
        let output = stdout(&desk.sh(crack).success());
        let command = output.split_once("\n        ").unwrap().1;
        assert!(!command.contains("--hex"), "{output}");
        desk.sh(command).success().stdout(ends_with(result));
    }
}

#[test]
fn unspaced_text_is_shown_with_its_words_restored() {
    let output = shown("crack PHHWP HEHKL QGWKH OLEUD UBDWQ RRQ");
    assert!(output.contains("\nWords:  MEET ME BEHIND THE LIBRARY AT NOON\n"), "{output}");
    assert!(!shown("crack Wkh vhfuhw lv rxw").contains("Words:"));
}

#[test]
fn a_substitution_is_shown_over_its_plain_text_with_what_is_in_doubt() {
    let output = shown(&format!("crack \"{CRYPTOGRAM}\""));
    let plain = "A quick mind is worth more than a full purse, but only to its owner";
    assert!(output.contains(&format!("Cipher: {CRYPTOGRAM}\nPlain:  {plain}")), "{output}");
    // The last word could as well be "not" or "but".
    assert!(shown("crack Qda rabpaq fr ltq --known A=e,Q=t").contains("In doubt: "));
}

/// The plain text's letters as numbers, in the order of a keyboard.
fn in_numbers(plain: &str) -> String {
    let number = |c| (30 + 2 * "qwertyuiopasdfghjklzxcvbnm".find(c).unwrap()).to_string();
    let word = |word: &str| Vec::from_iter(word.chars().map(number)).join("-");
    Vec::from_iter(plain.split(' ').map(word)).join(" ")
}

#[test]
fn numbers_are_aligned_undone_and_corrected_as_letters_are() {
    let plain = "the next clue is hidden under the third stone on the left of the old garden gate";
    let line = format!("crack {}", in_numbers(plain));
    let cracked = step(&line);
    let output = strings(&cracked["output"]);
    assert_eq!(events(&[step(output[1])])[0]["hex"], to_hex(plain.to_uppercase()));
    assert!(output[2].starts_with("Cipher: 38 60 34   78 34 "), "{output:?}");
    assert!(output[3].starts_with("Plain:  T  H  E    N  E  "), "{output:?}");
    let corrected = step(&format!("{line} --known 70=w,72=c"));
    assert_eq!(best(&corrected)["hex"], to_hex(plain.replace('x', "w").to_uppercase()));
    assert!(step(&format!("{line} --known ★=e"))["error"].to_string().contains("not in the text"));
}

#[test]
fn the_answer_stays_on_one_screen() {
    let plain = "It was late in the evening when the letter came, and there was nobody at home to \
        read it. The next morning the cook found it on the mat and set it on the table in the \
        hall, where it lay until the end of the summer under a heap of other letters. By then the \
        man who wrote it had sailed for the south, and the house had been sold to a quiet family.";
    for plain in [plain.to_owned(), plain.replace(' ', ""), plain.repeat(9), plain[..30].to_owned()]
    {
        let encrypted = step(&format!("encrypt substitution --key zebras {plain}"));
        let hex = data_encoding::HEXLOWER
            .decode(encrypted["events"][0]["hex"].as_str().unwrap().as_bytes())
            .unwrap();
        let output = shown(&format!("crack {}", String::from_utf8(hex).unwrap()));
        let answer = output.lines().skip_while(|line| !line.contains("%  \""));
        let rows: usize = answer.map(|line| line.chars().count().div_ceil(80)).sum();
        assert!((4..=22).contains(&rows), "{output}");
        assert_eq!(output.matches("decrypt ").count(), 1, "{output}");
    }
}

#[test]
fn a_rival_shows_only_where_it_differs() {
    let output = shown("crack Qda rabpaq fr ltq --known QDA=the,L=o,T=u");
    assert!(output.ends_with("%  \"as\" for \"is\""), "{output}");
}

#[test]
fn caesar_alone_lists_its_shifts_for_another_language() {
    let output = shown("crack --cipher caesar Noxfc mhvw srg grqlfcnd");
    assert!(output.contains(" 3  Klucz jest pod doniczka"), "{output}");
    assert!(output.contains(" 25  Opygd niwx tsh hsrmgdoe"), "{output}");
}

#[test]
fn a_flag_is_found_and_spaces_may_be_written_as_in_a_link() {
    let text = "0d09180c1e015b17265a162605550d34164d0d56265f11265f091516";
    assert_eq!(solves(text, "flag{x0r_1s_n0t_s4f3_4t_4ll}"), ["hex", "xor key"]);
    for gap in ["%20", "+"] {
        let text = "Zrrg zr ng gur byq oevqtr".replace(' ', gap);
        assert_eq!(solves(&text, "Meet me at the old bridge"), ["url", "caesar 13"]);
    }
}

#[test]
fn every_candidate_has_the_crib() {
    let cracked = step("crack Wkh vhfuhw lv rxw --crib 'not'");
    for candidate in cracked["events"][0]["candidates"].as_array().unwrap() {
        let plain =
            data_encoding::HEXLOWER.decode(candidate["hex"].as_str().unwrap().as_bytes()).unwrap();
        assert!(String::from_utf8_lossy(&plain).to_lowercase().replace(' ', "").contains("not"));
    }
    assert!(shown("crack Wkh --crib elephant").starts_with("Nothing that has the crib"));
    assert!(step("crack abc --crib ' .'")["error"].to_string().contains("more than spaces"));
}

#[test]
fn unsolved_numbers_are_not_called_hex() {
    let letters = "qzjxvkwpfgybmhqzrdlcsutnoaeixkvjwzqpmfbygdhlcrsuntoiaexjqkzvwmpb";
    let output = shown(&format!("crack {}", in_numbers(letters).replace('-', " ")));
    assert!(
        output.contains("26 different numbers or symbols") && !output.contains("hex"),
        "{output}"
    );
}

#[test]
fn known_letters_are_kept() {
    for (known, plain) in [("L=o,T=u", "The secret is out"), ("lt=no", "The secret is not")] {
        let cracked = step(&format!("crack Qda rabpaq fr ltq --known QDA=the,{known}"));
        assert_eq!(best(&cracked)["hex"], to_hex(plain));
    }
    for (flags, cause) in [
        ("X=e,X=t", "X cannot stand for two letters"),
        ("X=e,Q=e", "both stand for e"),
        ("X", "as in `X=e,Q=t`"),
        ("X=e --cipher caesar", "is for `substitution`"),
    ] {
        Desk::new().run(&[], format!("crack abc --known {flags}")).stderr(contains(cause));
    }
}

#[test]
fn an_unsolved_text_is_described_and_no_gibberish_is_shown() {
    // Playfair, with a random square and too few letters to find it.
    let playfair = "PRTIX UZXVB SCVMX UKODE BZSNP MCHGI VTVFW GSMHI BTUXW PBTXP UOQTK QKXKT CMVP";
    let cracked = step(&format!("crack {playfair}"));
    assert_eq!(cracked["events"][0]["english"], false);
    assert!(best(&cracked)["confidence"].as_f64().unwrap() < 0.1);
    let output = strings(&cracked["output"]).join(" ");
    for part in ["Nothing reads as English.", "capitals", "  A  ", "█", "coincidence", "Tried the"]
    {
        assert!(output.contains(part), "{part}: {output}");
    }
    assert!(!output.contains(['"', '%']), "{output}");
}

#[test]
fn the_period_of_an_unsolved_text_is_given() {
    let plain = "It was late in the evening when the letter came, and there was nobody at home to \
        read it. The next morning the cook found it on the mat and set it on the table in the \
        hall, where it lay until the end of the summer under a heap of other letters.";
    let hex = step(&format!("encrypt vigenere --key lemon {plain}"))["events"][0]["hex"].clone();
    let output = shown(&format!("crack --cipher caesar --hex {hex}")).replace('\n', " ");
    assert!(output.contains("Its likely period is 5. Tried caesar alone."), "{output}");
}

#[test]
fn the_answer_owes_nothing_to_the_seed() {
    let line = format!("crack \"{CRYPTOGRAM}\"");
    assert_eq!(Desk::new().steps(1, &*line), Desk::new().steps(2, &*line));
}
