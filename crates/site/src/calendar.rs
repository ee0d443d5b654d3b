//! When days unlock.

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::Offset;
use sleigh::Date;

/// The site's time zone in December.
const ZONE: Offset = Offset::constant(-5);

/// When `date` unlocks, which is at midnight in UTC-5.
pub fn unlock(date: Date) -> Timestamp {
    let midnight = jiff::civil::date(date.year as i16, 12, date.day as i8).at(0, 0, 0, 0);
    ZONE.to_timestamp(midnight).expect("the year has four digits")
}

/// How long `date` stays locked after `now`, if it does.
pub fn locked_for(date: Date, now: Timestamp) -> Option<Duration> {
    Duration::try_from(unlock(date).duration_since(now)).ok().filter(|left| !left.is_zero())
}

/// The puzzle that unlocked in the 24 hours up to `now`, if one did.
pub fn today(now: Timestamp) -> Option<Date> {
    let there = ZONE.to_datetime(now);
    let date = Date::new(there.year().try_into().ok()?, there.day().try_into().ok()?);
    date.ok().filter(|_| there.month() == 12)
}

/// The latest year whose first puzzle has unlocked by `now`.
pub fn latest_year(now: Timestamp) -> u16 {
    let there = ZONE.to_datetime(now);
    (there.year() - i16::from(there.month() < 12)).unsigned_abs()
}

/// A time such as `3m 30s` or `2d 0h 5m 1s`, rounded up.
pub fn in_words(time: Duration) -> String {
    let seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0);
    let parts = [(seconds / 86_400, 'd'), (seconds / 3600 % 24, 'h'), (seconds / 60 % 60, 'm')];
    let larger = parts.iter().skip_while(|part| part.0 == 0).map(|(n, unit)| format!("{n}{unit} "));
    larger.chain([format!("{}s", seconds % 60)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_day_unlocks_at_five_utc() {
        let day = Date::new(2025, 12).unwrap();
        let locked = |now: &str| locked_for(day, now.parse().unwrap()).map(in_words);
        assert_eq!(locked("2025-12-11T04:56:30Z").as_deref(), Some("1d 0h 3m 30s"));
        assert_eq!(locked("2025-12-12T05:00:00Z"), None);
    }

    #[test]
    fn today_lasts_from_the_first_unlock_to_a_day_after_the_last() {
        for (now, day, year) in [
            ("2025-12-01T04:59:59Z", None, 2024),
            ("2025-12-01T05:00:00Z", Some(1), 2025),
            ("2025-12-13T04:59:59Z", Some(12), 2025),
            ("2025-12-13T05:00:00Z", None, 2025),
            ("2024-12-26T04:59:59Z", Some(25), 2024),
            ("2026-01-05T12:00:00Z", None, 2025),
        ] {
            let now = now.parse().unwrap();
            assert_eq!((today(now).map(|date| date.day), latest_year(now)), (day, year));
        }
    }

    #[test]
    fn the_last_possible_day_has_an_unlock_time() {
        assert_eq!(unlock(Date::new(9999, 12).unwrap()).to_string(), "9999-12-12T05:00:00Z");
    }
}
