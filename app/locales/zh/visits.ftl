## Findings and conclusions

finding = { $check }：{ $result }
finding-measured = { $check }：{ $result }（{ $reading }）
finding-skipped = { $check }：无法检查
suspect = { $cause } { $percent }%
verdict-likely = { $cause }（可能性 { $percent }%）
verdict-no-fault = 未发现故障
verdict-requested = 车主指定项目
verdict-followed-up = 已跟进：{ $note }
shelf-in-stock = { $part }有货
shelf-not-in-stock = { $part }缺货
past-done = { $at } { $repair }
past-declined = { $at }未同意{ $repair }

## The work order

work-diagnose = 诊断：{ $concern }
work-shelf = 预查库存
work-estimate = 报价
work-consent = 车主确认
work-inspect = 质检
work-invoice = 结算
work-release = 交车

## What people are asked

question-what = 能再多说一点吗？您听到、感觉到、闻到或看到了什么，在什么情况下出现？
question-when = 在什么情况下出现：冷车还是热车，多快的车速，刹车还是转弯时？
question-where = 感觉问题出在车的哪个部位？
ask-question = 已询问车主：{ $question }
ask-mileage = 里程比上次（{ $last }）还少
ask-assign = 没有技师具备这辆车所需的全部技能
ask-diagnose = 需要您人工诊断
ask-follow-up = 跟进车主对服务的意见
ask-send-bare-estimate = 发送报价
ask-send-estimate = 发送 { $total } 的报价
ask-confirm-diagnosis = 确认诊断：{ $verdict }
ask-move-promise = 将交车时间从 { $from } 推迟到 { $to }
ask-order-part = 订购{ $part } × { $quantity }，成本 { $cost }
ask-help = { $agent }智能体无法继续
todo-inspect = 质检
todo-release = 交车

## What the customer is told

tell-checked-in = 您的 { $vehicle } 已登记接车。
tell-answer-noted = 谢谢，已记下：“{ $answer }”
tell-concerns = 我们将处理：{ $concerns }。
tell-do-not-drive = 该问题可能影响行车安全，修好之前请不要驾驶。
tell-history = 已查阅您的车辆档案，上次维修是：{ $latest }。
tell-no-history = 这辆车在本店还没有维修记录。
tell-assigned = 您的车由{ $name }负责。
tell-promise = 预计 { $at } 可以取车。
tell-promise-moved = 预计取车时间改为 { $at }。
tell-diagnosing = 接下来我会检查：{ $concern }。
tell-looking-by-hand = 这个问题需要仔细排查，我正在亲自检查。
tell-will-follow-up = 这件事我会亲自和您沟通。
tell-cause = 原因找到了：{ $cause }。
tell-no-fault = 我检查过了，没有发现故障。
tell-second-look = 为了稳妥起见，我再复查一遍。
tell-parts-in-stock = 所需配件都有现货。
tell-parts-to-order = 部分配件需要在您确认后订购。
tell-estimate = 报价已出，全部项目共 { $total }。请选择您要做的项目。
tell-consented = 谢谢。您同意了以下项目，共 { $total }：{ $jobs }。
tell-declined-all = 好的，这些项目都不做。
tell-parts-reserved = 您的配件已备好。
tell-part-ordered = 正在订购：{ $part }。
tell-part-arrived = 已到货：{ $part }。
tell-job-dropped = “{ $job }”不再进行，也不收费。
tell-job-done = 已完成：{ $job }。
tell-inspecting = 您的车正在进行质检。
tell-more-work = 我们另外发现需要：{ $jobs }。动工前会先征得您的同意。
tell-rework = 有项目未达到我们的标准，将免费返工。
tell-passed = { $name }已完成质检。
tell-ready = 您的车可以取了，费用共 { $total }。
tell-still-unsafe = 影响行车安全的故障尚未修复，请安排拖车，不要驾驶。
tell-handed-over = 车辆已交付，感谢惠顾。
tell-cancelled = 本次维修已取消，只收取您已同意且已完成项目的费用。

## What people did

did-check-in = 登记接车。
did-answer = 回答：“{ $answer }”
did-follow-up = 已跟进：“{ $note }”
did-confirm-mileage = 确认里程为 { $reading }。
did-assign = 派工给{ $name }。
did-diagnose = 诊断为：{ $verdict }。
did-approve = 已批准：{ $what }。
did-edit-and-send = 编写并发出报价：{ $jobs }。
did-escalate = 修改了报价，现需经理批准。
did-reject = 已驳回：{ $what }。理由：“{ $reason }”
did-receive = 收到{ $part } × { $quantity }。
did-complete = 已完成：{ $job }。
did-pass-inspection = 质检合格。
did-fail-inspection = 质检不合格项：{ $faults }
did-release = 交车，未付金额 { $unpaid }。
did-cancel = 取消了工单：“{ $reason }”
did-retry = 让智能体重试。
did-replace-link = 为车主生成了新链接。
did-revoke-link = 撤销了车主的链接。

## What the agents think, by the built-in rules

supervisor-starts = 启动{ $agent }智能体：{ $work }
supervisor-stops = 情况已变，停止{ $agent }智能体的任务。
think-match = 车主描述了什么？
think-understood = 描述足够清楚，可以开工。
think-unclear = 我没看懂，也不该猜。
think-still-unclear = 仍无法识别，应连同车主原话交给技师。
think-history = 这辆车以前修过什么？
think-mileage = 里程不会倒退，两个读数必有一个有误。
think-record-history = 诊断时会用到这些记录。
think-roster = 谁能接这辆车？
think-assign = 派给具备资质且能最早完工的技师。
think-nobody-qualified = 没有合适的技师，这不该由我决定。
think-plan = 排出工序，能并行的就并行。
think-replan = 工作内容变了，计划也要调整。
think-rank = 哪些原因符合症状、历史和现有的检查结果？
think-check = 这项检查用时少、信息多。
think-conclude = 检查结果指向同一个原因。
think-unknown = 我所知的原因都解释不了。
think-shelf = 趁检查的工夫，看看可能用到的配件有没有货。
think-find-parts = 哪些配件适用？有没有现货？
think-propose = 有现货的优先用原厂件。
think-rejected = 报价被驳回：“{ $reason }”。看看能改什么。
think-doubted = 诊断受到质疑：“{ $reason }”。
think-checklist = 这些项目哪里可能没做好，旁边又可能漏了什么？
think-invoice = 质检合格，按已同意且已完成的项目结算。
response-cheaper-parts = 已按要求改用更便宜的配件。
response-original-parts = 已按要求改用原厂件。
response-fewer-jobs = 已按要求减少项目。
response-no-change = 智能体没能根据该理由做出修改。请自行修改报价，或换个理由。

## What the agents observe

observed-answer = 已收到答复。
observed-asked-advisor = 等待服务顾问
observed-handed-over = 等待人工结论
observed-no-match = 没有匹配的症状
observed-symptom-list = 共 { $count } 条
observed-no-history = 没有历史记录
observed-mileage-fine = 没有异常
observed-mileage-lower = 低于上次的 { $last }
observed-history-recorded = 共 { $count } 条
observed-assigned = { $name }，{ $bay } 号工位
observed-assigned-no-bay = { $name }
observed-planned = { $count } 个节点，预计 { $at } 完成
observed-planned-late = { $count } 个节点，需延至 { $at }，待服务顾问批准
observed-no-cause = 没有符合的已知原因
observed-no-parts-likely = 预计不需要配件
observed-parts = { $jobs } 个项目，{ $options } 种可选配件，其中 { $in_stock } 种有货
observed-proposed = 等待批准：{ $jobs }
observed-checklist = { $count ->
    [0] 对整车做最后检查
   *[other] 共 { $count } 项
}
observed-invoiced = 结算清单 { $number }，{ $total }
tool-unknown = 没有名为 { $tool } 的工具。
tool-unknown-id = 不存在编号 { $id }。
tool-bad-arguments = 参数不符：{ $cause }
tool-one-action-a-turn = 每一步只能执行一个操作。
plan-no-technician = 须先派工。
plan-missing-node = 计划缺少 { $key }。
plan-missing-edge = { $key } 必须排在 { $after } 之后。

## Work by hand, extra work and return visits

verdict-withdrawn = 不再检查
fault-with-note = { $fault }：{ $note }
estimate-rejected = { $name }驳回：{ $reason }
ask-credit = 开具 { $total } 的红字单
ask-refund = 退款 { $amount }
todo-assign = 指派技师
todo-estimate = 编写报价
todo-consent = 报价已发给车主
todo-parts = 接收订购的配件
todo-bring-back = 通知车辆回厂
todo-invoice = 开具结算清单
tell-fee-agreed = 您已同意：如需诊断，诊断费为 { $fee }。
tell-estimate-withdrawn = 我们正在修改报价，稍后重新发给您。
tell-deferred = 以下项目将在下次回厂时完成，价格不变：{ $jobs }。
tell-paid = 已收到您的 { $amount }，谢谢。
news-estimate = 有一份报价等待车主答复。
news-promise = 取车时间改为 { $at }。
news-parts = 配件已到，可以回厂了。
news-ready = 车已修好，可以取车。
think-budget = 用原厂件会超出车主预算，改用最便宜的适配件。
think-drifted = 排程有变，重新查看谁能完成这辆车、何时完成。
observed-could-finish = { $name }：{ $at } 可完工
observed-sent = 按审批规则直接发出：{ $jobs }
did-add-concern = 补充故障描述：{ $concern }
did-correct = 更正了工单信息。
did-link-comeback = 标为工单 #{ $number } 的返修。
did-unlink-comeback = 取消返修标记。
did-take-over = 改为人工处理本工单。
did-hand-back = 将本工单交回智能体。
did-overrule = 将诊断由“{ $old }”改为“{ $verdict }”。
did-raise = 提出增项“{ $job }”：{ $why }
did-flag = { $point }：{ $light }。
did-clock-on = 开始计时：{ $work }。
did-save-draft = 保存了报价草稿。
did-send-by-policy = 按审批规则，报价无需批准，已直接发出。
did-offer-nothing = 决定不报任何项目。
did-pass-up = 提交经理审批：{ $what }。
did-promise = 承诺 { $at } 交车。
did-drop = 撤销“{ $job }”：{ $reason }
did-defer = 转至回厂工单 #{ $number }：{ $jobs }。
did-continue = 由工单 #{ $number } 转出本回厂工单。
did-tell = 已告知车主：{ $news }
did-move-part = { $step ->
    [issue] 领出{ $part }。
    [return] 将{ $part }退回货架。
    [take_from_stock] 改用库存的{ $part }。
   *[reorder] 释放{ $part }并重新订货。
}
did-expect = { $part }改为预计 { $at } 到货。
did-order = 订购备货：{ $number } × { $quantity }。
did-cancel-order = 取消了{ $part }的订货。
did-count = 盘点配件 { $number }：由 { $from } 改为 { $to }。{ $reason }
did-reprice-part = 修改了配件 { $number } 的售价，原价 { $from }。
did-invoice = 开具结算清单 { $number }：{ $payer }。
did-credit = 开具红字单 { $number }：{ $reason }
did-enter = { $what }：{ $amount }。
did-tax-invoice = 为结算清单 { $invoice } 登记发票号 { $number }。

## Consent

consent-given = { $name }{ $how }同意：{ $work }。金额 { $amount }。
consent-refused = { $name }{ $how }拒绝了报价的全部项目。
channel-link = 通过链接
channel-phone = 通过电话（{ $number }，{ $by }记录）
channel-in-person = 当面（{ $by }记录）
channel-paper = 以纸质签字（{ $by }见证）
channel-signed = 在柜台签字（{ $by }见证）
