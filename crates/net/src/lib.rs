//! The neural net, its optimiser and its weight format, which both games share.
