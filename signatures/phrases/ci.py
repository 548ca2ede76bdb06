"""The sentences about what CI saw, and about a fix that has landed."""

from signatures.phrases import Table

CI: Table = {
    "only_change": (
        "{change} is the only change between CI's last pass and this failure.",
        "CI 最后一次通过之后、出现此报错之前，只有 {change} 这一处改动。",
    ),
    "likeliest_change": (
        "Of the {count} changes since CI's last pass, the history points to {change}.",
        "CI 最后一次通过之后共有 {count} 处改动，根据提交历史推断是 {change}。",
    ),
    "one_of": ("One of {changes}.", "应是 {changes} 之一。"),
    "one_of_many": ("One of {count} changes since CI's last pass.", "应是 CI 最后一次通过之后的 {count} 处改动之一。"),
    "outside": (
        "It looks to come from outside the repository, so no commit is blamed.",
        "问题应来自仓库之外，不归因于任何提交。",
    ),
    "flaky": (
        "CI had this failure too, then passed on the same commit, so no change is to blame. Try again.",
        "CI 也出现过此报错，但随后在同一提交上通过，因此与代码改动无关。请重试。",
    ),
    "broken_since": ("{branch} has been broken since {red}.", "{branch} 自 {red} 起无法构建。"),
    "broken_until": (
        "{branch} was broken from {red} until {fixed}.",
        "{branch} 自 {red} 起无法构建，至 {fixed} 恢复。",
    ),
    "failed_for_a_while": ("{branch} had this failure for a while.", "{branch} 曾有一段时间出现此报错。"),
    "last_passed": ("CI last passed before that at {green}.", "此前 CI 最后一次通过是在 {green}。"),
    "never_passed": (
        "I know of no earlier pass of that job, so the failure may be older.",
        "未找到该任务更早的通过记录，因此问题可能出现得更早。",
    ),
    "version_is_before": (
        "{tag} is from before the break, so this holds only if you built a later commit.",
        "{tag} 早于此问题，因此以上仅在你构建的是其后的提交时适用。",
    ),
    "build_instead": ("Build {refs}, from before the break.", "可以先构建问题出现之前的 {refs}。"),
    "green_again": ("As of {name}, CI no longer has this error.", "自 {name} 起，CI 不再出现此报错。"),
    "went_by_itself": ("CI has since passed on the same commit. Try again.", "CI 随后在同一提交上已通过，请重试。"),
    "merged": ("{name} is merged, and should fix this.", "{name} 已合并，应能修复此问题。"),
    "update_to_release": ("Update to {tag}, which has the fix.", "请升级到包含该修复的 {tag}。"),
    "update_to_branch": ("Update to the latest {branch}, and build again.", "请更新到最新的 {branch} 后重新构建。"),
    "update": ("Update, and build again.", "请更新后重新构建。"),
    "update_dependency": ("Update {repo}, and build again.", "请更新 {repo} 后重新构建。"),
    "runs": ("CI's runs: {links}", "CI 记录：{links}"),
    "green_run": ("last pass", "最后一次通过"),
    "red_run": ("first failure", "首次失败"),
    "fixed_run": ("passing again", "恢复通过"),
    "changes": ("Changes in the range: {changes}", "范围内的改动：{changes}"),
    # On a pull request.
    "base_is_broken": ("Known build failure on {branch}", "{branch} 上已知的构建问题"),
    "same_error": ("CI fails here with the same error.", "此处的 CI 也因同一报错而失败。"),
    "not_the_cause": (
        "**Your change is not the cause:** every failed job shows this, and you don't touch the failing file.",
        "**与你的改动无关：** 所有失败的任务都是此报错，且你没有改动出错的文件。",
    ),
    "more_may_fail": (
        "That may not be all, so look at the failed jobs too.",
        "可能还有其他原因，请同时查看失败的任务。",
    ),
    "next_step": ("**What to do.**", "**下一步：**"),
    "rebase_onto_fix": ("Rebase onto {branch} at {fixed} or later.", "请变基到 {branch} 的 {fixed} 或之后的提交。"),
    "rebase_later": (
        "Rebase onto {branch} once it is fixed; this comment will name the commit.",
        "请在 {branch} 修复后变基，届时本评论会注明提交。",
    ),
    "rebase_onto_green": ("To build it meanwhile, rebase onto {green}.", "在此之前如需构建，可以变基到 {green}。"),
    "run_again": ("Run the failed jobs again.", "请重新运行失败的任务。"),
    "run_again_later": (
        "Run the failed jobs again once {branch} passes.",
        "请在 {branch} 恢复通过后重新运行失败的任务。",
    ),
    "no_failed_job": ("No CI job has failed at {sha}.", "{sha} 上没有失败的 CI 任务。"),
    "not_a_break": (
        "The failed jobs that I could read at {sha} show no known break of {branch}.",
        "在 {sha} 上我能读取的失败任务中，没有 {branch} 上已知的构建问题。",
    ),
    "pull_footer": (
        "<sub>Automated, and edited at later pushes.</sub>",
        "<sub>此为自动回复，会随后续推送更新。</sub>",
    ),
}
