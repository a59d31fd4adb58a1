//! `tictactoe web`, and a plain HTTP client for it.

use crate::support::command;
use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::Child;

pub struct Server {
    pub child: Child,
    pub host: String,
    _home: Option<tempfile::TempDir>,
}

impl Server {
    /// With a home folder of its own.
    pub fn start(flags: &str) -> Server {
        let home = tempfile::tempdir().unwrap();
        let mut server = Server::start_in(home.path(), flags);
        server._home = Some(home);
        server
    }

    pub fn start_in(home: &Path, flags: &str) -> Server {
        Server::run(home, &format!("web --port 0 --no-open {flags}"))
    }

    /// Any command that prints an address on its first line.
    pub fn run(home: &Path, arguments: &str) -> Server {
        let mut child = command(home, arguments).spawn().unwrap();
        let address = BufReader::new(child.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let host = address
            .strip_prefix("http://")
            .unwrap()
            .trim_end_matches('/')
            .to_owned();
        Server {
            child,
            host,
            _home: None,
        }
    }

    pub fn send(&self, head: &str, body: &str) -> String {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        write!(stream, "{head}\r\nConnection: close\r\n\r\n{body}").unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    /// The status and the JSON of the answer.
    pub fn request(&self, method: &str, route: &str, body: &str) -> (u16, Value) {
        let head = format!(
            "{method} /api/{route} HTTP/1.1\r\nHost: {}\r\nContent-Length: {}",
            self.host,
            body.len()
        );
        let response = self.send(&head, body);
        let answer = serde_json::from_str(response.split_once("\r\n\r\n").unwrap().1);
        (
            response[9..12].parse().unwrap(),
            answer.unwrap_or_else(|_| panic!("{response}")),
        )
    }

    pub fn post(&self, route: &str, body: &Value) -> Value {
        self.request("POST", route, &body.to_string()).1
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill().and(self.child.wait());
    }
}
