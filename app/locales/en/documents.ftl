## Printed documents

documents-heading = Documents
document = { $kind ->
    [estimate] Estimate, version { $number }
    [invoice] Invoice { $number }
    [certificate] Completion certificate { $number }
   *[credit_note] Credit note { $number }
}
print = Print
print-vin = VIN
print-odometer = Odometer
print-bill-to = Billed to: { $payer }
print-for-job = For
print-unit-price = Each
print-subtotal = Subtotal
print-net = Before tax
print-tax = Tax ({ $rates })
print-rate-on-parts = { $parts }% on parts
print-rates = labour { $labour }%, parts { $parts }%
print-warranty = Warranty
print-all-covered = All work above is under warranty { $cover }.
print-covered = { $jobs }: { $cover }.
print-agreed-before = This comes on top of the { $amount } agreed before.
print-estimate-terms = With all of this work, the car should be ready by { $at }. No job starts without your consent, and we ask again before any increase.
print-tick = Tick the jobs that you consent to
print-customers-signature = Customer’s signature
print-inspectors-signature = Inspector’s signature
print-stamp = Shop’s stamp
print-date = Date
print-not-tax-invoice = This statement is not a tax invoice.
print-certified = The work below has been completed on this vehicle. It passed the quality check by { $name } on { $at }.
print-work-done = Work done
print-parts-fitted = Parts fitted
print-credits = The amounts below are taken off invoice { $invoice }.
print-approved-by = Issued by { $name }.
