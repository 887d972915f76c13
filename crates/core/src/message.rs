use serde::{Deserialize, Serialize};
use std::borrow::Cow;

/// Something to tell a person, in no language yet: a key of the catalogue under `locales/`, and
/// the values that it mentions. Made with [`message!`](crate::message!).
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Message {
    pub key: Cow<'static, str>,
    pub arguments: Vec<(Cow<'static, str>, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Argument {
    Number(i64),
    Text(String),
    /// Put into the same language as the message that holds it.
    Message(Message),
    /// Joined as "a, b and c".
    List(Vec<Argument>),
}

impl Message {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), arguments: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.push(name, value.into());
        self
    }

    // Apart from `with` so that the page holds one copy of it, not one a call.
    #[inline(never)]
    fn push(&mut self, name: &'static str, value: Argument) {
        self.arguments.push((name.into(), value));
    }
}

/// `message!("record-too-long", limit = 20_000)`. A test finds every use with a literal key, and
/// checks that each language has it.
#[macro_export]
macro_rules! message {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Message::new($key)$(.with(stringify!($name), $value))*
    };
}

macro_rules! number_argument {
    ($($number:ty),*) => {$(
        impl From<$number> for Argument {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
number_argument!(u8, u16, u32, usize, i8, i16, i32, i64);

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Argument>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }
}
