//! The grades rise along the road.
