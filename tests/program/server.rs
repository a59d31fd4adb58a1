//! `tictactoe web`, and a plain HTTP client for it.

use crate::support::command;
use serde_json::{Value, json};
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
    /// Starts `tictactoe web` with a home folder of its own.
    pub fn start(flags: &str) -> Server {
        let home = tempfile::tempdir().unwrap();
        let mut server = Server::start_in(home.path(), flags);
        server._home = Some(home);
        server
    }

    pub fn start_in(home: &Path, flags: &str) -> Server {
        Server::run(home, &format!("web --port 0 --no-open {flags}"))
    }

    /// Runs any command that prints an address on its first line.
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

/// A browser tab, which makes the same requests as the page.
pub struct Tab<'a> {
    server: &'a Server,
    pub update: Value,
}

impl Tab<'_> {
    pub fn open(server: &Server) -> Tab<'_> {
        Tab::join(server, &json!({}))
    }

    pub fn join<'a>(server: &'a Server, stored: &Value) -> Tab<'a> {
        Tab {
            server,
            update: server.post("sessions", stored),
        }
    }

    /// Opens a tab that has stored this `.ttt` record.
    pub fn with_game<'a>(server: &'a Server, record: &str) -> Tab<'a> {
        Tab::join(server, &json!({"tab": {"record": record}}))
    }

    pub fn route(&self, rest: &str) -> String {
        format!(
            "sessions/{}{rest}",
            self.update["session"].as_str().unwrap()
        )
    }

    pub fn post(&mut self, rest: &str, body: &str) -> &Value {
        let (status, update) = self.server.request("POST", &self.route(rest), body);
        assert_eq!(status, 200, "{update}");
        self.update = update;
        &self.update["view"]
    }

    pub fn send(&mut self, command: &str) -> &Value {
        self.post("", &json!({"command": command}).to_string())
    }

    pub fn play(&mut self, cells: &[(u8, u8)]) -> &Value {
        for (row, col) in cells {
            self.post(
                "",
                &json!({"command": "play", "cell": {"row": row, "col": col}}).to_string(),
            );
        }
        &self.update["view"]
    }

    /// Fetches the first update after `version`, and returns whether a job is still running.
    pub fn poll(&mut self, version: u64) -> bool {
        let route = self.route(&format!("/after/{version}"));
        self.update = self.server.request("GET", &route, "").1;
        self.update["view"]["busy"] == true
    }

    /// Waits until all jobs have finished, and returns the view.
    pub fn wait(&mut self) -> &Value {
        while self.update["view"]["busy"] == true {
            self.poll(self.update["version"].as_u64().unwrap());
        }
        &self.update["view"]
    }

    pub fn moves(&self) -> usize {
        self.update["view"]["moves"].as_array().unwrap().len()
    }
}
