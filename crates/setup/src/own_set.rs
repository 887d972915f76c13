//! A set of numbers as its owner enters it. Half-way it may make no game, and is kept all the same.

use cairn_core::{Message, Name, Options};
use cairn_journal::{Fact, Journal, KeptSet};
use cairn_moai::{EpochCard, EpochId, EpochKind, Numbers, Statues};

const IS_ENTERED: u8 = 128;

#[derive(Clone, Debug, PartialEq)]
pub struct OwnSet {
    pub id: u64,
    pub name: String,
    /// Its epoch cards follow from [`Self::cards`].
    pub numbers: Numbers,
    cards: Vec<FormCard>,
}

/// An epoch card that keeps its place in the form, whatever is made of it. The Admiral is none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FormCard {
    pub kind: EpochKind,
    pub epoch: u8,
    pub symbols: [u8; 3],
    /// Whether its owner has been over it.
    pub is_entered: bool,
}

impl FormCard {
    fn of(card: EpochCard, is_entered: bool) -> Self {
        Self { kind: card.kind(), epoch: card.epoch(), symbols: card.symbols(), is_entered }
    }

    fn is(self, card: EpochCard) -> bool {
        Self::of(card, self.is_entered) == self
    }

    /// To draw it. Its id means nothing.
    pub fn face(self) -> EpochCard {
        let mut id = EpochId::ADMIRAL;
        (id.kind, id.epoch) = (self.kind, self.epoch);
        EpochCard::new(id, self.symbols)
    }
}

impl OwnSet {
    /// `numbers` differ from the standard set. The cards in which they do count as entered.
    pub fn new(id: u64, name: String, numbers: Numbers) -> Self {
        let ordinary = numbers.epoch_cards.iter().filter(|card| card.id != EpochId::ADMIRAL);
        let cards = ordinary
            .map(|&card| FormCard::of(card, !Numbers::STANDARD.epoch_cards.contains(&card)))
            .collect();
        Self { id, name, numbers, cards }
    }

    /// Those of `journal`, by their names.
    pub fn all(journal: &Journal) -> Vec<Self> {
        let mut sets: Vec<Self> = Vec::new();
        for set in journal.sets().filter_map(|(id, kept)| Self::from_kept(id, kept)) {
            sets.insert(sets.partition_point(|other| other.name <= set.name), set);
        }
        sets
    }

    /// With a number after its name, if one of `others` has that name.
    #[must_use]
    pub fn told_apart(self, others: &[Self]) -> Self {
        let stem: String = self.name.chars().take(Name::MAX_LENGTH - 4).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}").trim_start().to_owned());
        let mut names = std::iter::once(self.name.clone()).chain(numbered);
        let name = names.find(|name| others.iter().all(|other| other.name != *name));
        Self { name: name.unwrap_or_default(), ..self }
    }

    pub fn find(journal: &Journal, id: u64) -> Option<Self> {
        Self::from_kept(id, journal.sets().find(|(known, _)| *known == id)?.1)
    }

    fn from_kept(id: u64, kept: &KeptSet) -> Option<Self> {
        let set = Self::new(id, kept.name.clone(), Numbers::STANDARD.changed_by(&kept.changes)?);
        let card = |&code: &u8| {
            let card = set.numbers.epoch_cards.get(usize::from(code % IS_ENTERED))?;
            Some(FormCard::of(*card, code >= IS_ENTERED))
        };
        let cards: Vec<FormCard> = kept.form.iter().filter_map(card).collect();
        Some(if cards.len() == set.cards.len() { Self { cards, ..set } } else { set })
    }

    /// What the journal is told.
    pub fn fact(&self) -> Fact {
        let code = |card: &FormCard| {
            let place = self.numbers.epoch_cards.iter().position(|&other| card.is(other));
            place.unwrap_or_default() as u8 + IS_ENTERED * u8::from(card.is_entered)
        };
        let form = self.cards.iter().map(code).collect();
        Fact::Set(
            self.id,
            Some(KeptSet { name: self.name.clone(), changes: self.numbers.changes(), form }),
        )
    }

    /// Those of a game with this set, or why it makes none.
    pub fn options(&self) -> Result<Options, Message> {
        Self::check(&self.numbers).and_then(|()| self.numbers.options())
    }

    /// Why no new game starts with `numbers`. The rules ask less, so that a stored game opens.
    pub fn check(numbers: &Numbers) -> Result<(), Message> {
        numbers.check().map_err(|flaw| flaw.cause)?;
        if numbers.statues.is_empty() { Err(Message::new("box-no-statues")) } else { Ok(()) }
    }

    /// By epoch.
    pub fn cards(&self) -> &[FormCard] {
        &self.cards
    }

    /// Puts `card` in place of the one at `place`. A refusal changes nothing.
    pub fn set_card(&mut self, place: usize, card: FormCard) -> Result<(), Message> {
        let mut cards = self.cards.clone();
        cards.get_mut(place).into_iter().for_each(|old| *old = card);
        self.take_cards(cards)
    }

    /// Adds a blank card as the last of `epoch`, and gives its place.
    pub fn add_card(&mut self, epoch: u8) -> Result<usize, Message> {
        let (mut cards, place) =
            (self.cards.clone(), self.cards.partition_point(|it| it.epoch <= epoch));
        cards.insert(
            place,
            FormCard { kind: EpochKind::Calm, epoch, symbols: [0; 3], is_entered: false },
        );
        self.take_cards(cards).map(|()| place)
    }

    pub fn remove_card(&mut self, place: usize) -> Result<(), Message> {
        let others = self.cards.iter().enumerate().filter(|(other, _)| *other != place);
        self.take_cards(others.map(|(_, &card)| card).collect())
    }

    /// The same cards get the same ids in whatever order they were entered, so that two owners of
    /// one box have one set. A card keeps a standard id where it can, so that a link stays short.
    fn take_cards(&mut self, cards: Vec<FormCard>) -> Result<(), Message> {
        let (mut deck, mut unplaced) = (Numbers::STANDARD.epoch_cards, cards.clone());
        let mut unlike = Vec::new();
        for &usual in Numbers::STANDARD.epoch_cards.iter().filter(|it| it.id != EpochId::ADMIRAL) {
            match unplaced.iter().position(|card| card.is(usual)) {
                Some(place) => drop(unplaced.swap_remove(place)),
                None => unlike.push(usual.id),
            }
        }
        unlike.iter().for_each(|&id| deck.remove(id));
        while let Some(place) = (0..unplaced.len()).min_by_key(|&place| unplaced[place].symbols) {
            let FormCard { kind, epoch, symbols, .. } = unplaced.swap_remove(place);
            match unlike.iter().position(|id| (id.kind, id.epoch) == (kind, epoch)) {
                Some(free) => deck.put(EpochCard::new(unlike.remove(free), symbols))?,
                None => drop(deck.add(kind, epoch, symbols)?),
            }
        }
        (self.numbers.epoch_cards, self.cards) = (deck, cards);
        Ok(())
    }

    pub fn add_statue(&mut self, height: u8) -> Result<(), Message> {
        let heights: Vec<u8> = self.numbers.statues.heights().chain([height]).collect();
        self.numbers.set_statues(&heights)
    }

    pub fn remove_statue(&mut self, height: u8) {
        let mut heights: Vec<u8> = self.numbers.statues.heights().collect();
        heights.iter().position(|&other| other == height).map(|place| heights.remove(place));
        self.numbers.statues = Statues::of(&heights);
    }
}
