use cairn_glen_more::{Cell, GlenMore, Item, Move, Payment, Resource, Source, Tile};

/// Something to pay for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purchase {
    Tile(Tile),
    Activation(Cell),
}

/// Every legal payment for a purchase, as a row of choices for each resource, and one for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picker {
    legal: Vec<Payment>,
    /// The parts that legal payments have in each row, and the part that is picked.
    rows: Vec<(Vec<Payment>, Payment)>,
}

impl Picker {
    /// Starts from `preferred` if that is legal. `None` if nothing is.
    pub fn new(game: &GlenMore, purchase: Purchase, preferred: Option<Payment>) -> Option<Self> {
        let mut legal = Vec::new();
        let mut collect = |action| {
            if let Move::Take { payment, .. } | Move::Use(_, payment) = game.notate(action) {
                legal.push(payment);
            }
        };
        match purchase {
            Purchase::Tile(tile) => game.for_each_take(tile, &mut collect),
            Purchase::Activation(cell) => {
                let plot =
                    game.own().plot_at(cell).filter(|&at| game.activatable().contains(at))?;
                game.for_each_use(plot, &mut collect);
            }
        }
        legal.dedup();
        let start =
            preferred.filter(|payment| legal.contains(payment)).or(legal.last().copied())?;
        let rows = Resource::ALL.map(Some).into_iter().chain([None]).filter_map(|row| {
            let mut parts: Vec<Payment> = legal.iter().map(|whole| part(whole, row)).collect();
            parts.sort_by_key(|part| (part.items().len(), *part));
            parts.dedup();
            (parts != [Payment::NOTHING]).then(|| (parts, part(&start, row)))
        });
        Some(Self { rows: rows.collect(), legal })
    }

    pub fn payment_count(&self) -> usize {
        self.legal.len()
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Payment]> {
        self.rows.iter().map(|(parts, _)| &parts[..])
    }

    pub fn picked(&self, row: usize) -> Option<Payment> {
        self.rows.get(row).map(|&(_, picked)| picked)
    }

    pub fn pick(&mut self, row: usize, part: Payment) {
        if let Some((_, picked)) = self.rows.get_mut(row) {
            *picked = part;
        }
    }

    /// The picked parts together, legal or not, unless they are too many for any payment.
    pub fn payment(&self) -> Option<Payment> {
        Payment::new(self.rows.iter().flat_map(|(_, picked)| picked.items()).copied())
    }

    pub fn is_legal(&self) -> bool {
        self.payment().is_some_and(|payment| self.legal.contains(&payment))
    }

    /// What the market asks for the bought cubes of `payment`.
    pub fn coins(game: &GlenMore, payment: &Payment) -> u8 {
        let price = |resource| {
            let bought = Item::Cube(resource, Source::Market);
            let count = payment.items().iter().filter(|&&item| item == bought).count();
            game.market().purchase_price(resource, count as u8).unwrap_or(0)
        };
        Resource::ALL.map(price).iter().sum()
    }
}

/// The cubes of one resource in `whole`, or with `None` all that is no cube.
fn part(whole: &Payment, row: Option<Resource>) -> Payment {
    let is_in_row = |item: &&Item| match item {
        Item::Cube(resource, _) => row == Some(*resource),
        _ => row.is_none(),
    };
    Payment::new(whole.items().iter().filter(is_in_row).copied()).unwrap_or(Payment::NOTHING)
}
