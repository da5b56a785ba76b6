## Everywhere

loading = 加载中…
try-again = 重试
dismiss = 知道了
back = 返回
not-now = 暂不
save = 保存
send-answer = 发送
list-empty = 暂无内容。
page-previous = 上一页
page-next = 下一页
demo-tag = 演示
dialog-overtaken = 在您查看期间，这件事已由他人处理。
live-reconnecting = 连接已断开，正在重连…
live-stopped = 本页已停止更新。{ $cause }
not-found-title = 页面不存在
not-found-home = 返回首页
nav-label = 页面
nav-menu = 菜单
nav-board = 看板
nav-check-in = 接车
nav-past-visits = 历史工单
nav-stock = 库存
nav-costs = 成本
nav-staff = 员工
stations-label = 进度
waiting-for = 等待：{ $parties }
waiting-for-agents = 智能体正在处理。
waiting-for-inspector = 等待未参与维修的同事质检。
waiting-for-nobody = 质检须由未参与维修的人进行，请经理为其添加账号。
label-name = 姓名
label-username = 用户名
label-password = 密码
label-role = 角色
label-grade = 类别
label-price = 售价
label-cost = 成本
column-visit = 工单
column-plate = 车牌
column-customer = 车主
column-ended = 结束时间
column-part = 配件
column-part-number = 编号
column-on-hand = 在库
column-reserved = 已预留
column-agent = 智能体
price-labour = 工时费
price-parts = 材料费
price-part = { $part }（{ $grade }）× { $quantity }
price-missing = 尚未定价
price-discount = 优惠
price-tax = 税额
price-tax-included = 其中税额
price-total = 合计
invoice-title = 结算清单 { $number }
invoice-inspected = 质检员：{ $name }。

## Getting in

welcome-title = 欢迎
welcome-heading = 从接车到交车，看一次完整的维修
welcome-lead = 智能体负责跑腿，服务顾问把关，车主逐项确认，经理看清每一笔成本。
welcome-guided = 开始引导体验
welcome-guided-hint = 约三分钟。您可以亲自扮演服务顾问、技师和车主，也可以交给模拟同事。
welcome-roles = 或者一键登录
welcome-advisor = 接车、批准报价、交车。
welcome-technician = 回报检查结果、维修、为同事质检。
welcome-parts = 接收订货，查看库存。
welcome-manager = 查看营收、成本、毛利和智能体的开销。
welcome-sample-data = 本店的人员和数据均为模拟。
sign-in = 登录
sign-out = 退出
sign-in-first-time = 还没有建店？请打开服务器启动时显示的设置链接。
setup-title = 设置门店
setup-preset = 规则与币种
setup-shop-name = 门店名称
setup-time-zone = 时区
setup-labour-rate = 每小时工时费
setup-tax = 税率（%）
setup-self-inspection = 允许维修者本人质检
setup-manager = 经理账号
setup-submit = 创建门店
staff-add = 添加账号
staff-hourly-cost = 每小时人工成本
staff-hourly-cost-hint = 技师填写，用于计算人工成本和毛利。
staff-password-hint = 至少 10 个字符。

## The board, and checking in

board-needs-you = 待我处理
board-nothing-for-you = 暂时没有需要您处理的事。
board-in-the-shop = 在店车辆
board-late = 已超时
check-in-search = 查找车辆
check-in-search-hint = 输入车牌、车架号、姓名或电话的一部分。
check-in-none-found = 没有找到车辆。
check-in-new = 新车主和车辆
check-in-other-car = 为其添加车辆
check-in-search-again = 重新查找
check-in-customer-name = 车主姓名
check-in-phone = 电话
check-in-vin = 车架号（选填）
check-in-make = 品牌
check-in-model = 车型
check-in-year = 年款
check-in-powertrain = 动力
check-in-complaint = 故障描述
check-in-complaint-hint = 记下车主的原话，中英文均可。
check-in-odometer = 里程（选填）
check-in-unit = 单位
check-in-consent = 如需诊断，车主同意支付诊断费 { $fee }
check-in-submit = 登记接车
check-in-done = 已登记
check-in-open-visit = 打开工单
check-in-another = 再接一辆
link-qr = 车主链接的二维码
link-explained = 请车主扫码，或把链接发给车主。链接只能打开本工单，且只显示这一次。
link-copy = 复制链接
link-copied = 已复制

## A visit

visit-bay = { $bay } 号工位
visit-promised = 承诺 { $at } 交车
visit-urgent = 急用车
visit-handed-over = 已交车
visit-cancelled = 已取消
record-complaint = 故障与检查结果
record-jobs = 维修项目
record-history = 维修历史
record-shelf = 可能用到的配件：{ $parts }
record-unsafe = 不宜驾驶
plan-heading = 工单流程
plan-none = 本工单没有保存流程图。
plan-none-yet = 接待、历史查询和派工完成后，这里会画出流程。
activity-heading = 智能体动态
activity-refused = 被拒绝：
decider-rules = 规则
decider-fallback = 规则（代替模型）
next-customers-answer = 已通过链接询问车主，也可在此代填
next-follow-up-note = 沟通结果
next-odometer = 复核后的里程
next-received = 已到货
next-mark-done = 完工
next-rework = 需要返工。不合格项：{ $reason }
check-outcome = 检查结果
check-reading = 读数（{ $unit }）
check-wheel = 如有异常，是哪个车轮？
check-report = 提交
check-cannot = 无法检查
check-suspects = 目前可能的原因
check-i-know = 我已知道原因
diagnose-cause = 原因
diagnose-other = 其他（自行填写）
diagnose-wheel = 哪个车轮？
diagnose-submit = 保存诊断
work-fault = 故障
work-fault-hint = 车主会看到这段文字。
work-repair = 维修项目
work-hours = 工时（小时）
work-part = 配件（选填）
inspect-instructions = 以下各项都应符合。请勾选不符合的项目。
inspect-other = 另有发现
inspect-report = 提交不合格项
inspect-pass = 质检合格
inspect-terms = 您将署名确认 { $car } 质检合格，随后会结算并通知车主取车。此操作无法撤销。
inspect-confirm = 确认合格
approval-review = 查看
approval-approve = 批准
approval-edit = 修改
approval-reject = 驳回
approval-reason = 理由
approval-reason-hint = 智能体会据此修改。例如：太贵了；用原厂件；刹车片先不换；只做必要项目；重新诊断。
approval-send-rejection = 以此理由驳回
approval-escalated = 此操作需经理批准，已提交给经理。
approval-estimate-terms = 报价将立即发给 { $car } 的车主。车主确认前不会动工，答复前仍可修改。
approval-found = { $name }质检时发现的不合格项：{ $faults }
approval-orders = 以下配件缺货，车主确认后订购：{ $parts }。
approval-on-time = 可按承诺于 { $at } 交车。
approval-later = 做这些项目，交车时间将从 { $from } 推迟到 { $to }。
approval-diagnosis-terms = { $car } 的检查结果还不足以确定。如您确认，报价将包含：{ $jobs }。服务顾问仍可退回。
approval-promise-terms = { $car } 剩余的工作无法在 { $from } 前完成。批准后会立即告知车主新的时间 { $to }。
approval-order-terms = { $car } 所需的{ $part }已无现货，订购成本 { $cost }。如驳回，该项目取消并告知车主。
edit-discount = 优惠（%）
edit-to-order = 需要订货
release-heading = 可以交车：{ $total }
release-terms = { $car } 即将离店，质检员{ $name }，结算金额 { $total }。工单随即结束，无法撤销。
release-unsafe = 影响行车安全的故障尚未修复，请务必告知车主。
release-confirm = 确认交车
manage-heading = 管理
manage-link-active = 车主已有链接。生成新链接后，旧链接失效。
manage-link-revoked = 车主目前没有可用的链接。
manage-new-link = 生成新链接
manage-revoke-link = 撤销链接
manage-assign = 派工
manage-cancel = 取消工单
manage-cancel-terms = { $car } 的维修将停止，预留的配件退回库存。按已同意且已完成的部分，车主应付 { $bill }。此操作无法撤销。

## The customer's page

track-title = 维修进度
track-ready-by = 预计 { $at } 可取车
track-no-time-yet = 稍后告知您取车时间
track-ready = 您的车可以取了
track-handed-over = 已交车
track-cancelled = 本次维修已取消
track-needs-you = 需要您答复，请看下方。
track-with = { $party ->
    [advisor] 暂时不需要您操作，服务顾问正在处理。
    [technician] 暂时不需要您操作，技师正在处理。
    [parts] 暂时不需要您操作，我们在等配件。
    [manager] 暂时不需要您操作，经理正在审核。
   *[agents] 暂时不需要您操作，我们正在准备下一步。
}
track-collect = 到店后请找{ $name }。
track-question = 想请问您
track-jobs = 您的维修项目
track-updates = 维修动态
consent-heading = 请选择要做的项目
consent-whole-bill = 加上此前已同意的 { $earlier }，总费用为 { $total }。
consent-review = 继续
consent-dialog = 确认您的选择
consent-some = 您同意对 { $car } 进行以下维修。
consent-ready = 预计 { $at } 前完成。
consent-none = 您没有勾选任何项目，{ $car } 将不做这些维修。
consent-declined = 不做的项目：{ $jobs }。
consent-final = 项目开工前，您可以撤回同意。未经您再次同意，不会增加任何费用。
consent-confirm = 确认
consent-decline-all = 全部不做

## Costs

costs-steps = 智能体步数
costs-time = 智能体用时
costs-spend = 模型费用
costs-time-in-shop = 在店时长
costs-rules-only = 未调用模型，规则不产生费用
costs-calls = 调用 { $count } 次
costs-unknown = 未知
costs-at-least = 至少 { $amount }
chart-empty = 这段时间没有数据。
chart-table = 以表格显示
chart-table-all = 以表格显示全部 { $count } 项

## The guided visit

guided-title = 引导体验
guided-leave = 首页
guided-restart = 重新开始
guided-start = 您是服务顾问。可以直接登记这辆示例车，也可以自己写一段故障描述。
guided-next = { $party ->
    [customer] 现在您是车主，请在右侧的手机上答复。
    [advisor] 现在您是服务顾问，有事需要您决定。
    [technician] 现在您是技师，请处理标出的卡片。
    [parts] 模拟的配件员正在收货。
   *[manager] 模拟的经理正在审批。
}
guided-end = 一次维修走完了。最后，看看经理眼中的它。
guided-see-costs = 查看成本
guided-turn = 轮到这里
guided-skip = 帮我做这一步
guided-simulate = 交给模拟
guided-link = 车主的链接和二维码
guided-you-are = 您是{ $name }。
guided-hint = 这辆模拟车的情况：{ $finding }
guided-technician-idle = 检查和维修任务会显示在这里。
guided-customer-idle = 车主的手机页面会显示在这里。
hint-flaw = 此项不合格。{ $item }
hint-no-flaw = 全部合格。
