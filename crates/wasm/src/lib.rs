//! The bindings for the site's scripts. They hold no logic, and only JSON text, bytes and numbers
//! go in or out.

#[cfg(feature = "app")]
mod app;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "app")]
mod storage;

#[cfg(any(feature = "search", feature = "app"))]
fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("our values have only plain fields")
}
