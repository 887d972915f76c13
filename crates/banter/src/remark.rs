use cairn_core::{Message, Rung, Seat};

/// What is so when a line is said, and all that it may claim. "You" is a person at the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Greeting,
    /// A scoring gave the speaker more than anyone else.
    Ahead,
    /// A scoring gave you more than anyone else.
    Behind,
    /// The speaker's raid cost you a worker.
    Raiding,
    /// Your raid cost the speaker a worker.
    Raided,
    /// The speaker has won alone, perhaps by a resignation.
    Won,
    /// You have won, and the speaker has not.
    Lost,
    /// The speaker shares the win, with anyone.
    Shared,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    pub seat: Seat,
    pub rung: Rung,
    pub occasion: Occasion,
    /// Which of two wordings, where there are two. It goes by the game's id, which tells nothing of the deal.
    pub is_second: bool,
}

impl Remark {
    /// `game` is its name in a record.
    pub fn line(self, game: &str) -> Message {
        let ending = match (self.occasion, self.is_second) {
            (Occasion::Greeting, false) => "hello",
            (Occasion::Greeting, true) => &format!("hello-{game}"),
            (Occasion::Ahead, _) => "ahead",
            (Occasion::Behind, _) => "behind",
            (Occasion::Raiding, _) => "raiding",
            (Occasion::Raided, _) => "raided",
            (Occasion::Won, false) => "won-1",
            (Occasion::Won, true) => "won-2",
            (Occasion::Lost, false) => "lost-1",
            (Occasion::Lost, true) => "lost-2",
            (Occasion::Shared, _) => "shared",
        };
        Message::new(format!("banter-{}-{ending}", self.rung.character().to_ascii_lowercase()))
    }
}
