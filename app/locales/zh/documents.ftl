## Printed documents

documents-heading = 单据
document = { $kind ->
    [estimate] 维修报价单（第 { $number } 版）
    [invoice] 结算清单 { $number }
    [certificate] 维修竣工出厂合格证 { $number }
   *[credit_note] 红字结算单 { $number }
}
print = 打印
print-vin = 车架号
print-odometer = 里程
print-bill-to = 付款方：{ $payer }
print-for-job = 所属项目
print-unit-price = 单价
print-subtotal = 小计
print-net = 不含税金额
print-tax = 税额（{ $rates }）
print-rate-on-parts = 材料 { $parts }%
print-rates = 工时 { $labour }%，材料 { $parts }%
print-warranty = 质量保证期
print-all-covered = 以上项目质保{ $cover }。
print-covered = { $jobs }：{ $cover }。
print-agreed-before = 以上费用不含此前已同意的 { $amount }。
print-estimate-terms = 如全部项目均做，预计 { $at } 完工。未经您同意不会动工；如需加价，会再次征得您的同意。
print-tick = 请勾选您同意的项目
print-customers-signature = 车主签字
print-inspectors-signature = 质检员签字
print-stamp = 承修单位盖章
print-date = 日期
print-not-tax-invoice = 本结算清单不作为发票。
print-certified = 该车下列维修项目已竣工，经质检员{ $name }于{ $at }检验合格，准予出厂。
print-work-done = 维修项目
print-parts-fitted = 更换配件
print-credits = 以下金额从结算清单 { $invoice } 中冲减。
print-approved-by = 经办人：{ $name }。
