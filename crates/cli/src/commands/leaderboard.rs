//! `leaderboard`: a private leaderboard.

use anyhow::Result;
use itertools::Itertools;
use serde_json::json;

use crate::arguments::WrongCall;
use crate::site::Address;
use crate::site::leaderboard::{FRESH_FOR, Leaderboard, Link, Member};
use crate::terminal::{cell, table};
use crate::{calendar, dates, terminal};

pub fn leaderboard(link: &str, year: Option<u16>, as_json: bool) -> Result<()> {
    let link = Link::parse(link).ok_or_else(|| {
        WrongCall("give the leaderboard's whole link, or the number in it after `view/`".into())
    })?;
    let address = Address::from_environment()?;
    let first = dates::start_of(year.or(link.year), address.now())?;
    let Leaderboard { members, age } = link.read(&address, first.year)?;
    let days =
        |member: &Member| (1..=first.days_in_year()).map(|day| member.stars_on(day)).collect_vec();
    // Members with the same score share a rank.
    let rank = |member: &Member| {
        1 + members.partition_point(|ahead| ahead.local_score > member.local_score)
    };

    if as_json {
        for member in &members {
            terminal::print_json(json!({
                "rank": rank(member),
                "id": member.id,
                "name": member.name,
                "local_score": member.local_score,
                "stars": member.stars,
                "days": days(member),
            }))?;
        }
    } else {
        let rows = members.iter().map(|member| {
            let name = member.name.clone().unwrap_or_else(|| format!("(anonymous #{})", member.id));
            let marks = days(member).into_iter().map(|stars| ['.', '+', '*'][usize::from(stars)]);
            [
                cell(rank(member)),
                cell(name),
                cell(marks.collect::<String>()).styled(terminal::DOUBTFUL),
                cell(member.stars),
                cell(member.local_score),
            ]
        });
        table(["Rank", "Name", "Days", "Stars", "Score"], 3..5, rows)?;
        terminal::say("A day shows * for both stars, and + for the first.");
    }
    if let Some(age) = age {
        let [age, left] = [age, FRESH_FOR - age].map(calendar::in_words);
        terminal::say(format_args!("This copy is {age} old. The site allows the next in {left}."));
    }
    Ok(())
}
