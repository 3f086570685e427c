//! What holds of any link, cookie or reply, however broken.

use proptest::prelude::*;

use super::client::Response;
use super::link::{Link, PlanLink};
use super::lists;
use super::ruling::Ruling;
use super::session::Session;
use crate::judge::Verdict;
use crate::mangled::{config, mangled};

const LINKS: &[&str] =
    &["https://leetcode.cn/problems/two-sum/?a=b", "[x](http://www.leetcode.com/studyplan/top-100/)."];
const COOKIES: &[&str] = &[
    "Cookie: a={\"b\":0}; csrftoken=token; LEETCODE_SESSION=secret",
    "curl 'https://a/' \\\n -H 'cookie: csrftoken=token; LEETCODE_SESSION=secret'",
    "curl ^\"https://a/^\" ^\n -b ^\"LEETCODE_SESSION=secret; csrftoken=token^\" ^",
];
const REPLIES: &[&str] = &[
    r#"{"status_code":11,"total_correct":1,"total_testcases":10,"last_testcase":"[1]\n2","runtime_percentile":1.5}"#,
    r#"{"stat":{"question_id":1,"frontend_question_id":"LCR 01","question__title":"A","question__title_slug":"a-long-slug"}}"#,
];

proptest! {
    #![proptest_config(config(1024))]

    #[test]
    fn a_link_reads_back(text in mangled(LINKS)) {
        for link in [Link::parse(&text), Link::within(&text)].into_iter().flatten() {
            prop_assert_eq!(Link::parse(&link.url()).map(|again| again.slug), Some(link.slug));
        }
        if let Some(link) = PlanLink::parse(&text) {
            prop_assert_eq!(PlanLink::parse(&link.url()).map(|again| again.slug), Some(link.slug));
        }
    }

    #[test]
    fn a_session_is_one_line_that_reads_back(text in mangled(COOKIES)) {
        if let Ok(session) = Session::parse(&text) {
            let [(_, header), _] = session.headers();
            prop_assert!(header.bytes().all(|byte| byte == b' ' || byte.is_ascii_graphic()));
            prop_assert_eq!(Session::from_file(&header).map(|again| again.headers()), Some(session.headers()));
        }
    }

    #[test]
    fn a_damaged_reply_gives_no_acceptance_and_no_path(body in mangled(REPLIES)) {
        let response = Response { status: 200, body };
        prop_assert!(response.data().is_err());
        if let Ok(reply) = response.object() {
            let is_accepted = Ruling::read(&reply, "").is_some_and(|ruling| ruling.verdict == Verdict::Ac);
            prop_assert_eq!(is_accepted, reply["status_code"] == 10);
            prop_assert!(lists::row(&reply, &Default::default()).is_none_or(|row| !row.slug.contains(['/', '\\', '.'])));
        }
    }
}
