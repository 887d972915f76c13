//! A WebSocket for each relay of a table.

use std::rc::Rc;

use cairn_together::Command;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

pub(crate) enum SocketNews {
    Opened,
    Message(String),
    Closed,
}

struct Socket {
    socket: WebSocket,
    _listener: Closure<dyn Fn(Event)>,
}

impl Socket {
    fn listen(socket: &WebSocket, listener: Option<&js_sys::Function>) {
        socket.set_onopen(listener);
        socket.set_onmessage(listener);
        socket.set_onclose(listener);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        Self::listen(&self.socket, None);
        let _ = self.socket.close();
    }
}

pub(crate) struct Sockets {
    relays: Vec<(String, Option<Socket>)>,
    on_news: Rc<dyn Fn(usize, SocketNews)>,
}

impl Sockets {
    /// Connects to nothing until it is told to.
    pub(crate) fn new(relays: &[String], on_news: impl Fn(usize, SocketNews) + 'static) -> Self {
        let relays = relays.iter().map(|address| (address.clone(), None)).collect();
        Self { relays, on_news: Rc::new(on_news) }
    }

    /// A failure goes untold: the protocol gives up on a socket that stays silent.
    pub(crate) fn obey(&mut self, relay: usize, command: Command) {
        let (address, socket) = &mut self.relays[relay];
        match (command, &socket) {
            (Command::Open, _) => {
                let on_news = self.on_news.clone();
                *socket = open(address, move |news| on_news(relay, news));
            }
            (Command::Send(text), Some(open)) => {
                if open.socket.ready_state() == WebSocket::OPEN {
                    let _ = open.socket.send_with_str(&text);
                }
            }
            _ => *socket = None,
        }
    }
}

fn open(address: &str, tell: impl Fn(SocketNews) + 'static) -> Option<Socket> {
    let socket = WebSocket::new(address).ok()?;
    let listener = Closure::<dyn Fn(Event)>::new(move |event: Event| match &*event.type_() {
        "open" => tell(SocketNews::Opened),
        "close" => tell(SocketNews::Closed),
        _ => {
            if let Some(text) = event.unchecked_ref::<MessageEvent>().data().as_string() {
                tell(SocketNews::Message(text));
            }
        }
    });
    Socket::listen(&socket, Some(listener.as_ref().unchecked_ref()));
    Some(Socket { socket, _listener: listener })
}
