## Lists and their columns

transfer-list = { $list ->
    [customers] Customers
    [vehicles] Vehicles
    [history] Service history
    [parts] Parts
    [labour] Labour prices
    [visits] Visits
    [invoices] Invoices
   *[audit] Audit log
}
import-field = { $field ->
    [number] Part number
    [code] Code
    [name] Name
    [chinese_name] Chinese name
    [hours] Hours
    [price] Price
    [quantity] Quantity
    [cost] Cost
    [grade] Grade
    [owner] Owner
    [phone] Phone
    [email] Email
    [address] Address
    [language] Language
    [plate] Plate
    [vin] VIN
    [make] Make
    [model] Model
    [year] Year
    [powertrain] Powertrain
    [date] Date
    [work] Work
    [position] Position
    [odometer] Odometer
    [unit] Unit
   *[declined] Declined
}
import-value = { $value ->
    [en] English
    [zh] Chinese
    [true] Yes
   *[false] No
}

## The page

import-nav = Import
import-title = Import and export
import-not-yours = Advisors, parts staff and managers can import and export.
import-heading = Import a spreadsheet
import-kind = What it holds
import-file = File
import-needs = { $kind ->
    [customers] Each customer needs a name. A phone number tells two of the same name apart.
    [vehicles] Each car needs a plate, make, model and year, and its owner’s name. New owners are added.
    [history] Each line needs a plate or VIN, a date and the work done. Import the vehicles first.
    [parts] Each part needs a number, a name and a price.
   *[labour] Each job needs a name, and a price or its hours.
}
import-limits = CSV or XLSX, up to { $size } MB, { $rows } rows and { $columns } columns. You see a preview before anything is saved.
import-columns = Columns
import-no-source = Not imported
import-sheet = Sheet
import-heading-row = Row of headings
import-heading-row-hint = A row’s number, or 0 for none.
import-unit = Unit, if none is given
import-shops-unit = The shop’s
import-question = What does “{ $typed }” in row { $row } mean?
import-question-hint = Nothing else in the file settles it. Your answer holds for the whole file.
import-unanswered = Choose…
import-answer-first = Answer the question above to go on.
import-check-again = Check again
import-preview = Preview
import-sample = The first rows
import-row = Row
import-ready = { $added } to add, { $changed } to change, { $unchanged } unchanged. An import cannot be undone.
import-nothing-new = Everything in this file is on record already.
import-save = Import
import-mistakes = { $count ->
    [1] There is one mistake. Correct it
   *[other] There are { $count } mistakes. Correct them
} and choose the file again; nothing has been imported.
import-mistakes-label = Mistakes
import-more-mistakes = And { $count } more.
import-at-cell = Row { $row }, column { $column }:
import-at-row = Row { $row }:
import-reading = Sending and reading the file…
import-checking = Checked { $done } of { $total } rows
import-saving = Written { $done } of { $total } rows
import-counts = { $added } added, { $changed } changed, { $unchanged } unchanged
import-done = Imported: { $counts }.
import-logged = { $list } imported from { $file }: { $counts }
import-cut-off = The connection broke, or the file has changed since you chose it. Choose it again: importing twice doubles nothing.
import-upload-broken = The file did not arrive whole. Please send it again.
import-overtaken = Someone changed these records during the import, so nothing was saved. Please try again.

## What was assumed or passed over

import-note-sheet = Only the sheet “{ $sheet }” is read.
import-note-encoding = The text is read as { $encoding }. If names look wrong, save the file as CSV UTF-8 or XLSX.
import-note-total = Row { $row } is a total, and is left out.
import-note-unused = Columns not imported: { $columns }.
import-note-alone = Only the file was checked. There are no records to compare it with yet.
import-default-quantity = A new part with no quantity stays uncounted.
import-default-cost = A new part with no cost gets a cost of zero.
import-default-grade = A new part with no grade is entered as aftermarket.
import-default-price = A new job with no price is priced at { $rate } an hour.
import-default-hours = A new job with no hours is planned for as long as its price buys at { $rate } an hour.
import-default-powertrain = A new car with no powertrain is entered as petrol.
import-default-phone = A new customer with no phone number is entered without one.
import-default-language = A new customer with no language gets the shop’s.
import-default-unit = Readings with no unit are taken as { $unit ->
    [miles] miles
   *[kilometres] kilometres
}.

## Files that cannot be read

sheet-too-large = The file is larger than the limit of { $most } MB. Split it into several.
sheet-too-large-unpacked = Unpacked, the file is larger than the limit of { $most } MB. Split it into several.
sheet-too-many-rows = The file has more than the limit of { $most } rows. Split it into several.
sheet-too-many-columns = Row { $row } has more than the limit of { $most } columns.
sheet-empty = The file is empty.
sheet-unsupported = The file’s format is { $format }, which cannot be imported. Save it as XLSX or CSV.
sheet-old-or-locked = This is an old Excel file (.xls), or one with a password. Save it as XLSX with no password.
sheet-not-text = This is neither XLSX nor text in an encoding that can be read. Save it as XLSX or CSV UTF-8.
sheet-damaged = The file is damaged ({ $cause }). Open it and save it again.
sheet-open-quote = Row { $row } opens a quotation mark that is never closed.
sheet-not-written = The list could not be written in this format ({ $cause }). Try CSV.
import-no-rows = There are no rows to import below the headings in row { $row }.
import-no-such-sheet = The file has no sheet called “{ $sheet }” with anything in it.
import-no-such-column = The file has no column “{ $column }”.
import-no-such-field = This kind of list has no field “{ $field }”.

## Mistakes in a row

import-no-headings = No heading is one that is known for “{ $list }”. Say which column holds what.
import-no-column = No column was found for “{ $field }”, and it is needed. Say which holds it, or add one.
import-two-columns = Columns { $first } and { $second } have the same heading. Rename one, or say which to use.
import-overlong-row = This row has { $cells } cells under { $headings } headings. A cell that holds the separator needs quotation marks, with no space before them.
import-error-cell = The cell holds the error { $typed }.
import-ambiguous = “{ $typed }” can be read in more than one way ({ $readings }), and nothing in the file settles which.
import-other-mark = “{ $typed }” is not written with the decimal mark that was chosen.
import-not-a-date = “{ $typed }” is not a date, or not in the order that was chosen. Write it like 2025-03-14.
import-not-an-email = “{ $typed }” is not an email address.
import-date-range = { $date } is in the future, or before 1900.
import-unknown-word = “{ $typed }” is none of these: { $known }.
import-lost-digits = A spreadsheet has rounded this to { $typed }. Format the column as text, and enter it again.
import-became-date = A spreadsheet has turned this into the date { $typed }. Format the column as text, and enter it again.
import-no-letters = This needs letters or digits.
import-repeated = Row { $row } is the same record, with other values. Keep one of them.
import-price-or-hours = A new job needs a price or its hours.
import-several-owners = Several customers match. Give both the name and the phone.
import-unknown-car = No car on record matches { $car }. Import the vehicles first.
import-vin-taken = This VIN belongs to the car with the plate { $plate }.

## Exports

export-title = Export
export-hint = Use XLSX for Excel, which drops leading zeros when it opens a CSV file.
export-link = Export { $format }
export-visit = Visit
export-opened = Checked in
export-ended = Ended
export-invoice = Invoice
export-issued = Issued
export-customer = Customer
export-net = Before tax
export-tax = Tax
export-total = Total
export-when = When
export-kind = Kind
export-who = Who
export-what = What
export-amount = Amount
export-log-kind = { $kind ->
    [approval] Approval
    [consent] Consent
    [quality] Quality
    [money] Money
    [stock] Stock
    [records] Records
   *[settings] Settings
}
