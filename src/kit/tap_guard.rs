//! One tap is one action. For a moment after a control is used, an unseen shield lies under the
//! finger and takes the second half of a double tap, whatever has come to lie there. The same goes
//! for a second Enter. Only a control with `data-repeats`, such as Undo, gets it passed on, and only
//! while it is still there with the same value in that attribute.

use std::cell::Cell;
use std::time::Duration;

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::html::Div;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement};

use crate::platform::paint::after_paint;

/// From the result being painted to the second touch.
const DOUBLE_TAP: Duration = Duration::from_millis(380);
const CONTROLS: &str =
    "button, a, label, summary, [role=button], [data-tap], [data-tile], [data-cell]";
/// A double click in these selects a word, and a list has to open under the finger.
const FIELDS: &str = "input[type=text], textarea, select";
const REPEATS: &str = "data-repeats";

thread_local!(static LAST_TAP_Y: Cell<i32> = const { Cell::new(i32::MIN) });

/// How far down the page a finger is that has stayed where it last tapped. Negative after a key.
pub(crate) fn finger_level() -> f64 {
    LAST_TAP_Y.get().into()
}

#[derive(Clone, Copy)]
struct Guard {
    shield: NodeRef<Div>,
    /// The control that was used last, and its `data-repeats` then.
    used: StoredValue<Option<(Element, Option<String>)>, LocalStorage>,
    /// Tells the latest timer from those before it.
    raisings: StoredValue<u32>,
}

#[component]
pub(crate) fn TapGuard() -> impl IntoView {
    let guard = Guard {
        shield: NodeRef::new(),
        used: StoredValue::new_local(None),
        raisings: StoredValue::new(0),
    };
    listen_first("click", move |event| _ = guard.on_click(event.unchecked_ref()));
    listen_first("keydown", move |event| guard.on_key(event.unchecked_ref()));
    view! {
        <div
            class="tap-shield"
            node_ref=guard.shield
            // However long the second touch lasts, it ends on the shield.
            on:pointerdown=move |_| *guard.raisings.write_value() += 1
            on:pointerup=move |_| guard.lower_soon()
            on:pointercancel=move |_| guard.lower_soon()
            on:pointerleave=move |_| guard.lower_soon()
            on:mousedown=|event| event.prevent_default()
            on:click=move |event| _ = guard.pass_on(&event)
        />
    }
}

fn listen_first(name: &str, listener: impl Fn(Event) + 'static) {
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let _ =
        window().add_event_listener_with_callback_and_bool(name, listener.unchecked_ref(), true);
}

impl Guard {
    fn on_click(self, event: &MouseEvent) -> Option<()> {
        let target: Element = event.target()?.dyn_into().ok()?;
        let is_by_key = event.detail() == 0;
        // A label's tap reaches its input as a second click, and so does an arrow key among radios.
        if !event.is_trusted()
            || target.matches(FIELDS).ok()?
            || (is_by_key && target.matches("input").ok()?)
        {
            return None;
        }
        let backdrop = target.matches(".backdrop").ok()?.then(|| target.clone());
        let control = backdrop.or(target.closest(CONTROLS).ok()?)?;
        let shield = self.shield.get_untracked()?;
        if is_by_key
            && shield.get_bounding_client_rect().width() > 0.0
            && !self.may_repeat(&control)
        {
            event.prevent_default();
            event.stop_immediate_propagation();
            return None;
        }
        let (x, y) = if is_by_key { (-99, -99) } else { (event.client_x(), event.client_y()) };
        LAST_TAP_Y.set(y);
        shield.set_attribute("style", &format!("transform:translate({x}px,{y}px)")).ok()?;
        self.used.set_value(Some((control.clone(), control.get_attribute(REPEATS))));
        self.lower_soon();
        Some(())
    }

    fn on_key(self, event: &KeyboardEvent) {
        let is_plain_control =
            |target: Element| target.matches(CONTROLS) == Ok(true) && !self.may_repeat(&target);
        match event.key().as_str() {
            "Enter"
                if event.repeat()
                    && event
                        .target()
                        .and_then(|target| target.dyn_into().ok())
                        .is_some_and(is_plain_control) =>
            {
                event.prevent_default();
            }
            "Enter" | " " => {}
            // Whoever has pressed another key in between means the next press.
            _ => self.lower(),
        }
    }

    fn pass_on(self, event: &MouseEvent) -> Option<()> {
        let below =
            document().elements_from_point(event.client_x() as f32, event.client_y() as f32).get(1);
        let control = below.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()??;
        self.may_repeat(&control).then(|| control.unchecked_into::<HtmlElement>().click())
    }

    fn may_repeat(self, control: &Element) -> bool {
        let repeats = control.get_attribute(REPEATS);
        repeats.is_some() && self.used.get_value() == Some((control.clone(), repeats))
    }

    fn lower_soon(self) {
        *self.raisings.write_value() += 1;
        let raising = self.raisings.get_value();
        let lower = move || {
            if self.raisings.get_value() == raising {
                self.lower();
            }
        };
        after_paint(move || set_timeout(lower, DOUBLE_TAP));
    }

    fn lower(self) {
        self.used.set_value(None);
        if let Some(shield) = self.shield.get_untracked() {
            let _ = shield.remove_attribute("style");
        }
    }
}
