## Lists and their columns

transfer-list = { $list ->
    [customers] 客户
    [vehicles] 车辆
    [history] 维修记录
    [parts] 配件
    [labour] 工时价目
    [visits] 工单
    [invoices] 结算清单
   *[audit] 审计日志
}
import-field = { $field ->
    [number] 配件编号
    [code] 项目编号
    [name] 名称
    [chinese_name] 中文名称
    [hours] 工时
    [price] 价格
    [quantity] 数量
    [cost] 成本
    [grade] 配件等级
    [owner] 车主
    [phone] 电话
    [email] 邮箱
    [address] 地址
    [language] 语言
    [plate] 车牌号
    [vin] 车架号
    [make] 品牌
    [model] 车型
    [year] 年款
    [powertrain] 动力类型
    [date] 日期
    [work] 维修项目
    [position] 位置
    [odometer] 里程
    [unit] 里程单位
   *[declined] 客户未同意
}
import-value = { $value ->
    [en] 英语
    [zh] 中文
    [true] 是
   *[false] 否
}

## The page

import-nav = 导入导出
import-title = 导入与导出
import-not-yours = 服务顾问、配件员和经理可以导入和导出。
import-heading = 导入表格
import-kind = 表格内容
import-file = 文件
import-needs = { $kind ->
    [customers] 每位客户需有姓名；同名客户以电话区分。
    [vehicles] 每辆车需有车牌号、品牌、车型、年款，以及车主姓名。新车主会一并添加。
    [history] 每条记录需有车牌号或车架号、日期和维修项目。请先导入车辆。
    [parts] 每个配件需有编号、名称和价格。
   *[labour] 每个项目需有名称，以及工时费或工时。
}
import-limits = 支持 CSV 或 XLSX，最大 { $size } MB、{ $rows } 行、{ $columns } 列。保存前会先显示预览。
import-columns = 列的对应关系
import-no-source = 不导入
import-sheet = 工作表
import-heading-row = 表头所在行
import-heading-row-hint = 填写行号；没有表头则填 0。
import-unit = 未注明时的里程单位
import-shops-unit = 按本店设置
import-question = 第 { $row } 行的“{ $typed }”是指什么？
import-question-hint = 无法从文件的其他内容判断。您的选择将用于整个文件。
import-unanswered = 请选择…
import-answer-first = 请先回答上面的问题。
import-check-again = 重新检查
import-preview = 预览
import-sample = 前几行
import-row = 行号
import-ready = 将新增 { $added } 条，修改 { $changed } 条，{ $unchanged } 条不变。导入后无法撤销。
import-nothing-new = 文件中的内容均已存在，无需导入。
import-save = 导入
import-mistakes = 发现 { $count } 处错误，未导入任何内容。请改正后重新选择文件。
import-mistakes-label = 错误
import-more-mistakes = 另有 { $count } 处。
import-at-cell = 第 { $row } 行，{ $column } 列：
import-at-row = 第 { $row } 行：
import-reading = 正在上传并读取文件…
import-checking = 已检查 { $done } 行，共 { $total } 行
import-saving = 已写入 { $done } 行，共 { $total } 行
import-counts = 新增 { $added } 条，修改 { $changed } 条，{ $unchanged } 条不变
import-done = 导入完成：{ $counts }。
import-logged = 从 { $file } 导入{ $list }：{ $counts }
import-cut-off = 连接中断，或文件在选择后被修改过。请重新选择文件；重复导入不会产生重复记录。
import-upload-broken = 文件未完整上传，请重试。
import-overtaken = 导入期间有人修改了相关记录，因此未保存任何内容。请重试。

## What was assumed or passed over

import-note-sheet = 只读取工作表“{ $sheet }”。
import-note-encoding = 文本按 { $encoding } 编码读取。如出现乱码，请将文件另存为 CSV UTF-8 或 XLSX。
import-note-total = 第 { $row } 行是合计，不导入。
import-note-unused = 未导入的列：{ $columns }。
import-note-alone = 仅检查了文件本身，目前还没有可供比对的记录。
import-default-quantity = 没有数量的新配件记为未盘点。
import-default-cost = 没有成本的新配件，成本记为零。
import-default-grade = 没有等级的新配件记为副厂。
import-default-price = 没有工时费的新项目按每小时 { $rate } 计价。
import-default-hours = 没有工时的新项目，按每小时 { $rate } 由工时费折算工时。
import-default-powertrain = 没有动力类型的新车辆记为汽油车。
import-default-phone = 没有电话的新客户也会导入，电话留空。
import-default-language = 没有语言的新客户使用本店的语言。
import-default-unit = 未注明单位的里程按{ $unit ->
    [miles] 英里
   *[kilometres] 公里
}计。

## Files that cannot be read

sheet-too-large = 文件超过 { $most } MB 的上限，请拆分后分别导入。
sheet-too-large-unpacked = 文件展开后超过 { $most } MB 的上限，请拆分后分别导入。
sheet-too-many-rows = 文件超过 { $most } 行的上限，请拆分后分别导入。
sheet-too-many-columns = 第 { $row } 行超过 { $most } 列的上限。
sheet-empty = 文件是空的。
sheet-unsupported = 无法导入 { $format } 格式的文件，请另存为 XLSX 或 CSV。
sheet-old-or-locked = 这是旧版 Excel 文件（.xls）或设有密码的文件，请另存为不带密码的 XLSX。
sheet-not-text = 文件不是 XLSX，也不是可识别编码的文本，请另存为 XLSX 或 CSV UTF-8。
sheet-damaged = 文件已损坏（{ $cause }），请打开后重新保存。
sheet-open-quote = 第 { $row } 行的引号没有闭合。
sheet-not-written = 无法以该格式导出（{ $cause }），请改用 CSV。
import-no-rows = 第 { $row } 行的表头下面没有可导入的内容。
import-no-such-sheet = 文件中没有名为“{ $sheet }”且有内容的工作表。
import-no-such-column = 文件中没有“{ $column }”列。
import-no-such-field = 这类数据没有“{ $field }”字段。

## Mistakes in a row

import-no-headings = 未识别出{ $list }的表头，请指定各列的内容。
import-no-column = 未找到必需的“{ $field }”列，请指定或添加该列。
import-two-columns = { $first } 列和 { $second } 列的表头相同，请修改其中一个，或指定使用哪一列。
import-overlong-row = 该行有 { $cells } 个单元格，而表头只有 { $headings } 个。含有分隔符的内容需加引号，且引号前不能有空格。
import-error-cell = 单元格的内容是错误值 { $typed }。
import-ambiguous = “{ $typed }”有多种理解（{ $readings }），无法从文件中判断。
import-other-mark = “{ $typed }”的小数点写法与所选的不一致。
import-not-a-date = “{ $typed }”不是日期，或与所选的顺序不一致。请写成 2025-03-14 的形式。
import-not-an-email = “{ $typed }”不是邮箱地址。
import-date-range = { $date }晚于今天或早于 1900 年。
import-unknown-word = “{ $typed }”不是以下任何一项：{ $known }。
import-lost-digits = 该内容已被表格软件舍入为 { $typed }。请将该列设为文本格式后重新输入。
import-became-date = 该内容已被表格软件转换成日期 { $typed }。请将该列设为文本格式后重新输入。
import-no-letters = 此处需包含文字或数字。
import-repeated = 与第 { $row } 行是同一条记录，但内容不同。请只保留一行。
import-price-or-hours = 新项目需有工时费或工时。
import-several-owners = 有多位客户符合，请同时填写姓名和电话。
import-unknown-car = 没有与 { $car } 相符的车辆，请先导入车辆。
import-vin-taken = 该车架号属于车牌号为 { $plate } 的车辆。

## Exports

export-title = 导出
export-hint = 用 Excel 打开请选 XLSX；Excel 打开 CSV 时会去掉开头的 0。
export-link = 导出 { $format }
export-visit = 工单号
export-opened = 接车时间
export-ended = 结束时间
export-invoice = 结算单号
export-issued = 开具时间
export-customer = 客户
export-net = 不含税金额
export-tax = 税额
export-total = 合计
export-when = 时间
export-kind = 类别
export-who = 操作人
export-what = 事项
export-amount = 金额
export-log-kind = { $kind ->
    [approval] 审批
    [consent] 客户确认
    [quality] 质检
    [money] 款项
    [stock] 库存
    [records] 档案
   *[settings] 设置
}
