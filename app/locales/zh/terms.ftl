## Formats

verbatim = { $text }
list-separator = ；
format-day = { $month }月{ $day }日
format-date = { $year }年{ $day }
format-day-and-time = { $day } { $time }
format-milliseconds = { $count } 毫秒
format-seconds = { $count } 秒
format-minutes = { $count } 分钟
format-hours = { $count } 小时
distance = { $value } { $unit ->
    [miles] 英里
   *[kilometres] 公里
}
at-position = { $name }（{ $position }）
with-grade = { $name }，{ $grade }

## Names

role = { $role ->
    [advisor] 服务顾问
    [technician] 技师
    [parts] 配件员
   *[manager] 经理
}
party = { $party ->
    [customer] 车主
    [advisor] 服务顾问
    [technician] 技师
    [parts] 配件员
   *[manager] 经理
}
station = { $station ->
    [reception] 接待
    [history] 历史
    [dispatch] 开单派工
    [diagnosis] 诊断
    [repair] 维修
   *[quality] 质检交车
}
position = { $position ->
    [front_left] 左前
    [front_right] 右前
    [rear_left] 左后
    [rear_right] 右后
    [front] 前轴
   *[rear] 后轴
}
grade = { $grade ->
    [oem] 原厂件
    [aftermarket] 副厂件
    [equivalent] 同质件
    [used] 拆车件
    [reconditioned] 修复件
   *[rebuilt] 再制造件
}
priority = { $priority ->
    [needed] 必须
   *[recommended] 建议
}
powertrain = { $powertrain ->
    [petrol] 汽油
    [diesel] 柴油
    [hybrid] 混动
   *[electric] 纯电
}
distance-unit = { $unit ->
    [miles] 英里
   *[kilometres] 公里
}
preset = { $preset ->
    [united_states] 美国：美元，配件另加税
   *[china] 中国：人民币，价格含税
}
setup = { $setup ->
    [standing] 原地检查
    [road_test] 路试
    [on_lift] 举升车辆
   *[wheel_off] 拆下车轮
}
node-status = { $status ->
    [blocked] 未开始
    [running] 智能体处理中
    [waiting] 等待人工
    [done] 已完成
   *[skipped] 无需进行
}
agent = { $agent ->
    [supervisor] 总调度
    [reception] 接待
    [history] 历史档案
    [planner] 计划
    [diagnosis] 诊断
    [parts] 配件
    [shelf] 库存预查
    [quality] 质检
    [hand_over] 交车
   *[other] { $agent }
}
tool = { $tool ->
    [match_symptoms] 匹配症状
    [list_symptoms] 列出症状
    [ask_customer] 询问车主
    [record_concerns] 记录诉求
    [read_history] 查阅历史
    [check_mileage] 核对里程
    [query_mileage] 复核里程
    [record_history] 记录历史
    [read_roster] 查看排班
    [assign] 派工
    [ask_to_assign] 请人派工
    [submit_plan] 提交计划
    [rank_causes] 原因排序
    [request_check] 请技师检查
    [conclude] 下结论
    [hand_to_person] 转人工
    [find_parts] 查找配件
    [propose_estimate] 提交报价
    [return_to_diagnosis] 退回诊断
    [check_shelf] 预查库存
    [draw_up_checklist] 生成质检单
    [issue_invoice] 开具结算清单
   *[other] 未知工具
}
job-proposed = 待确认
job-declined = 未同意
job-dropped = 缺件未做
job-consented = 已同意
job-awaits-parts = 等待配件
job-done = 已完成
diagnosis-fee = 诊断费

## Why something did not happen

problem-invalid = 请修改标出的内容，已填写的内容都还在。
problem-signed-out = 请先登录。
problem-forbidden = 您的角色无权进行此操作。
problem-not-found = 找不到内容。链接可能已失效，请向门店索取新链接。
problem-too-many-attempts = 尝试次数过多，请一分钟后再试。
problem-unavailable = 服务器没有响应。已填写的内容都还在，请重试。
refused-outdated = 工单已有变化，此操作不再适用。
refused-already-decided = { $name }已经处理过了。
refused-already-in = { $plate } 已经在店，请从看板打开它的工单。
refused-visit-ended = 该工单已结束。
refused-estimate-changed = 该报价已变更，或已经确认过。
refused-empty-estimate = 报价至少要有一个项目。
refused-unpriced = “{ $job }”有配件尚未定价，请点“修改”填写价格。
refused-needed-job = “{ $job }”是必须项目，不能去掉。
refused-unknown-part = 没有适用于本次维修的配件 { $number }。
refused-no-consent = 车主尚未同意“{ $job }”。
refused-parts-awaited = “{ $job }”的配件还没到。
refused-not-inspected = 车辆尚未通过质检并结算。
refused-own-work = 您参与了这辆车的维修，须由他人质检。
refused-work-done = 这辆车已有维修，必须经过质检。
refused-not-qualified = { $name }不具备这辆车所需的技能。
refused-check-repeated = “{ $check }”已经查过了。
refused-diagnosis-time = 该检查会超出诊断费涵盖的时间。
refused-no-evidence = 没有检查结果支持该原因。
refused-cannot-reopen = 现在已无法重新诊断。

## Mistakes in a field

field-required = 此项必填。
field-too-long = 已输入 { $length } 个字符，最多 { $longest } 个。
field-control-character = 含有不可见的控制字符，请重新输入。
field-not-a-number = “{ $typed }”不是数字。
field-out-of-range = 应在 { $least } 到 { $most } 之间。
field-too-precise = { $places ->
    [0] 应为整数。
   *[other] 最多 { $places } 位小数。
}
field-choose = 请选择一项。
field-choose-car = 请从结果中选择车辆，或新增一辆。
field-consent = 须先征得车主同意才能检查。
field-phone = 电话号码至少要有五位数字。
field-plate = 车牌须包含文字或数字。
field-plate-known = 该车牌已有档案，请改用搜索。
field-vin-length = 车架号应为 17 位，现在是 { $length } 位。
field-vin-letter = 车架号不能含“{ $letter }”（{ $code }），只能用数字和 I、O、Q 以外的英文字母。
field-reading-too-low = 该数值低于此项检查可能的最小读数。
field-which-wheel = 请选择是哪个车轮。
field-part-known = 该配件编号已存在。
field-time-zone = 这不是有效的时区名称，请写成 Asia/Shanghai 的形式。
field-username-taken = 该用户名已被使用。
field-password-length = 密码应为 { $least } 到 { $most } 个字符。
field-wrong-password = 用户名或密码不正确。
field-job-known = 价目表中已有此编号或名称的项目。
field-below-reserved = 已有 { $reserved } 件为工单预留。如其中有丢失或损坏，请先在对应工单中重新订货。

## Equipment, skills and warranty

equipment = { $equipment ->
    [lift] 举升机
    [aligner] 四轮定位仪
    [tyre_machine] 扒胎机
    [air_conditioning] 冷媒加注机
   *[high_voltage] 高压作业工具
}
system = { $system ->
    [engine] 发动机
    [drivetrain] 传动
    [brakes] 制动
    [steering] 转向
    [suspension] 悬架
    [wheels] 车轮轮胎
    [electrical] 电气
    [body] 车身
    [restraints] 气囊与安全带
    [ev] 高压系统
   *[service] 服务或销售
}
warranty-class = { $class ->
    [assembly] 整车或总成修理
    [maintenance] 二级维护
   *[other] 其他维修
}
cover-date = 至 { $until }
cover-both = 至 { $until } 或 { $distance }，以先到者为准
