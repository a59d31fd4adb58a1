//! The library for the site's scripts. All that goes in or out is JSON text, bytes or a number, and
//! nothing is decided here.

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
