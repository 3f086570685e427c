//! The words for the notes that explain a case's verdict.

use crate::judge::{Clock, Note, Outcome};
use crate::language::Failure;
use crate::report::text;
use crate::say;

/// A note in words. `solution` is the path to give for the source.
pub fn note_text(note: &Note, solution: &str) -> String {
    let at = |failure: &Failure| {
        failure.line.map_or_else(String::new, |line| say!(" at {solution}:{line}", "（{solution}:{line}）"))
    };
    match note {
        Note::Failed(failure) => {
            let mut lines: Vec<_> = failure.to_string().split('\n').map(str::to_owned).collect();
            lines[0] += &at(failure);
            lines.extend(failure.callers.iter().map(ToString::to_string));
            lines.extend(failure.older.iter().map(ToString::to_string));
            lines.join("\n")
        }
        Note::TimedOut(Clock::Cpu, limit) => {
            say!("stopped at the limit of {} of CPU time", "CPU 时间达到 {} 的上限，已终止", text::duration(*limit))
        }
        Note::TimedOut(Clock::Wall, limit) => {
            say!(
                "stopped after {} by the wall clock: it was waiting, not computing",
                "等待 {} 后终止：程序在等待，而不是在计算",
                text::duration(*limit)
            )
        }
        Note::OutOfMemory(limit) => {
            say!("stopped at the memory limit of {}", "内存达到 {} 的上限，已终止", text::bytes(*limit))
        }
        Note::Flooded => say!(
            "stopped at the output limit: 16 MiB of prints, or an answer of 128 MiB",
            "输出达到上限，已终止：打印最多 16 MiB，返回值最多 128 MiB"
        ),
        Note::Overflow(failure) => {
            say!(
                "integer overflow{} came first, and wrapped: {failure}",
                "此前发生了整数溢出{}，数值已回绕：{failure}",
                at(failure)
            )
        }
        Note::LeftoverState if solution.ends_with(".py") => {
            say!(
                "this case passes alone: state is left over from an earlier case, in a global, a class attribute, \
             a default argument or a cache",
                "这个用例单独运行能通过：全局变量、类属性、默认参数或缓存里残留了之前用例的状态"
            )
        }
        Note::LeftoverState if solution.ends_with(".java") => {
            say!(
                "this case passes alone: state is left over from an earlier case, in a static field",
                "这个用例单独运行能通过：静态字段里残留了之前用例的状态"
            )
        }
        Note::LeftoverState => {
            say!(
                "this case passes alone: state is left over from an earlier case, in a static or a global",
                "这个用例单独运行能通过：静态变量或全局变量里残留了之前用例的状态"
            )
        }
        Note::OnlyOrderDiffers => say!(
            "the answer has the right items in another order, and here order counts",
            "元素都对，但顺序不同，而本题对顺序有要求"
        ),
        Note::Misfit(why) => say!("the answer does not fit the signature: {why}", "返回值与函数签名不符：{why}"),
        Note::Rejected(why) => say!("the checker says: {why}", "校验器提示：{why}"),
        Note::CheckerFailed(Outcome::Answered(_)) => say!(
            "the problem's checker failed, not the solution: it must return Result<(), String>",
            "出错的是题目的校验器，不是你的代码：它必须返回 Result<(), String>"
        ),
        Note::CheckerFailed(why) => {
            say!("the problem's checker failed, not the solution: {why}", "出错的是题目的校验器，不是你的代码：{why}")
        }
        Note::ReferenceFailed(why) => say!(
            "there is no expected file, and the reference gave no answer: {why}",
            "没有预期结果文件，参考解也没能给出答案：{why}"
        ),
        Note::BreaksConstraint(breach) => {
            say!("the site should never send this case: {breach}", "力扣不会出现这样的用例：{breach}")
        }
        Note::NoExpected => say!(
            "there is no expected file and no reference to judge the answer by",
            "没有预期结果文件，也没有参考解，无法判断对错"
        ),
        Note::MayBeValid => say!(
            "several answers are valid, and there is no checker.rs to judge this one; if the site takes it, run `ojay accept`",
            "本题答案不唯一，又没有 checker.rs 来判断；如果在力扣通过了，请运行 `ojay accept`"
        ),
        Note::Random => say!(
            "the answer is random, and there is no checker.rs to judge it",
            "答案是随机的，又没有 checker.rs 来判断"
        ),
    }
}
