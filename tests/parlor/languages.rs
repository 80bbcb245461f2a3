//! Programs as each language and compiler takes them.

use std::os::unix::fs::{PermissionsExt, symlink};

use predicates::prelude::*;
use predicates::str::contains;

use crate::hand_ins::{PAPER_IN_C, is_out, plays_paper};
use crate::harness::{BINARY, Desk, files_in, has_tool, json_lines, utf16};

/// Each entry's fault, or else its score against rock, with the tools in `bin` first on the PATH.
fn with_own_tools(desk: &Desk, entries: &[&str]) -> Vec<String> {
    desk.write("rock.py", "while True:\n    print('r')\n    input()\n");
    let result = |entry: &&str| {
        let tournament = format!("{BINARY} --json tournament rps --rounds 10 rock.py {entry}");
        let lines = json_lines(&desk.sh(&format!("PATH=\"$PWD/bin:$PATH\" {tournament}")));
        let line = lines.iter().find(|line| line["entry"] == *entry).unwrap();
        line["fault"].as_str().map_or(line["score"].to_string(), str::to_owned)
    };
    entries.iter().map(result).collect()
}

/// Runs `test` with gcc and then with clang as `cc` and `c++`.
fn with_each_compiler(test: impl Fn(&Desk)) {
    for (c, cpp) in [("gcc", "g++"), ("clang", "clang++")] {
        if has_tool(c) && has_tool(cpp) {
            let desk = Desk::new();
            std::fs::create_dir(desk.path("bin")).unwrap();
            symlink(which::which(c).unwrap(), desk.path("bin/cc")).unwrap();
            symlink(which::which(cpp).unwrap(), desk.path("bin/c++")).unwrap();
            test(&desk);
        }
    }
}

#[track_caller]
fn all_play_paper(desk: &Desk, entries: &[&str]) {
    assert_eq!(with_own_tools(desk, entries), vec!["10.0"; entries.len()], "{entries:?}");
}

#[test]
fn a_beginners_c_builds() {
    with_each_compiler(|desk| {
        let home_made = "typedef enum { false, true } bool;\nint time;\n";
        let conio = "#include <conio.h>\nvoid gotoxy(int x, int y) {}\n\
                     int main() { clrscr(); gotoxy(1, 1); textcolor(RED); kbhit(); \
                     char s[9]; do puts(\"p\"); while (gets(s)); getch(); }";
        let careless = "int *p = 5; f() { return; }\n";
        let accents = b"f(char c) { switch (c) { case '\xf1': case '\xd1': return 1; } }\n";
        desk.write("bare.C", format!("{careless}{PAPER_IN_C}"));
        desk.write("bool.c", format!("{home_made}{PAPER_IN_C}"));
        desk.write("newest.c", "main() { char s[9]; while (true) puts(\"p\"), gets(s); }");
        desk.write("conio.c", conio);
        desk.write("wide.c", utf16(PAPER_IN_C, u16::to_le_bytes));
        desk.write("accents.c", [accents, PAPER_IN_C.as_bytes()].concat());
        all_play_paper(desk, &["bare.C", "bool.c", "newest.c", "conio.c", "wide.c", "accents.c"]);
    });
}

#[test]
fn visual_studios_c_and_cpp_build() {
    with_each_compiler(|desk| {
        let c = r#"#include "stdafx.h"
            #include <Windows.h>
            #include "inc\Say.H"
            int _tmain() {
                char word[4], key, copy[9];
                int number;
                strcpy_s(copy, sizeof copy, "p");
                do Sleep(4000), Sleep(4000), say(copy);
                while (scanf_s(" %c%n%[\n]", &key, 1, &number, word, 2) == 2 && key == 'r');
            }"#;
        desk.write("c/src/main.c", c);
        desk.write("c/src/say.c", "#include \"Say.h\"\nvoid say(char *it) { puts(it); }");
        desk.write("c/inc/say.h", utf16("void say(char *);", u16::to_le_bytes));
        desk.write("c/main.o", "\x7fELF");
        let cpp = r#"#include "pch.h"
            #include <iostream>
            using namespace std;
            int size;
            void main() {
                char word[9];
                strcpy_s(word, "p");
                size = strlen(word);
                while (cout << 'p' << endl && cin >> word) cin.ignore(INT_MAX, '\n');
                return;
            }"#;
        desk.write("old.cpp", cpp);
        all_play_paper(desk, &["c", "old.cpp"]);
    });
}

#[test]
fn cpp_20_builds_from_several_files() {
    with_each_compiler(|desk| {
        let main = "#include <stdio.h>\n#include \"Pick.h\"\n\
                    int main() { char c; do printf(\"%c\\n\", pick()); while (scanf(\" %c\", &c)); }";
        desk.write("Main.CPP", main);
        desk.write("pick.h", "char pick();");
        desk.write(
            "pick.cpp",
            "consteval char paper() { return 'p'; }\nchar pick() { return paper(); }",
        );
        all_play_paper(desk, &["Main.CPP"]);
    });
}

#[test]
fn the_error_is_the_students_own_and_whole() {
    with_each_compiler(|desk| {
        let name = "a_name_that_is_long_enough_for_a_compiler_to_wrap_its_message_on_a_terminal";
        desk.write("typo.c", format!("bool is_on = true;\nint main() {{ return {name}; }}"));
        let fault = &with_own_tools(desk, &["typo.c"])[0];
        assert!(fault.contains("typo.c:2:") && fault.contains(name), "{fault}");
    });
}

/// As conda's does, this compiler links programs with a library that lies beside it.
#[test]
#[cfg(target_os = "linux")]
fn a_program_can_read_its_compilers_libraries() {
    let desk = Desk::new();
    let lib = desk.path("lib");
    desk.write("lib/hand.c", "char *hand(void) { return \"p\"; }");
    desk.sh("cc -shared -fPIC lib/hand.c -o lib/libhand.so").success();
    desk.write(
        "bin/cc",
        format!("#!/bin/sh\nexec /usr/bin/cc \"$@\" -L{lib:?} -lhand -Wl,-rpath,{lib:?}"),
    );
    std::fs::set_permissions(desk.path("bin/cc"), PermissionsExt::from_mode(0o755)).unwrap();
    desk.write("game.c", format!("char *hand(void);\n{}", PAPER_IN_C.replace("\"p\"", "hand()")));
    all_play_paper(&desk, &["game.c"]);
}

#[test]
fn python_runs_a_file_as_its_main_module_and_finds_installed_packages() {
    let desk = Desk::new();
    desk.sh("python3 -m venv --without-pip .").success();
    let packages = files_in(&desk.path("lib"))[0].join("site-packages");
    std::fs::write(packages.join("hands.py"), "PAPER = 'p'").unwrap();
    let game = "import pickle, sys\nclass Hand: pass\npickle.dumps(Hand())\n\
                assert __name__ == '__main__' and sys.argv == [__file__] and exit and quit\n\
                try:\n    import nothing_at_all\nexcept ImportError:\n    pass\n";
    let paper = "import hands\nwhile True:\n    print(hands.PAPER)\n    input()";
    desk.write("first.py", paper);
    desk.write("later.py", format!("{game}{paper}"));
    all_play_paper(&desk, &["first.py", "later.py"]);
}

#[test]
fn pythons_warnings_are_not_the_programs_words() {
    let desk = Desk::new();
    desk.write("warns.py", "print(input('Phrase: ') is 0)");
    desk.run(&["check", "caesar", "--debug", "warns.py"], "")
        .stdout(contains("Phrase:").and(contains("Warning").not()));
}

#[test]
fn java_builds_from_a_package_of_renamed_files_and_need_not_sleep() {
    if has_tool("javac") {
        let desk = Desk::new();
        let main = "\u{feff}package lab;\npublic class Game {\n\
                    public static void main(String[] a) throws Exception {\n\
                    java.util.Scanner in = new java.util.Scanner(System.in);\n\
                    do { Thread.sleep(4000); Thread.sleep(4000); System.out.println(Hand.PAPER); }\n\
                    while (in.nextLine() != null); } }";
        desk.write("lab/src/lab/Game-1.java", main);
        desk.write(
            "lab/src/lab/Hand.JAVA",
            "package lab;\nclass Hand { static String PAPER = \"p\"; }",
        );
        desk.write("lab/bin/Game.class", "");
        plays_paper(&desk, "lab");
    }
}

#[test]
fn javas_main_is_found_and_no_rewrite_breaks_a_program() {
    if has_tool("javac") {
        let desk = Desk::new();
        let game = r#"class Brace { char open = '{', quote = '"'; String text = "void main( {"; }
            public class Game {
                static class Inner { public static void main(String[] a) {} }
                public static void main(String... a) throws Exception {
                    java.util.Scanner in = new java.util.Scanner(System.in);
                    Thread.sleep(PAUSE);
                    do System.out.println(Hand.PAPER.charAt(" Thread.sleep(1)".length() - 16));
                    while (in.nextLine() != null);
                }
            }"#;
        desk.write("plain/Game.java", game.replace("PAUSE", "Math.max(1, 2), 3"));
        desk.write("plain/Hand.java", "class Hand { static String PAPER = \"p\"; }");
        // With this name in scope, parlor's own `sleep` cannot be called.
        desk.write(
            "clash/Game.java",
            game.replace("Thread.sleep(PAUSE)", "int parlor = 1; Thread.sleep(parlor)"),
        );
        desk.write("clash/Parts.java", "class Hand { static String PAPER = \"p\"; }");
        plays_paper(&desk, "plain");
        plays_paper(&desk, "clash");
        desk.write("Wrong.java", "class Wrong { static void main(int a) {} }");
        is_out(&desk, "Wrong.java", "no class of Wrong.java has `main`");
    }
}
