## Everywhere

loading = Loading…
try-again = Try again
dismiss = Dismiss
back = Back
not-now = Not now
save = Save
send-answer = Send
list-empty = Nothing here yet.
page-previous = Previous
page-next = Next
demo-tag = Demo
dialog-overtaken = That was dealt with by someone else while you had it open.
live-reconnecting = The connection was lost. Reconnecting…
live-stopped = This page is no longer being updated. { $cause }
not-found-title = Page not found
not-found-home = Go to the first page
nav-label = Pages
nav-menu = Menu
nav-board = Board
nav-check-in = Check in
nav-past-visits = Past visits
nav-stock = Stock
nav-costs = Costs
nav-staff = Staff
stations-label = Progress
waiting-for = Waiting for: { $parties }
waiting-for-agents = The agents are at work.
waiting-for-inspector = Waiting for a quality check by someone who did not do the work.
waiting-for-nobody = The quality check needs someone who did not do the work. The manager can add an account for them.
label-name = Name
label-username = Username
label-password = Password
label-role = Role
label-grade = Grade
label-price = Price
label-cost = Cost
column-visit = Visit
column-plate = Plate
column-customer = Customer
column-ended = Ended
column-part = Part
column-part-number = Number
column-on-hand = On hand
column-reserved = Reserved
column-agent = Agent
price-labour = Labour
price-parts = Parts
price-part = { $part } ({ $grade }) × { $quantity }
price-missing = No price yet
price-discount = Discount
price-tax = Tax
price-tax-included = Tax included
price-total = Total
invoice-title = Invoice { $number }
invoice-inspected = Quality check passed by { $name }.

## Getting in

welcome-title = Welcome
welcome-heading = One visit, from reception to hand-over
welcome-lead = Agents do the legwork. The advisor approves, the customer consents, and the manager sees what it all costs.
welcome-guided = Start the guided visit
welcome-guided-hint = About three minutes. You play the advisor, the technician and the customer, or let simulated colleagues do it.
welcome-roles = Or sign in with one click
welcome-advisor = Check cars in, approve estimates, hand over.
welcome-technician = Answer checks, do the work, inspect a colleague’s.
welcome-parts = Receive orders, and see the stock.
welcome-manager = See sales, costs, gross profit and what the agents spend.
welcome-sample-data = Everyone and everything in this shop is simulated.
sign-in = Sign in
sign-out = Sign out
sign-in-first-time = No shop yet? Open the set-up link that the server printed when it started.
setup-title = Set up your shop
setup-preset = Rules and currency
setup-shop-name = Shop’s name
setup-time-zone = Time zone
setup-labour-rate = Labour, an hour
setup-tax = Tax, %
setup-self-inspection = People may pass the quality check on their own work
setup-manager = Your manager’s account
setup-submit = Open the shop
staff-add = Add an account
staff-hourly-cost = Cost to the shop, an hour
staff-hourly-cost-hint = For a technician. Labour cost and gross profit are worked out from it.
staff-password-hint = At least 10 characters.

## The board, and checking in

board-needs-you = Needs you now
board-nothing-for-you = Nothing needs you right now.
board-in-the-shop = In the shop
board-late = Late
check-in-search = Find the car
check-in-search-hint = Part of a plate, VIN, name or phone number.
check-in-none-found = No car matches.
check-in-new = New customer and car
check-in-other-car = Add another car
check-in-search-again = Search for another
check-in-customer-name = Customer’s name
check-in-phone = Phone
check-in-vin = VIN (optional)
check-in-make = Make
check-in-model = Model
check-in-year = Year
check-in-powertrain = Power
check-in-complaint = Complaint
check-in-complaint-hint = In the customer’s own words, in English or Chinese.
check-in-odometer = Odometer (optional)
check-in-unit = Unit
check-in-consent = The customer agrees to a fee of { $fee } if the car needs diagnosis
check-in-submit = Check in
check-in-done = Checked in
check-in-open-visit = Open the visit
check-in-another = Check in another
link-qr = QR code of the customer’s link
link-explained = Let the customer scan this, or send them the link. It opens this visit only, and is shown only now.
link-copy = Copy the link
link-copied = Copied

## A visit

visit-bay = Bay { $bay }
visit-promised = Promised { $at }
visit-urgent = Trip or deadline
visit-handed-over = Handed over
visit-cancelled = Cancelled
record-complaint = Complaint and findings
record-jobs = Jobs
record-history = Earlier work
record-shelf = Likely parts: { $parts }
record-unsafe = Unsafe to drive
plan-heading = Work order
plan-none = No plan is kept for this visit.
plan-none-yet = The planner draws this once reception and history are done, and a technician is assigned.
activity-heading = Agents at work
activity-refused = {"Refused: "}
decider-rules = rules
decider-fallback = rules, in place of the model
next-customers-answer = The customer has been asked through their link. Or enter their answer
next-follow-up-note = What was agreed
next-odometer = Today’s reading, looked at again
next-received = It has arrived
next-mark-done = Mark as done
next-rework = To be done again. Not in order: { $reason }
check-outcome = What did you find?
check-reading = Reading ({ $unit })
check-wheel = If not normal, at which wheel?
check-report = Report
check-cannot = Can’t do this check
check-suspects = Likely causes so far
check-i-know = I know the cause
diagnose-cause = Cause
diagnose-other = Something else, in my own words
diagnose-wheel = At which wheel?
diagnose-submit = Save the diagnosis
work-fault = What is wrong
work-fault-hint = The customer will read this.
work-repair = Repair
work-hours = Hours
work-part = Part (optional)
inspect-instructions = Each of these must be true. Tick any that is not.
inspect-other = I found something else
inspect-report = Report what I found
inspect-pass = Pass the check
inspect-terms = { $car } is passed under your name. It is then invoiced, and the customer is told that it is ready. This cannot be undone.
inspect-confirm = Yes, it is in order
approval-review = Review
approval-approve = Approve
approval-edit = Edit
approval-reject = Reject
approval-reason = Reason
approval-reason-hint = The agent acts on it. For instance: too expensive; use original parts; drop the pads; only what is necessary; check the diagnosis again.
approval-send-rejection = Reject with this reason
approval-escalated = That needs the manager, who has been asked.
approval-estimate-terms = This goes to the owner of { $car } at once. No work starts until they consent, and it can be changed until they answer.
approval-found = Not in order at the quality check by { $name }: { $faults }
approval-orders = Not in stock, and ordered once the customer consents: { $parts }.
approval-on-time = Ready by { $at }, as promised.
approval-later = With this work, the ready time moves from { $from } to { $to }.
approval-diagnosis-terms = The findings on { $car } are not enough to be sure. If you confirm, the estimate will hold: { $jobs }. The advisor can still send it back.
approval-promise-terms = The work left on { $car } does not fit before { $from }. The customer will be told { $to } at once.
approval-order-terms = { $part } for { $car } is no longer on the shelf. Ordering it costs { $cost }. If you reject, the job is dropped and the customer is told.
edit-discount = Discount, %
edit-to-order = Has to be ordered
release-heading = Ready to hand over: { $total }
release-terms = { $car } leaves the shop, passed by { $name } and invoiced at { $total }. This ends the visit, and cannot be undone.
release-unsafe = A fault that makes it unsafe to drive has not been repaired. Make sure that the customer knows.
release-confirm = Release the car
manage-heading = Manage
manage-link-active = The customer has a link. Making a new one ends it.
manage-link-revoked = The customer has no working link.
manage-new-link = New link
manage-revoke-link = Revoke the link
manage-assign = Assign
manage-cancel = Cancel the visit
manage-cancel-terms = Work on { $car } stops, and its parts go back to stock. The customer is billed { $bill }, for what they consented to and has been done. This cannot be undone.

## The customer's page

track-title = Your repair
track-ready-by = Ready by { $at }
track-no-time-yet = We will give you a time shortly
track-ready = Your car is ready
track-handed-over = Handed over
track-cancelled = This visit was cancelled
track-needs-you = We need your answer, just below.
track-with = { $party ->
    [advisor] Nothing is needed from you. It is with your advisor.
    [technician] Nothing is needed from you. It is with the technician.
    [parts] Nothing is needed from you. We are waiting for a part.
    [manager] Nothing is needed from you. It is with the manager.
   *[agents] Nothing is needed from you. We are preparing the next step.
}
track-collect = Ask for { $name } when you come.
track-question = A question for you
track-jobs = Your jobs
track-updates = What has happened
consent-heading = Choose the work that you want
consent-whole-bill = With the { $earlier } that you agreed to before, your bill will be { $total }.
consent-review = Continue
consent-dialog = Confirm your choice
consent-some = You consent to this work on your { $car }.
consent-ready = We expect it to be ready by { $at }.
consent-none = You have ticked nothing, so none of this work will be done on your { $car }.
consent-declined = Not to be done: { $jobs }.
consent-final = You can withdraw your consent to a job until work on it starts. Nothing more is charged without asking you again.
consent-confirm = Confirm
consent-decline-all = Decline all work

## Costs

costs-steps = Agent steps
costs-time = Agent time
costs-spend = Model spend
costs-time-in-shop = Time in shop
costs-rules-only = No model calls: rules cost nothing
costs-calls = { $count ->
    [one] 1 call
   *[other] { $count } calls
}
costs-unknown = Unknown
costs-at-least = At least { $amount }
chart-empty = Nothing in this period.
chart-table = Show as a table
chart-table-all = Show all { $count } as a table

## The guided visit

guided-title = Guided visit
guided-leave = First page
guided-restart = Start again
guided-start = You are the advisor. Check in this sample car as it is, or type a complaint of your own.
guided-next = { $party ->
    [customer] Now you are the customer. Answer on the phone at the right.
    [advisor] Now you are the advisor. Something needs your decision.
    [technician] Now you are the technician. Deal with the marked card.
    [parts] A simulated colleague in Parts is fetching an order.
   *[manager] A simulated manager is deciding.
}
guided-end = That was a whole visit. Last, see it as the manager does.
guided-see-costs = See what it cost
guided-turn = Next
guided-skip = Do this step for me
guided-simulate = Simulate
guided-link = The customer’s link and QR code
guided-you-are = You are { $name }.
guided-hint = On this simulated car: { $finding }
guided-technician-idle = Checks and jobs will appear here.
guided-customer-idle = The customer’s phone will appear here.
hint-flaw = this is not in order. { $item }
hint-no-flaw = everything is in order.
