//! `encrypt` and `decrypt` on a phrase.

use predicates::str::contains;

use crate::harness::{Desk, events, strings, to_hex};

/// Checks the result, and gives what was shown as one line.
#[track_caller]
fn gives(lines: &str, result: &[u8]) -> String {
    let steps = Desk::new().steps(1, lines);
    assert_eq!(events(&steps)[0]["hex"], to_hex(result), "{lines}");
    strings(&steps.last().unwrap()["output"]).join(" ")
}

#[test]
fn hex_is_read_as_people_write_it() {
    for hex in ["9 24 24 20", "09:24:24:20", "09, 24, 24, 20", "0x09 0x24 0x24 0x20", "0924 2420"] {
        gives(&format!("decrypt xor --key K --hex {hex}"), b"Book");
    }
}

#[test]
fn a_key_in_hex_is_bytes_only_when_asked() {
    assert!(!gives("encrypt xor AAAAA --key-hex 2a", b"kkkkk").contains("Warning"));
    assert!(gives("encrypt xor AAAAA --key 0x2a", b"q9s q").contains("--key-hex 2a"));
}

#[test]
fn ten_numbers_need_commas() {
    let output = gives("encrypt columnar abcdefghijk --key 12345678910", b"kajbcdefghi");
    assert!(output.contains("For 10 columns, put commas"), "{output}");
    let output = gives("encrypt columnar abcdefghijk --key 1,2,3,4,5,6,7,8,9,10", b"akbcdefghij");
    assert!(!output.contains("Warning"), "{output}");
}

#[test]
fn shifting_the_spaces_by_mistake_gets_a_pointer() {
    let output =
        gives("decrypt caesar --shift 3 \"Wkh jdwh lv rshq.\"", b"The\x1dgate\x1dis\x1dopen+");
    assert!(output.contains("--letters-only"));
    assert!(gives("decrypt caesar --shift -1 \"gh gh\"", b"hi!hi").contains("--letters-only"));
    assert!(!gives("decrypt caesar --shift 3 \"Wkh#jdwh\"", b"The gate").contains("Warning"));
    let filter = Desk::new().run(&["decrypt", "caesar", "--shift", "3"], "Wkh jdwh");
    filter.stdout("The\x1dgate").stderr(contains("--letters-only"));
}

#[test]
fn the_questions_lead_to_any_cipher() {
    gives("encrypt\nabc\natbash\nno", b"zyx");
    gives("encrypt\nabc\naffine\n2,1\n3,1\nno", b"beh");
    gives("encrypt\nab cd\ncolumnar --letters-only\nba\nno", b"bd ac");
    gives("encrypt\nA\nxor --key-hex 01\nno", b"@");
    gives("encrypt\nhelp\nhill\n3,3,2,5\nno", b"hiat");
    gives("encrypt\nbat\npolybius\nno", b"12 11 44");
    gives("encrypt\nsos\nmorse\nyes", b"... --- ...");
}

#[test]
fn a_flag_of_another_cipher_is_refused_with_those_that_it_is_for() {
    for (line, cause) in [
        ("encrypt vigenere a --key-hex 00", "is for `xor`, not for `vigenere`"),
        ("encrypt atbash a --shift 1", "is for `caesar` and `ascii-shift`, not for `atbash`"),
        ("encrypt xor a --key k --key-hex 00", "not both"),
        ("encrypt railfence a", "number of rails"),
        ("decrypt morse ........", "This is not `morse`"),
    ] {
        let step = &Desk::new().steps(1, line)[0];
        assert!(strings(&step["error"]).join(" ").contains(cause), "{}", step["error"]);
    }
}
