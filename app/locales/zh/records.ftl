## Customers

records-outdated = 未保存：您打开页面后，有人修改了这条记录。您填写的内容仍在，请刷新页面查看最新内容。
records-customers = 客户
records-customer = 客户
records-no-customers = 还没有客户。可在接车时登记、在此添加或导入。
records-find = 姓名或电话
records-find-hint = 输入姓名或电话的一部分。
records-pick-one = 请先查找，再从结果中选择一位客户。
records-add = 添加客户
records-details = 基本信息
records-phone = 电话
records-email = 邮箱
records-address = 地址
records-language = 语言
records-not-an-email = 请按 name@example.com 的格式填写邮箱。
records-cars = 车辆
records-no-cars = 名下没有车辆。可在接车时添加，或在车辆页面变更车主。
records-lookalikes = 可能重复的客户
records-lookalikes-about = 姓名、电话或邮箱相同。不同的人也可能相同，请确认是同一人后再合并。
records-merge = 合并
records-merge-another = 合并重复客户
records-duplicate = 重复的客户
records-merge-title = 将{ $duplicate }并入{ $name }
records-merge-terms = 重复客户的车辆和工单将转到{ $name }（{ $phone }）名下；后者的资料保留，仅补全空白项。随后删除重复客户，已开具的结算清单不变。此操作不可撤销。
records-merge-same = 不能与客户本人合并。

## Cars

records-car = 车辆
records-owner = 车主
records-owner-and-car = 车主与车辆
records-plate = 车牌
records-vin = 车架号
records-vin-optional = 车架号（选填）
records-vin-check = 车架号的校验位不符。欧洲市场的车辆常有此情况；其他车辆请与实车核对。
records-make = 品牌
records-model = 车型
records-year = 年款
records-powertrain = 动力类型
records-last-reading = 最近里程
records-check-in = 接车
records-open-visit = 打开工单 #{ $number }
records-change-owner = 变更车主
records-new-owner = 新车主
records-change-owner-terms = 维修记录和质保随车保留，已开具的结算清单不变。新客户请先在“客户”页面添加。
records-owner-in-visit = 该车正以现车主的名义在店维修，请在工单结束后再变更车主。
records-visit = 工单
records-visits = 工单
records-came = 进店
records-left = 结束
records-in-the-shop = 在店
records-history = 维修记录
records-date = 日期
records-work = 项目
records-odometer = 里程
records-unit = 单位
records-correct = 更正
records-correct-title = { $day }的里程
records-correct-terms = 同一工单或同一天的各条记录一并更正，此处的保养提醒和质保随之更新。已开具的结算清单不变。
records-standing = 保养与质保
records-no-service = 没有保养记录，暂无保养提醒。
records-due-both = { $day }或 { $distance }，以先到者为准
records-due-date = { $day }
records-service-due = 下次保养：{ $due }。上次保养在{ $last }。
records-service-overdue = 保养已逾期，原定：{ $due }。上次保养在{ $last }。
records-declined = 车主未同意、至今未做的项目
records-declined-on = { $day }未同意
records-declined-tag = 未同意
records-warranty = 质保期内的项目

## Search

search-title = 搜索
search-placeholder = 车牌、姓名、电话…
search-label = 查找内容
search-about = 可输入车牌、车架号、姓名或电话的一部分，也可输入工单号、故障描述、配件或项目。
search-nothing = 没有找到匹配的结果。
search-parts = 配件
search-filter-any = 全部
search-too-long = 搜索内容最多 { $words } 个词、{ $length } 个字符。

## A customer's own data

erased = （已清除）
privacy-heading = 个人数据
privacy-about = 客户要求获取门店保存的本人数据，或要求清除时使用。
privacy-export = 下载副本
privacy-erase = 清除此客户
privacy-erase-title = 清除{ $name }的数据？
privacy-erase-confirm = 永久清除
privacy-erase-goes = 姓名、联系方式、车牌号、车架号、照片、对话和链接都将清除，客户的描述和各工单的动态也一并清除。此操作不可撤销。
privacy-erase-stays = 已开具的结算清单、红字单和收款记录保持原样，包括其中的客户信息。门店的统计数据不变。
privacy-erased-heading = 已清除的客户
privacy-erased = 此客户的数据已清除。结算清单仍保存在下列工单中。
erased-no-link = 该客户的数据已清除，无法再生成链接。
erase-visit-open = 工单 { $number } 尚未结束，或仍有待办事项。请先处理完毕。
erase-unsettled = 工单 { $number } 仍有应收或应退款项。请先结清。
erase-booked = 该客户在{ $at }有预约。请先取消。
audit-customer-exported = 导出了{ $name }的数据
audit-customer-erased = 清除了一位客户，涉及 { $visits } 张工单
