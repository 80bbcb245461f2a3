//! `crack`

use crate::harness::{Desk, events, strings};

#[test]
fn the_command_that_crack_offers_decrypts_the_text() {
    let plain = "Bring me the 'second' ledger, and tell nobody.";
    for cipher in
        ["caesar", "caesar --shift -9", "rot13", "not", "xor --key '\"'", "vigenere --key orange"]
    {
        let hex =
            Desk::new().steps(1, format!("encrypt {cipher} \"{plain}\""))[0]["events"][0]["hex"]
                .clone();
        let cracked = Desk::new().steps(1, format!("crack --hex {hex}"));
        let command = strings(&cracked[0]["output"])[1];
        assert_eq!(
            events(&Desk::new().steps(1, command))[0]["hex"],
            hex::encode(plain),
            "{command}"
        );
    }
}
