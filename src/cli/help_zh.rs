//! The help in Chinese. The English is in the doc comments that clap reads; a test finds whatever this table lacks.

use clap::{Arg, Command};

pub fn translate(mut cli: Command) -> Command {
    // Building adds clap's own `--help` and `--version`, and hands the global options down.
    cli.build();
    let cli = cli.mut_subcommands(translate_command);
    translate_command(cli).after_help("第一次使用请先运行 `ojay init`。`ojay 命令 --help` 中有示例。")
}

fn translate_command(mut command: Command) -> Command {
    let name = command.get_name().to_owned();
    if let Some(about) = find(&name) {
        // With a long form, clap gives each option several lines.
        let long_about = if about.contains('\n') { Some(about) } else { None };
        command = command.about(about.lines().next()).long_about(long_about);
    }
    if let Some(examples) = command.get_after_help() {
        let examples = examples.to_string().replace("Examples:", "示例：");
        command = command.after_help(examples);
    }
    let header = *command.get_styles().get_header();
    let mut template = format!("{{about}}\n\n{header}用法：{header:#}{{usage}}\n\n");
    if command.get_positionals().next().is_some() {
        template += &format!("{header}参数：{header:#}\n{{positionals}}\n\n");
    }
    template += &format!("{header}选项：{header:#}\n{{options}}{{after-help}}");
    command.help_template(template).mut_args(|arg| translate_argument(&name, arg))
}

fn translate_argument(command: &str, arg: Arg) -> Arg {
    let id = arg.get_id();
    let Some(help) = find(&format!("{command} {id}")).or_else(|| find(&format!("* {id}"))) else { return arg };
    let arg = arg.help(help).long_help(None);
    // clap would list these under English labels, so the texts here give them.
    if arg.get_action().takes_values() { arg.hide_possible_values(true).hide_default_value(true) } else { arg }
}

fn find(key: &str) -> Option<&'static str> {
    TEXTS.iter().find(|(known, _)| *known == key).map(|(_, text)| *text)
}

/// By command, or by command and argument. `*` stands for each command that has no text of its own for the argument.
const TEXTS: &[(&str, &str)] = &[
    ("ojay", "在本机运行的力扣判题器"),
    ("help", "显示某个命令的帮助"),
    ("* help", "显示帮助"),
    ("* version", "显示版本"),
    ("* dir", "在这个目录中运行"),
    ("* color", "何时使用颜色：auto（看终端和 NO_COLOR 等）、always 或 never"),
    ("* problem", "目录名、题号、别名或标题，写一部分也可以 [默认：所在目录的题，或最近编辑的题]"),
    ("* solution", "用这个文件代替题目的解答；题目可以从文件头或路径中识别"),
    ("* lang", "有多种语言的解答时，指定其中一种 [默认：你最近编辑的那份]"),
    ("* no_log", "不写入练习记录"),
    ("* json", "以 JSON 输出，每行一个对象"),
    ("accept", "记录当前代码已在力扣通过"),
    ("accept force", "即使本地有用例没通过也记录"),
    ("add", "添加用例：用选项给出，或粘贴示例、力扣的执行结果"),
    ("add input", "输入参数，如 `nums = [2,7], target = 9` [默认：从标准输入读取粘贴的内容]"),
    ("add expected", "预期结果 [默认：取自粘贴的内容，否则由参考解算出]"),
    ("attempts", "列出一道题的历史版本，对比或恢复它们"),
    ("attempts diff", "对比两个历史版本，或对比一个历史版本与当前代码"),
    ("attempts restore", "恢复这个历史版本，当前代码会另存"),
    ("check", "用题目的用例评测代码"),
    ("check all", "评测所有已开始的题目"),
    ("check case", "只运行这个用例"),
    ("check watch", "每次保存代码或用例后自动重新评测"),
    ("check keep_going", "超时后继续运行其余用例"),
    ("completions", "输出 shell 的补全脚本"),
    ("completions shell", "bash、elvish、fish、powershell 或 zsh"),
    ("debug", "用 gdb、lldb、pdb 或 jdb 调试一个用例，停在入口函数处"),
    ("debug case", "要运行的用例 [默认：第一个]"),
    ("debug extra", "传给调试器的其他参数"),
    ("diary", "把一天的练习写成 Markdown 日记"),
    ("diary date", "YYYY-MM-DD、`今天` 或 `昨天` [默认：今天]"),
    ("diary language", "日记的语言：zh 或 en [默认：ojay.toml 的 `language`，否则跟随系统]"),
    ("diary output", "写入文件，而不是标准输出；只会覆盖未改动过的日记"),
    ("grade", "为最近一次解答自评，以调整下次复习的时间"),
    ("grade grade", "重来（again，没能独立做出）、吃力（hard）、顺利（good）或轻松（easy）"),
    ("hint", "指出代码错在哪里，或提示思路，但不透露答案"),
    ("hint answer", "显示参考解"),
    ("init", "创建或更新练习目录\n\n升级后再运行一次，会补上新增的内容；你改过的文件不会被覆盖。"),
    ("init folder", "练习目录，不存在则创建 [默认：当前目录]"),
    ("init empty", "不放入自带的题目"),
    ("list", "按学习顺序列出题目及其状态"),
    ("list text", "只列出这个题号，或标题、目录名中含有这些词的题目"),
    ("list all", "同时列出有隐藏用例、但还不在练习目录中的题目"),
    (
        "list plan",
        "显示学习计划：hot-100、top-interview-150、neetcode-150、blind-75、文件或链接 [默认：ojay.toml 的 `plan`]",
    ),
    ("list topic", "按标签筛选，如 动态规划 或 dp，写一部分也可以；给出多个时满足其一即可"),
    ("list difficulty", "按难度筛选：简单（easy）、中等（medium）、困难（hard）"),
    ("list state", "按状态筛选：未开始（new）、尝试过（started）、已解答（solved）、待复习（due）"),
    ("log", "按天列出练习记录"),
    ("log problem", "只看这道题：目录名、题号、别名或标题，写一部分也可以"),
    ("log date", "只看这一天：YYYY-MM-DD、`今天` 或 `昨天`"),
    ("log since", "从这一天起"),
    ("log until", "到这一天为止（含当天）"),
    ("login", "用浏览器的 Cookie 登录力扣，或退出登录"),
    ("login site", "leetcode.cn 或 leetcode.com [默认：ojay.toml 中的站点；退出时两个都退]"),
    ("login sign_out", "删除本机保存的登录状态"),
    ("new", "从链接、粘贴的内容或文件导入题目，或导入一整个目录的旧代码"),
    (
        "new source",
        "leetcode.cn 或 leetcode.com 的链接、题号、标题、slug、`daily`（每日一题）、文件、目录，或 `-`（粘贴）",
    ),
    ("new name", "目录名 [默认：取自链接或标题]"),
    ("new lang", "代码模板的语言 [默认：ojay.toml 的 `solution_language`，否则为最近用过的语言]"),
    ("note", "给今天的日记添一条笔记或易错点"),
    ("note text", "笔记内容，不写题目时请加引号；以短横线开头时，请在前面加 `--`"),
    ("note pitfall", "记为这道题的易错点"),
    ("profile", "实测代码的时间和空间复杂度"),
    ("show", "显示题面"),
    ("show language", "题面的语言：zh 或 en [默认：ojay.toml 的 `language`，否则跟随系统]"),
    ("start", "获取并显示题目，打开空白模板，开始计时"),
    (
        "start problem",
        "练习目录中的题目；或用题号、标题、slug、链接、`daily`（每日一题）获取新题 [默认：所在目录的题，或最近编辑的题]",
    ),
    ("start lang", "代码模板的语言 [默认：ojay.toml 的 `solution_language`，否则为这道题或最近用过的语言]"),
    ("start no_edit", "不打开编辑器"),
    ("stats", "显示连续打卡天数、全年热力图和解题统计"),
    ("stats svg", "把热力图导出为图片，写入 FILE 或标准输出"),
    ("stress", "对拍：找出让代码出错的输入，缩小后存为用例"),
    ("stress against", "与这份代码对拍，语言不限 [默认：题目的参考解]"),
    ("stress brute", "与题目的暴力解法对拍；还没有的话，先生成模板"),
    ("stress runs", "运行这么多组输入 [默认：直到达到规模上限]"),
    ("stress seed", "随机种子，用来重现之前的输入 [默认：随机选取并显示]"),
    ("stress save", "直接保存出错的输入，即使无法确认它符合题意"),
    ("stress no_save", "不保存用例"),
    ("submit", "先在本地评测，再提交到力扣"),
    ("submit force", "即使本地没通过也提交"),
    ("submit wait", "等待力扣判题的秒数 [默认：60]"),
    ("today", "显示连续打卡天数、学习计划进度、待复习的题和推荐练习"),
    ("verify", "校验题目本身（用例、参考解和错解），或内置题库的判题数据"),
    ("verify all", "校验所有题目"),
    ("verify keys", "校验这些题号的判题数据 [默认：全部]"),
    ("verify pinned", "只运行判题数据自带的用例，不生成隐藏用例"),
];

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_command_and_argument_has_a_text_that_names_its_values() {
        let mut cli = crate::cli::Cli::command();
        cli.build();
        let mut unused: Vec<_> = TEXTS.iter().map(|(key, _)| *key).collect();
        for command in cli.get_subcommands().chain([&cli]) {
            let name = command.get_name();
            assert!(find(name).is_some(), "`{name}` has no Chinese help");
            unused.retain(|key| *key != name);
            for arg in command.get_arguments().filter(|arg| !arg.is_hide_set()) {
                let keys = [name, "*"].map(|owner| format!("{owner} {}", arg.get_id()));
                let key = keys.iter().find(|key| find(key).is_some());
                let key = key.unwrap_or_else(|| panic!("`{}` has no Chinese help", keys[0]));
                unused.retain(|other| other != key);
                let values = arg.get_possible_values();
                let defaults = arg.get_default_values().iter().filter_map(|value| value.to_str());
                let numbers = defaults.filter(|value| value.parse::<u64>().is_ok());
                for value in values.iter().map(|value| value.get_name()).chain(numbers) {
                    assert!(find(key).unwrap().contains(value), "the help of `{key}` lacks `{value}`");
                }
            }
        }
        assert_eq!(unused, [""; 0]);
    }
}
