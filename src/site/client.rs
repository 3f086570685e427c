//! Asks the site. It gives the replies as they come, and reads no problem in them.

use std::time::Duration;

use serde_json::{Value, json};
use ureq::RequestBuilder;

use super::link::{Link, host};
use crate::practice::settings::Site;

pub const TIMEOUT: Duration = Duration::from_secs(10);
pub const MAX_REPLY_BYTES: u64 = 2 << 20;

const QUESTION: &str = "query questionData($titleSlug: String!) { question(titleSlug: $titleSlug) { \
    questionFrontendId titleSlug title translatedTitle difficulty isPaidOnly content translatedContent \
    metaData exampleTestcases topicTags { slug } codeSnippets { langSlug code } } }";

/// It has no `Debug`, since its headers may hold a session.
pub struct Request {
    pub url: String,
    /// What to post. Without it the request is a GET.
    pub body: Option<Value>,
    pub referer: String,
    pub headers: Vec<(&'static str, String)>,
    pub timeout: Duration,
    pub max_bytes: u64,
}

pub struct Response {
    pub status: u16,
    pub body: String,
}

/// Why a site gave no answer.
#[derive(Debug)]
pub struct SiteError {
    pub site: Site,
    pub cause: SiteFault,
}

#[derive(Debug)]
pub enum SiteFault {
    Unreachable {
        endpoint: String,
        error: Box<ureq::Error>,
    },
    TimedOut(Duration),
    TooLarge,
    TooManyRequests,
    /// With the site's own message.
    Refused(String),
    Failing {
        status: u16,
    },
    Blocked {
        status: u16,
    },
    NoSuchProblem {
        slug: String,
    },
    NoDaily,
}

impl std::error::Error for SiteError {}

/// The `question` of the site's reply.
pub fn question(link: &Link, timeout: Duration) -> Result<Value, SiteError> {
    let mut data = ask(link.site, QUESTION, json!({ "titleSlug": link.slug }), timeout)?;
    match data["question"].take() {
        question @ Value::Object(_) => Ok(question),
        _ => Err(SiteError { site: link.site, cause: SiteFault::NoSuchProblem { slug: link.slug.clone() } }),
    }
}

/// Today's problem. The two sites choose different ones, and are asked differently.
pub fn daily(site: Site) -> Result<Link, SiteError> {
    let (field, path) = match site {
        Site::Com => ("activeDailyCodingChallengeQuestion", "/question/titleSlug"),
        Site::Cn => ("todayRecord", "/0/question/titleSlug"),
    };
    let query = format!("query questionOfToday {{ {field} {{ question {{ titleSlug }} }} }}");
    let data = ask(site, &query, json!({}), TIMEOUT)?;
    match data[field].pointer(path).and_then(Value::as_str) {
        Some(slug) => Ok(Link { site, slug: slug.to_owned() }),
        None => Err(SiteError { site, cause: SiteFault::NoDaily }),
    }
}

/// The `data` of a GraphQL reply, which is an object.
pub fn ask(site: Site, query: &str, variables: Value, timeout: Duration) -> Result<Value, SiteError> {
    let request = Request { timeout, ..Request::graphql(site, query, variables) };
    request.send().and_then(|response| response.data()).map_err(|cause| SiteError { site, cause })
}

/// Where a site's requests go: `https://leetcode.com`, or the origin of `OJAY_LEETCODE_URL`.
pub fn origin(site: Site) -> String {
    let endpoint = endpoint(site);
    let host_start = endpoint.find("://").map_or(0, |at| at + "://".len());
    let host_end = endpoint[host_start..].find(['/', '?', '#']).map_or(endpoint.len(), |at| host_start + at);
    endpoint[..host_end].to_ascii_lowercase()
}

impl Request {
    /// `path` starts with a slash.
    pub fn get(site: Site, path: &str) -> Request {
        Request {
            url: format!("{}{path}", origin(site)),
            body: None,
            referer: format!("https://{}/", host(site)),
            headers: Vec::new(),
            timeout: TIMEOUT,
            max_bytes: MAX_REPLY_BYTES,
        }
    }

    pub fn post(site: Site, path: &str, body: Value) -> Request {
        Request { body: Some(body), ..Request::get(site, path) }
    }

    pub fn graphql(site: Site, query: &str, variables: Value) -> Request {
        let body = json!({ "query": query, "variables": variables });
        Request { url: endpoint(site), ..Request::post(site, "/", body) }
    }

    /// Sends it once. Any status but 429 is a response.
    pub fn send(&self) -> Result<Response, SiteFault> {
        let fault = |error| match error {
            ureq::Error::Timeout(_) => SiteFault::TimedOut(self.timeout),
            ureq::Error::BodyExceedsLimit(_) => SiteFault::TooLarge,
            error => SiteFault::Unreachable { endpoint: self.url.clone(), error: Box::new(error) },
        };
        let agent = agent(self.timeout);
        let sent = match &self.body {
            Some(body) => {
                self.with_headers(agent.post(&self.url)).content_type("application/json").send(body.to_string())
            }
            None => self.with_headers(agent.get(&self.url)).call(),
        };
        let mut response = sent.map_err(fault)?;
        let status = response.status().as_u16();
        if status == 429 {
            return Err(SiteFault::TooManyRequests);
        }
        let body = response.body_mut().with_config().limit(self.max_bytes).read_to_vec().map_err(fault)?;
        Ok(Response { status, body: String::from_utf8_lossy(&body).into_owned() })
    }

    fn with_headers<Body>(&self, builder: RequestBuilder<Body>) -> RequestBuilder<Body> {
        let builder = builder.header("Referer", &self.referer);
        self.headers.iter().fold(builder, |builder, (name, value)| builder.header(*name, value))
    }
}

impl Response {
    /// The body of a plain reply, which is an object.
    pub fn object(&self) -> Result<Value, SiteFault> {
        let reply: Value = serde_json::from_str(&self.body).unwrap_or_default();
        if let Some(message) = reply["error"].as_str().filter(|message| !message.is_empty()) {
            return Err(SiteFault::Refused(message.to_owned()));
        }
        if reply.is_object() && self.status < 300 { Ok(reply) } else { Err(self.fault()) }
    }

    /// The `data` of a GraphQL reply, which is an object.
    pub fn data(&self) -> Result<Value, SiteFault> {
        let mut reply: Value = serde_json::from_str(&self.body).unwrap_or_default();
        if reply["data"].is_object() {
            return Ok(reply["data"].take());
        }
        match reply.pointer("/errors/0/message").and_then(Value::as_str) {
            Some(message) => Err(SiteFault::Refused(message.to_owned())),
            None => Err(self.fault()),
        }
    }

    fn fault(&self) -> SiteFault {
        let status = self.status;
        // A challenge page comes with 503.
        if status >= 500 && status != 503 { SiteFault::Failing { status } } else { SiteFault::Blocked { status } }
    }
}

fn endpoint(site: Site) -> String {
    std::env::var("OJAY_LEETCODE_URL").unwrap_or_else(|_| format!("https://{}/graphql/", host(site)))
}

fn agent(timeout: Duration) -> ureq::Agent {
    #[expect(
        deprecated,
        reason = "ring lacks post-quantum key exchange; the only secret sent is a session, which expires"
    )]
    let provider = rustls::crypto::ring::default_provider();
    // It fails only where an earlier request has installed it.
    _ = provider.install_default();
    ureq::Agent::config_builder()
        .timeout_global(Some(timeout))
        .http_status_as_error(false)
        // A redirect leads to a sign-in page or a challenge, never to the answer.
        .max_redirects(0)
        .user_agent(concat!("ojay/", env!("CARGO_PKG_VERSION")))
        .build()
        .new_agent()
}
