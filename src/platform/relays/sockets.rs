//! A WebSocket for each relay, which all tables share.

use std::collections::BTreeMap;

use cairn_live::{Command, SocketNews};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, WebSocket};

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
    /// By address.
    open: BTreeMap<String, Socket>,
    on_news: fn(&str, SocketNews),
}

impl Sockets {
    /// Connects to nothing until it is told to.
    pub(crate) fn new(on_news: fn(&str, SocketNews)) -> Self {
        Self { open: BTreeMap::new(), on_news }
    }

    /// A failure goes untold: the protocol gives up on a socket that stays silent.
    pub(crate) fn obey(&mut self, address: String, command: Command) {
        match command {
            Command::Open => {
                let (on_news, own) = (self.on_news, address.clone());
                self.open.remove(&address);
                let socket = open(&address, move |news| on_news(&own, news));
                self.open.extend(socket.map(|socket| (address, socket)));
            }
            Command::Send(text) => {
                let socket = self.open.get(&address).map(|open| &open.socket);
                if let Some(socket) =
                    socket.filter(|socket| socket.ready_state() == WebSocket::OPEN)
                {
                    let _ = socket.send_with_str(&text);
                }
            }
            Command::Close => drop(self.open.remove(&address)),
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
