mod challenges;
mod measures;

pub(crate) use challenges::CHALLENGES;
