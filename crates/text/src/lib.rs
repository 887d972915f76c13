//! Puts a [`Message`] into words, from the Fluent catalogues under `locales/`.

mod cut;
mod isolate;

use cairn_core::{Argument, Message, message};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

pub use cut::split_name;
pub use isolate::isolated;

/// Each language's tag, and its name for itself.
const LANGUAGES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));
/// Their Fluent sources. A program that calls neither [`Catalogue::new`] nor [`english`] is linked
/// without them.
const SOURCES: &[&str] = include!(concat!(env!("OUT_DIR"), "/sources.rs"));

const ENGLISH: &str = "en";

/// The tags of the languages that there are catalogues for.
pub fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.iter().map(|(tag, _)| *tag)
}

/// The first of `wishes` (tags such as `fr-CA`) that there is a catalogue for, or English.
pub fn best_language<'a>(wishes: impl IntoIterator<Item = &'a str>) -> &'static str {
    LANGUAGES[place_of_best(wishes)].0
}

/// What the language calls itself: `Deutsch` for `de`.
pub fn language_name(tag: &str) -> &'static str {
    LANGUAGES[place_of_best([tag])].1
}

fn place_of_best<'a>(wishes: impl IntoIterator<Item = &'a str>) -> usize {
    wishes
        .into_iter()
        .chain([ENGLISH])
        .filter_map(|wish| wish.split('-').next())
        .find_map(|wish| languages().position(|tag| tag.eq_ignore_ascii_case(wish)))
        .expect("locales/en exists")
}

/// `message` in English. For many messages, keep a [`Catalogue`].
pub fn english(message: &Message) -> String {
    thread_local!(static CATALOGUE: Catalogue = Catalogue::new([ENGLISH]));
    CATALOGUE.with(|catalogue| catalogue.say(message))
}

/// All messages of one language.
pub struct Catalogue {
    language: &'static str,
    bundle: FluentBundle<FluentResource>,
    isolates: bool,
}

impl Catalogue {
    /// The first of `wishes` (tags such as `fr-CA`) that there is a catalogue for, or English.
    pub fn new<'a>(wishes: impl IntoIterator<Item = &'a str>) -> Self {
        let place = place_of_best(wishes);
        Self::from_source(LANGUAGES[place].0, SOURCES[place].to_owned())
    }

    /// For the page, which fetches only the language that it speaks.
    pub fn from_source(language: &'static str, source: String) -> Self {
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap_or_default()]);
        // Fluent would isolate every value, numbers too, and leave a name's own marks unbalanced.
        bundle.set_use_isolating(false);
        // The catalogue tests refuse syntax errors; here, the entries that parse are kept.
        let resource = FluentResource::try_new(source).unwrap_or_else(|(kept, _)| kept);
        bundle.add_resource_overriding(resource);
        Self { language, bundle, isolates: false }
    }

    /// This catalogue, with every text that a message mentions [`isolated`].
    #[must_use]
    pub fn isolating(self) -> Self {
        Self { isolates: true, ..self }
    }

    pub fn language(&self) -> &'static str {
        self.language
    }

    /// A message that the catalogue lacks comes out as its key in `⟦⟧`, which tests look for.
    pub fn say(&self, message: &Message) -> String {
        let Some(pattern) = self.bundle.get_message(&message.key).and_then(|entry| entry.value())
        else {
            return format!("⟦{}⟧", message.key);
        };
        let mut values = FluentArgs::new();
        for (name, argument) in &message.arguments {
            let value = match argument {
                Argument::Number(number) => FluentValue::from(*number),
                other => FluentValue::from(self.words(other)),
            };
            values.set(name.as_ref(), value);
        }
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }

    fn words(&self, argument: &Argument) -> String {
        match argument {
            Argument::Number(number) => number.to_string(),
            Argument::Text(text) if self.isolates => isolated(text),
            Argument::Text(text) => text.clone(),
            Argument::Message(message) => self.say(message),
            Argument::List(items) => {
                let mut items: Vec<String> = items.iter().map(|item| self.words(item)).collect();
                let last = items.pop().unwrap_or_default();
                if items.is_empty() {
                    last
                } else {
                    self.say(&message!("list-and", first = items.join(", "), last = last))
                }
            }
        }
    }
}
