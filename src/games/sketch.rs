//! Elements as plain values, and the one function that brings the page into line with them.
//!
//! When Leptos draws a `view!` again, it takes every attribute off and puts it back, and the browser
//! then styles each of its elements anew. A sketch that is drawn again touches only what differs.
//! So all that a move redraws is a sketch.

use leptos::prelude::*;
use leptos::tachys::html::attribute::Attribute;
use leptos::tachys::html::attribute::any_attribute::AnyAttribute;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::{RemoveEventHandler, Rndr};
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node, Text};

use super::spoken::speak_later;

type Attributes = Vec<(&'static str, String)>;

#[derive(Default)]
pub(super) struct Sketch {
    tag: &'static str,
    attributes: Attributes,
    children: Vec<Sketch>,
    text: String,
    label: Option<Box<dyn FnOnce() -> String + Send>>,
    on_click: Option<Box<dyn Fn() + Send>>,
}

impl Sketch {
    pub(super) fn new(tag: &'static str, class: &str) -> Self {
        Self { tag, ..Self::default() }.maybe("class", (!class.is_empty()).then_some(class))
    }

    pub(super) fn button(class: &str) -> Self {
        Self::new("button", class).with("type", "button")
    }

    pub(super) fn with(mut self, name: &'static str, value: &str) -> Self {
        self.attributes.push((name, value.to_owned()));
        self
    }

    pub(super) fn maybe(self, name: &'static str, value: Option<&str>) -> Self {
        match value {
            Some(value) => self.with(name, value),
            None => self,
        }
    }

    /// An attribute that is either there or not.
    pub(super) fn flag(self, name: &'static str, is_set: bool) -> Self {
        self.maybe(name, is_set.then_some(""))
    }

    pub(super) fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    pub(super) fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    /// It follows the children.
    pub(super) fn text(mut self, text: String) -> Self {
        self.text = text;
        self
    }

    /// Its `aria-label`, which is worded after the paint.
    pub(super) fn label(mut self, words: impl FnOnce() -> String + Send + 'static) -> Self {
        self.label = Some(Box::new(words));
        self
    }

    pub(super) fn on_click(mut self, act: impl Fn() + Send + 'static) -> Self {
        self.on_click = Some(Box::new(act));
        self
    }
}

/// Drawn again whenever a signal that `draw` reads has changed.
pub(super) fn sketched(draw: impl Fn() -> Sketch + Send + 'static) -> AnyView {
    // It takes no type of its callers, so the page holds one copy.
    fn erased(draw: Box<dyn Fn() -> Sketch + Send>) -> AnyView {
        draw.into_any()
    }
    erased(Box::new(draw))
}

/// An element, with what it was last given.
pub(super) struct Drawn {
    element: Element,
    tag: &'static str,
    attributes: Attributes,
    children: Vec<Drawn>,
    text: String,
    /// Made for the first text.
    text_node: Option<Text>,
    _listener: Option<RemoveEventHandler<Element>>,
}

impl Render for Sketch {
    type State = Drawn;

    fn build(self) -> Drawn {
        let mut drawn = Drawn {
            element: Rndr::create_element(self.tag, None),
            tag: self.tag,
            attributes: Vec::new(),
            children: Vec::new(),
            text: String::new(),
            text_node: None,
            _listener: None,
        };
        self.rebuild(&mut drawn);
        drawn
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if self.tag != drawn.tag {
            let mut other = self.build();
            drawn.insert_before_this(&mut other);
            return std::mem::replace(drawn, other).unmount();
        }
        drawn.set_attributes(self.attributes);
        drawn.set_children(self.children);
        drawn.set_text(self.text);
        drawn._listener = self.on_click.map(|act| {
            Rndr::add_event_listener(&drawn.element, "click", Box::new(move |_| untrack(&act)))
        });
        if let Some(words) = self.label {
            let element = drawn.element.clone();
            speak_later(move || Rndr::set_attribute(&element, "aria-label", &words()));
        }
    }
}

impl Drawn {
    fn set_attributes(&mut self, attributes: Attributes) {
        for (name, _) in &self.attributes {
            if attributes.iter().all(|(kept, _)| kept != name) {
                Rndr::remove_attribute(&self.element, name);
            }
        }
        for attribute @ (name, value) in &attributes {
            if !self.attributes.contains(attribute) {
                Rndr::set_attribute(&self.element, name, value);
            }
        }
        self.attributes = attributes;
    }

    fn set_children(&mut self, children: Vec<Sketch>) {
        while self.children.len() > children.len() {
            self.children.pop().iter_mut().for_each(Drawn::unmount);
        }
        for (place, child) in children.into_iter().enumerate() {
            if let Some(drawn) = self.children.get_mut(place) {
                child.rebuild(drawn);
            } else {
                let mut drawn = child.build();
                drawn.mount(&self.element, self.text_node.as_ref().map(AsRef::as_ref));
                self.children.push(drawn);
            }
        }
    }

    fn set_text(&mut self, text: String) {
        match &self.text_node {
            _ if text == self.text => return,
            Some(node) => Rndr::set_text(node, &text),
            None => {
                let node = self.text_node.insert(Rndr::create_text_node(&text));
                Rndr::insert_node(&self.element, node, None);
            }
        }
        self.text = text;
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.element.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.element.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.element.elements()
    }
}

impl AddAnyAttr for Sketch {
    type Output<Added: Attribute> = Self;

    fn add_any_attr<Added: Attribute>(self, _: Added) -> Self {
        self
    }
}

/// Leptos asks this of every view, but only a server's rendering would use it.
impl RenderHtml for Sketch {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        self.build()
    }

    fn into_owned(self) -> Self {
        self
    }
}
