use cairn_learn::{Paragraph, Section, Source};
use leptos::prelude::*;

use crate::kit::{Art, Icon};
use crate::platform::words::{say, t};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Folding {
    Open,
    Closed,
}

pub(crate) fn reference<Figure>(
    sections: Vec<Section<Figure>>,
    draw: impl Fn(Figure) -> AnyView,
    folding: Folding,
) -> AnyView {
    let section = |Section { title, picture, paragraphs, figure }| {
        topic(say(&title), picture, paragraphs, figure.map(&draw), folding)
    };
    let sections: Vec<AnyView> = sections.into_iter().map(section).collect();
    view! { <div class="rules">{sections} <p class="muted">{t!("rules-legend")}</p></div> }
        .into_any()
}

fn topic(
    title: String,
    picture: &'static str,
    paragraphs: Vec<Paragraph>,
    figure: Option<AnyView>,
    folding: Folding,
) -> AnyView {
    view! {
        <details class="rules-topic" open=folding == Folding::Open>
            <summary>
                <Art id=picture class="rules-mark" />
                <h2>{title}</h2>
                <Icon name="next" />
            </summary>
            <div class="stack">{paragraphs.into_iter().map(paragraph).collect_view()} {figure}</div>
        </details>
    }
    .into_any()
}

fn paragraph(Paragraph { source, text }: Paragraph) -> impl IntoView {
    let label = match source {
        Source::Published => None,
        Source::Ruling => Some(t!("rules-ruling")),
        Source::Ours => Some(t!("rules-ours")),
        Source::Own => Some(t!("rules-own")),
    };
    let class = label.as_ref().map(|_| "rules-note");
    view! { <p class=class>{label.map(|label| view! { <strong>{label}</strong> " " })} {say(&text)}</p> }
}
