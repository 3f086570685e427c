//! What `login` asks and answers.

use std::io::{self, Write};
use std::path::Path;

use super::text;
use crate::practice::settings::Site;
use crate::say;
use crate::site::link::host;
use crate::system::locale::pick;

pub fn instructions(site: Site) {
    let host = host(site);
    let steps = [
        say!(
            "1. Sign in to https://{host}/ in your browser, and press F12.",
            "1. 在浏览器中登录 https://{host}/ ，然后按 F12。"
        ),
        say!(
            "2. Under Network, reload the page and choose a request called graphql.",
            "2. 打开“网络”（Network）面板，刷新页面，选中一个名为 graphql 的请求。"
        ),
        say!("3. Copy the value of Cookie from its request headers.", "3. 从请求标头中复制 Cookie 的值。"),
    ];
    for step in steps {
        _ = writeln!(io::stderr(), "{}", text::wrap(&step, "", "   "));
    }
}

pub fn prompt() {
    _ = write!(
        io::stderr(),
        "{}",
        pick("Paste it, and press Enter (it is not shown): ", "粘贴后按回车（内容不会显示）：")
    );
}

pub fn end_prompt() {
    _ = writeln!(io::stderr());
}

/// `user` is `None` where the site could not be asked.
pub fn signed_in(site: Site, user: Option<&str>, file: &Path) {
    let host = host(site);
    super::line(&text::clean(&match user {
        Some(user) => say!("Signed in to {host} as {user}.", "已登录 {host}，用户名 {user}。"),
        None => say!("Kept the session for {host}, untested.", "已保存 {host} 的登录状态，但未能验证。"),
    }));
    let kept = say!(
        "The session is in {}; `ojay login --sign-out` deletes it.",
        "登录状态保存在 {}；`ojay login --sign-out` 可将其删除。",
        file.display()
    );
    super::line(&text::wrap_commands(&text::clean(&kept)));
}

pub fn signed_out(sites: &[Site]) {
    if sites.is_empty() {
        super::line(pick("There was no session to delete.", "没有可删除的登录状态。"));
    }
    for &site in sites {
        super::line(&say!(
            "Signed out of {} on this machine. Your browser stays signed in.",
            "已在本机退出 {}，浏览器中的登录不受影响。",
            host(site)
        ));
    }
}
