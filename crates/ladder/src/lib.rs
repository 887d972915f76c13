//! The twelve rungs of each game, their characters, and a person's rating against them.
