use std::ops::{Index, IndexMut};

use cairn_core::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Resource {
    Wood,
    Stone,
    Sheep,
    Cattle,
    Grain,
}

impl Resource {
    pub const ALL: [Self; 5] = [Self::Wood, Self::Stone, Self::Sheep, Self::Cattle, Self::Grain];

    /// As a record writes it.
    pub const fn id(self) -> &'static str {
        ["wood", "stone", "sheep", "cattle", "grain"][self as usize]
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|resource| resource.id() == id)
    }

    /// The bare noun.
    pub fn name(self) -> Message {
        message!("gm-resource", resource = self.id())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByResource<T>(pub(crate) [T; 5]);

impl<T> Index<Resource> for ByResource<T> {
    type Output = T;

    #[inline]
    fn index(&self, resource: Resource) -> &T {
        &self.0[resource as usize]
    }
}

impl<T> IndexMut<Resource> for ByResource<T> {
    #[inline]
    fn index_mut(&mut self, resource: Resource) -> &mut T {
        &mut self.0[resource as usize]
    }
}

/// So many cubes of each resource.
pub type Basket = ByResource<u8>;

impl Basket {
    pub const EMPTY: Self = Self([0; 5]);

    pub const fn of(cubes: &[Resource]) -> Self {
        let mut counts = [0; 5];
        let mut index = 0;
        while index < cubes.len() {
            counts[cubes[index] as usize] += 1;
            index += 1;
        }
        Self(counts)
    }

    #[inline]
    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// What is left after taking away as much of `other` as there is.
    #[inline]
    #[must_use]
    pub fn without(self, other: Self) -> Self {
        Self(std::array::from_fn(|index| self.0[index].saturating_sub(other.0[index])))
    }

    /// Each cube, in the order of the resources.
    pub fn cubes(self) -> impl Iterator<Item = Resource> {
        Resource::ALL.into_iter().flat_map(move |kind| std::iter::repeat_n(kind, self[kind].into()))
    }
}
