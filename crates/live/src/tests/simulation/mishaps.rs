//! Pages opening and closing, and all that goes wrong. Relay 0 is honest, if not always in reach.

use super::World;
use crate::tests::rig::{Memory, Mood};
use crate::{HOUR, SECOND, Time};

const MOODS: [Mood; 6] = [
    Mood::Honest,
    Mood::Swallowing,
    Mood::Refusing("blocked: not here"),
    Mood::Limiting(3),
    Mood::Private,
    Mood::Dead,
];

impl World<'_> {
    pub(super) fn come_and_go(&mut self) {
        for device in 0..self.rig.devices.len() {
            let pages = self.rig.pages_of(device);
            let Some(&page) = self.rig.random.choose(&pages) else {
                if self.one_in(12) {
                    self.rig.open(device);
                }
                continue;
            };
            match self.rig.random.below(200) {
                0..5 => {
                    self.count("pages killed");
                    self.rig.kill(page);
                }
                5..10 => self.rig.close(page),
                10 if pages.len() == 1 => drop(self.rig.open(device)),
                // A storage event.
                11..40 if pages.len() > 1 => {
                    self.rig.with(page, |tables, library| tables.load(library))
                }
                _ => {}
            }
        }
    }

    pub(super) fn go_wrong(&mut self) {
        let (place, relay) =
            (self.rig.random.below(self.rig.devices.len()), 1 + self.rig.random.below(3));
        let (device, now) = (self.rig.devices[place].clone(), self.rig.clock.get());
        match self.rig.random.below(1000) {
            0..8 => device.offline_until.set(now + self.rig.random.below(90) as Time * SECOND),
            8 => device
                .clock_error
                .set(self.rig.random.below(48 * HOUR as usize) as i64 - 24 * HOUR as i64),
            9..12 => device.room.set(Some(self.rig.random.below(400))),
            12..22 => device.room.set(None),
            22..28 => self.rig.relay(relay).events.clear(),
            28..40 => self.rig.relay(relay).mood = *self.rig.random.choose(&MOODS).unwrap(),
            40..42 => self.rig.relay(0).mood = Mood::Dead,
            42..60 => self.rig.relay(0).mood = Mood::Honest,
            60 if self.rig.devices.len() < 5 => self.move_to_new_device(place),
            _ => {}
        }
    }

    /// The old device stays in use.
    fn move_to_new_device(&mut self, old: usize) {
        self.count("backups restored");
        self.rig.devices.push(Memory::new(&self.rig.clock));
        self.owners.push(self.owners[old]);
        self.rig.restore_backup(old, self.rig.devices.len() - 1, true);
    }

    /// Ends all pages, and mends the network and the storage. The other relays stay as they are.
    pub(super) fn calm_down(&mut self) {
        self.rig
            .pages
            .keys()
            .copied()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|page| self.rig.kill(page));
        self.rig.relay(0).mood = Mood::Honest;
        for device in &self.rig.devices {
            device.room.set(None);
            device.offline_until.set(0);
        }
        self.is_calm = true;
    }
}
