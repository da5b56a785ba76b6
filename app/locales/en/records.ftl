## Customers

records-outdated = Not saved: someone changed this after you opened the page. What you typed is still here. Reload the page to see their change.
records-customers = Customers
records-customer = Customer
records-no-customers = No customers yet. They are added at check-in, here, or by an import.
records-find = Name or phone
records-find-hint = Type part of a name or phone number.
records-pick-one = Find a customer, and choose them from the results.
records-add = Add a customer
records-details = Details
records-phone = Phone
records-email = Email
records-address = Address
records-language = Language
records-not-an-email = Write an email address like name@example.com.
records-cars = Cars
records-no-cars = No car on file. Add one at check-in, or change a car’s owner on its page.
records-lookalikes = Possible duplicates
records-lookalikes-about = They have the same name, phone number or email. Two people can share those, so merge only if you know that they are one.
records-merge = Merge
records-merge-another = Merge a duplicate
records-duplicate = The duplicate
records-merge-title = Merge { $duplicate } into { $name }
records-merge-terms = The duplicate’s cars and visits move to { $name } ({ $phone }), whose details are kept; only empty ones are filled in. The duplicate is then removed. Issued invoices stay as they are. This cannot be undone.
records-merge-same = A customer cannot be merged with themselves.

## Cars

records-car = Car
records-owner = Owner
records-owner-and-car = Owner and car
records-plate = Plate
records-vin = VIN
records-vin-optional = VIN (optional)
records-vin-check = This VIN’s check digit does not match. That is usual for a car made for Europe; on any other, compare it with the car.
records-make = Make
records-model = Model
records-year = Year
records-powertrain = Power
records-last-reading = Last reading
records-check-in = Check in
records-open-visit = Open visit #{ $number }
records-change-owner = Change the owner
records-new-owner = The new owner
records-change-owner-terms = The car keeps its history and warranty, and issued invoices stay as they are. Add someone new under Customers first.
records-owner-in-visit = This car is in the shop for its present owner. Change the owner once that visit has ended.
records-visit = Visit
records-visits = Visits
records-came = Came in
records-left = Ended
records-in-the-shop = In the shop
records-history = Service history
records-date = Date
records-work = Work
records-odometer = Odometer
records-unit = Unit
records-correct = Correct
records-correct-title = The reading on { $day }
records-correct-terms = Every line of that visit or day is corrected, and the reminder and warranty here follow. Issued invoices stay as they are.
records-standing = Service and warranty
records-no-service = No routine service is on record, so there is no reminder yet.
records-due-both = { $day } or { $distance }, whichever comes first
records-due-date = { $day }
records-service-due = Next service by { $due }. The last was on { $last }.
records-service-overdue = Service overdue: it was due by { $due }. The last was on { $last }.
records-declined = Declined, and not done since
records-declined-on = Declined on { $day }
records-declined-tag = Declined
records-warranty = Under warranty

## Search

search-title = Search
search-placeholder = Plate, name, phone…
search-label = What are you looking for?
search-about = Type part of a plate, VIN, name or phone number, a visit’s number or complaint, a part or a job.
search-nothing = Nothing matches.
search-parts = Parts
search-filter-any = Any
search-too-long = A search can have up to { $words } words and { $length } characters.

## A customer's own data

erased = (erased)
privacy-heading = Their data
privacy-about = For a customer who asks for a copy of what you keep about them, or asks you to erase it.
privacy-export = Download a copy
privacy-erase = Erase this customer
privacy-erase-title = Erase { $name }?
privacy-erase-confirm = Erase for good
privacy-erase-goes = Their name, contact details, plates, VINs, photos, chats and links go, with what they told you and each visit’s activity. This cannot be undone.
privacy-erase-stays = Invoices, credit notes and payments stay as they were issued, with the details on them. The shop’s figures do not change.
privacy-erased-heading = Erased customer
privacy-erased = This customer’s data has been erased. Their invoices are kept with the visits below.
erased-no-link = This customer’s data has been erased, so there is nobody to give a link to.
erase-visit-open = Visit { $number } is still open, or has something waiting. Finish it first.
erase-unsettled = Money is still owed on visit { $number }, or is due back. Settle it first.
erase-booked = They have an appointment on { $at }. Cancel it first.
audit-customer-exported = Exported the data of { $name }
audit-customer-erased = Erased a customer with { $visits ->
    [one] one visit
   *[other] { $visits } visits
}
