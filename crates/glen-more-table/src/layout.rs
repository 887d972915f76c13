/// How the table's parts are arranged. It depends on the room in units of the text's size, so a
/// tablet with very large text gets a phone's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Three columns under the chain.
    Wide,
    /// A tablet held upright.
    Tall,
    Phone,
    /// A phone with little height left, by the browser's bars or by the coach.
    ShortPhone,
    /// A phone on its side.
    Sideways,
}

impl Layout {
    /// For a box of that many rem.
    pub fn fitting(width: f32, height: f32) -> Self {
        if width >= 60.0 && height >= 33.0 {
            Self::Wide
        } else if width >= 44.0 && height >= 48.0 {
            Self::Tall
        } else if width >= 30.0 && width > height {
            Self::Sideways
        } else if height >= 36.0 {
            Self::Phone
        } else {
            Self::ShortPhone
        }
    }

    /// Whether there is room for the log and for the rivals' territories.
    pub fn is_roomy(self) -> bool {
        matches!(self, Self::Wide | Self::Tall)
    }
}
