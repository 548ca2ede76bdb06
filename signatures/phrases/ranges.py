"""Why a commit may have broken or fixed the build. The first rows that hold are said."""

from signatures.phrases import Table

# {at} is a file or a line, and {name} is what the error is about.
SIGNS: Table = {
    "sentence": ("{reasons}.", "{reasons}。"),
    "and": ("; ", "；"),
    # Of a culprit.
    "deleted": ("deleted or renamed {at}", "删除或重命名了 {at}"),
    "undeclared": ("removed the declaration of {name} from {at}", "从 {at} 中删除了 {name} 的声明"),
    "cut_off": ("removed an include that leads to {name} from {at}", "从 {at} 中删除了一处可引入 {name} 的 include"),
    "last_use": ("removed a use of {name} from {at}", "从 {at} 中删除了对 {name} 的一处使用"),
    "failing": ("last changed the failing line {at}", "最后修改了出错行 {at}"),
    "declaration": ("last changed the declaration at {at}", "最后修改了 {at} 处的声明"),
    "condition": ("last changed the condition at {at}", "最后修改了 {at} 处的编译条件"),
    "operand": ("last changed {at}, which the failing line uses", "最后修改了出错行用到的 {at}"),
    "named": ("last changed {at}, which bears on the error", "最后修改了与该错误相关的 {at}"),
    "build": ("last changed the build rule at {at}", "最后修改了 {at} 处的构建规则"),
    "use": ("last changed a line with {name}, {at}", "最后修改了含有 {name} 的 {at}"),
    "wrote_site": ("first wrote the line {at}", "最初写下了 {at} 这一行"),
    "function": ("is the latest change to the failing function", "是对出错函数的最近一次修改"),
    "beside": ("changed code beside {at}", "修改了 {at} 附近的代码"),
    "shares": ("changed what the failing line uses, in {at}", "在 {at} 中改了出错行用到的名称"),
    "logged": ("changed {at}, which the log also names", "修改了日志中同时提到的 {at}"),
    "speaks": ("speaks of {at} in its message", "在提交说明中提到了 {at}"),
    "tidied": ("made a change to {at} that looks harmless", "对 {at} 做过看似无害的修改"),
    "earlier": ("changed the failing function", "修改了出错函数"),
    "file": ("changed {at}", "修改了 {at}"),
    # Of a fix.
    "quotes": ("quotes this error in its message", "在提交说明中引用了这条错误"),
    "supplies": ("adds what is missing, in {at}", "在 {at} 中补上了缺少的内容"),
    "rewrites": ("changes the failing line {at}", "修改了出错行 {at}"),
    "says_fix": ("says that it fixes the build", "提交说明称其修复了构建"),
    "name": ("changes a line with {name} in {at}", "修改了 {at} 中含有 {name} 的行"),
    "imports": ("changes what {at} includes", "修改了 {at} 引入的内容"),
    "undoes": ("redoes part of the suspected commit, in {at}", "改写了可疑提交在 {at} 中的部分改动"),
    "near": ("changes code at or beside {at}", "修改了 {at} 或其相邻的代码"),
    "same_function": ("changes the failing function", "修改了出错函数"),
    "same_file": ("changes {at}", "修改了 {at}"),
    "in_log": ("changes {at}, which the log also names", "修改了日志中同时提到的 {at}"),
    "builds": ("changes the build file {at}", "修改了构建文件 {at}"),
    "related": ("changes the related file {at}", "修改了相关文件 {at}"),
}
