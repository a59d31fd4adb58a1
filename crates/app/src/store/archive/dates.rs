//! The date of a file in a zip, as the time since 1970.
//!
//! A zip has three places for one. The oldest, from DOS, names no time zone, and is taken as UTC.
//! Unix tools read the second, which counts seconds. The third, from NTFS, keeps the order of games
//! that were played within one second.

use std::ops::Range;
use std::time::Duration;
use time::{Date, Month, UtcDateTime};
use zip::result::ZipResult;
use zip::write::{FullFileOptions, SimpleFileOptions};
use zip::{DateTime, ExtraField};

/// NTFS counts in steps of 100 ns from 1601.
const NTFS_STEPS_A_SECOND: u64 = 10_000_000;
const NTFS_STEPS_TO_1970: u64 = 11_644_473_600 * NTFS_STEPS_A_SECOND;

/// The first second of 1980 stands for no date. A zip that is unpacked and packed again has it
/// shifted by a time zone, so these are the seconds from a day before it to a day after.
const NO_DATE: Range<u64> = 315_446_400..315_619_200;

pub(super) fn write(
    options: SimpleFileOptions,
    date: Duration,
) -> ZipResult<FullFileOptions<'static, 'static>> {
    let steps = u64::try_from(date.as_nanos() / 100).unwrap_or(u64::MAX);
    let ntfs = steps.saturating_add(NTFS_STEPS_TO_1970);
    let seconds = u32::try_from(date.as_secs()).unwrap_or(u32::MAX);
    options
        .last_modified_time(to_dos(date).unwrap_or_default())
        .with_extended_timestamp(Some(seconds), None, None)?
        .with_ntfs_times(ntfs, ntfs, ntfs)
}

/// The most exact date that a file has.
pub(super) fn read<'a>(
    dos: Option<DateTime>,
    fields: impl Iterator<Item = &'a ExtraField>,
) -> Option<Duration> {
    let (mut ntfs, mut unix) = (None, None);
    for field in fields {
        match field {
            ExtraField::Ntfs(times) => ntfs = from_ntfs(times.mtime()),
            ExtraField::ExtendedTimestamp(times) => unix = times.mod_time(),
            _ => {}
        }
    }
    ntfs.or(unix.map(|seconds| Duration::from_secs(seconds.into())))
        .or_else(|| from_dos(dos?))
        .filter(|date| !NO_DATE.contains(&date.as_secs()))
}

fn from_ntfs(steps: u64) -> Option<Duration> {
    let steps = steps.checked_sub(NTFS_STEPS_TO_1970)?;
    let nanos = (steps % NTFS_STEPS_A_SECOND * 100) as u32;
    Some(Duration::new(steps / NTFS_STEPS_A_SECOND, nanos))
}

fn to_dos(date: Duration) -> Option<DateTime> {
    let date = UtcDateTime::from_unix_timestamp(date.as_secs().try_into().ok()?).ok()?;
    let (year, month, day) = date.to_calendar_date();
    let (hour, minute, second) = date.as_hms();
    let year = year.try_into().ok()?;
    DateTime::from_date_and_time(year, month.into(), day, hour, minute, second).ok()
}

fn from_dos(dos: DateTime) -> Option<Duration> {
    let month = Month::try_from(dos.month()).ok()?;
    let day = Date::from_calendar_date(dos.year().into(), month, dos.day()).ok()?;
    let date = day.with_hms(dos.hour(), dos.minute(), dos.second()).ok()?;
    let seconds = date.as_utc().unix_timestamp().try_into().ok()?;
    Some(Duration::from_secs(seconds))
}
