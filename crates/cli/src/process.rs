//! A program that answers each line with a line, and may misbehave in any way.

use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread;
use std::time::Duration;

use cairn_core::{Message, message};

/// In bytes. No move comes near it.
const LONGEST_LINE: u64 = 1024;
/// How long a program may take to end by itself, once its input is closed.
const FAREWELL: Duration = Duration::from_secs(1);

/// It is ended when it is dropped.
pub(crate) struct Process {
    child: Child,
    questions: Option<Sender<String>>,
    replies: Receiver<Reply>,
}

enum Reply {
    Line(String),
    Flood,
    Closed,
}

impl Process {
    /// Its standard error is ours, so that its author sees what it logs.
    pub(crate) fn start(path: &Path) -> Result<Self, Message> {
        // A bare name is a file here, and is not looked for along `PATH`.
        let mut command = Command::new(Path::new(".").join(path));
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            started.map_err(|error| message!("cli-bot-cannot-start", cause = error.to_string()))?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((questions, asked), (replying, replies)) = (channel::<String>(), channel());
        // Writing can block as long as reading, so both are left to a thread.
        thread::spawn(move || {
            let mut output = BufReader::new(output);
            for question in asked {
                // If it has stopped reading, its output tells why.
                let _ = input.write_all(question.as_bytes());
                let _ = replying.send(read_reply(&mut output));
            }
            drop(input);
            read_reply(&mut output);
        });
        Ok(Self { child, questions: Some(questions), replies })
    }

    pub(crate) fn ask(&mut self, line: &str, patience: Duration) -> Result<String, Message> {
        self.questions.iter().for_each(|questions| drop(questions.send(format!("{line}\n"))));
        let reply = match self.replies.recv_timeout(patience) {
            Ok(Reply::Line(line)) => return Ok(line),
            fault => fault,
        };
        let _ = self.child.kill();
        Err(match reply {
            Ok(Reply::Flood) => message!("cli-bot-flooded"),
            Err(RecvTimeoutError::Timeout) => {
                message!("cli-bot-silent", seconds = patience.as_secs_f64().to_string())
            }
            _ => {
                let status = self
                    .child
                    .wait()
                    .map_or_else(|error| error.to_string(), |status| status.to_string());
                message!("cli-bot-ended", status = status)
            }
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.questions = None;
        // The thread hangs up once the program has closed its output.
        let _ = self.replies.recv_timeout(FAREWELL);
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn read_reply(output: &mut BufReader<impl Read>) -> Reply {
    let mut line = Vec::new();
    match output.take(LONGEST_LINE).read_until(b'\n', &mut line) {
        Ok(0) | Err(_) => Reply::Closed,
        Ok(length) if length as u64 == LONGEST_LINE || !output.buffer().is_empty() => Reply::Flood,
        Ok(_) => Reply::Line(String::from_utf8_lossy(&line).trim().to_owned()),
    }
}
