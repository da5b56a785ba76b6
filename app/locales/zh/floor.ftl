## The technician

nav-queue = 我的车辆
queue-empty = 暂无派给您的车辆。
clock-on = 开始计时
clock-on-diagnosis = 开始诊断计时
clock-off = 停止计时
clock-running = { $from } 起计时：{ $work }
clock-total = 已计时 { $time }
diagnose-requested = 无需诊断：车主指定的项目
diagnose-withdrawn = 不再检查
overrule-open = 人工判定
overrule-terms = 将取代“{ $verdict }”。仅因原诊断而列出的未完工项目会被撤销，新项目须经车主同意。
work-can-wait = 可以暂缓
raise-open = 提出增项
raise-confirm = 提交给服务顾问
raise-terms = 车主同意前请勿动工。
inspect-note = 不合格原因（供返工参考）
health-heading = 车辆检查
health-state = 状态
health-note = 备注（选填）
health-details = 详情
health-rest-green = 其余均正常
light = { $light ->
    [green] 正常
    [amber] 注意
   *[red] 需处理
}
health-point = { $point ->
    [tyre_front_left] 左前胎纹
    [tyre_front_right] 右前胎纹
    [tyre_rear_left] 左后胎纹
    [tyre_rear_right] 右后胎纹
    [front_brakes] 前刹车片
    [rear_brakes] 后刹车片
    [brake_fluid] 刹车油
    [oil] 机油
    [coolant] 冷却液
    [battery] 12 伏蓄电池
    [lights] 灯光
    [wipers] 雨刮
    [steering_and_suspension] 转向与悬架
   *[underbody] 底盘与渗漏
}

## Parts

column-on-order = 在途
part-move = { $step ->
    [issue] 领料
    [return] 退料
    [take_from_stock] 改用库存
   *[reorder] 重新订货
}
movement = { $kind ->
    [count] 盘点
    [reserve] 预留
    [release] 释放
    [receive] 入库
    [deliver] 工单到货
    [issue] 领料
   *[return] 退料
}
stock-search = 配件编号或名称
stock-add = 添加配件
stock-not-counted = 未盘点
stock-count-hint = 留空表示不管理库存：视为有货，也不做预留。
stock-adjust = 盘点调整
stock-recorded = 账面数量：{ $quantity }
stock-found = 实际数量
stock-order = 订货备库
stock-fits = 已知适配车型
stock-fits-all = 所有车型
stock-fits-none = 暂无。服务顾问报价时可确认适配。
stock-movements = 出入库记录
stock-when = 时间
stock-what = 类型与原因
stock-who = 经手人
order-none = 没有在途订货。
order-progress = 已到 { $received } / { $quantity }
order-for-visit = 工单 #{ $number }
order-for-shelf = 备库
order-receive = 收货
order-how-many = 到货数量
order-rest-stays = 未到的部分继续在途。
order-postpone = 修改到货时间
order-arrives = 预计到货
order-cancel = 取消订货
order-cancel-terms = 未到货的部分不再等待，请自行通知供应商。

## Dispatch

nav-dispatch = 派工
dispatch-earlier = 前一天
dispatch-today = 今天
dispatch-later = 后一天
dispatch-closed = 本日不营业。
dispatch-legend = 实心色块为计划，空心色块为已计时。打开车辆可更改技师、工位或开工时间。
dispatch-block = { $kind ->
    [clocked] { $car }：{ $from } 至 { $until } 已计时
   *[planned] { $car }：计划 { $from } 至 { $until }
}
dispatch-cars = 待修车辆
dispatch-bay = 工位
dispatch-any-bay = 最早空出的工位
dispatch-start = 开工时间（选填）
dispatch-promised = 承诺时间
dispatch-ready = 按计划完工
dispatch-unassigned = 未派工
dispatch-by-hand = { $name }指定
dispatch-away = 不在岗
dispatch-absences = 请假与缺勤
dispatch-nobody-away = 无人缺勤。
dispatch-absence = { $name }：{ $from } 至 { $until }
dispatch-add-absence = 登记缺勤
dispatch-absence-terms = 除人工指定的以外，他们的车辆会改派给能更早完工的技师。
dispatch-from = 开始
dispatch-until = 结束
