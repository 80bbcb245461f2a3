//! The names and IDs that are typed. No program prints any of them by itself.

/// How names are typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lettering {
    #[default]
    Proper,
    Small,
    Capitals,
    Mixed,
}

impl Lettering {
    pub fn name(self, person: usize) -> String {
        let name = ["Zorba", "Quilla", "Xenia", "Vesna"][person % 4];
        match self {
            Self::Proper => name.to_owned(),
            Self::Small => name.to_lowercase(),
            Self::Capitals => name.to_uppercase(),
            Self::Mixed => name[..1].to_lowercase() + &name[1..3].to_uppercase() + &name[3..],
        }
    }
}

/// Each that is typed differs from those before, so that the one that was taken can be told from
/// one that was refused.
pub fn id(earlier: usize, digits: usize) -> String {
    format!("{}4205863917", 71 + earlier % 29)[..digits].to_owned()
}
