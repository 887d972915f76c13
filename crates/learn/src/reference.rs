use cairn_core::Message;

/// A part of a rules reference. `Figure` names the game's illustrations and tables.
#[derive(Clone, Debug, PartialEq)]
pub struct Section<Figure> {
    pub title: Message,
    /// A symbol of a sprite, such as `pieces.svg#coin`.
    pub picture: &'static str,
    pub paragraphs: Vec<Paragraph>,
    pub figure: Option<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Paragraph {
    pub source: Source,
    pub text: Message,
}

/// On whose authority a paragraph stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Published,
    /// It settles a case that the published rules leave open.
    Ruling,
    /// It is this project's own design.
    Ours,
    /// Whoever set this game up has chosen it.
    Own,
}

impl<Figure> Section<Figure> {
    pub(crate) fn new(title: Message, picture: &'static str, figure: Option<Figure>) -> Self {
        Self { title, picture, paragraphs: Vec::new(), figure }
    }

    pub(crate) fn rule(self, text: Message) -> Self {
        self.with(Source::Published, text)
    }

    pub(crate) fn ruling(self, text: Message) -> Self {
        self.with(Source::Ruling, text)
    }

    pub(crate) fn ours(self, text: Message) -> Self {
        self.with(Source::Ours, text)
    }

    pub(crate) fn with(mut self, source: Source, text: Message) -> Self {
        self.paragraphs.push(Paragraph { source, text });
        self
    }
}
