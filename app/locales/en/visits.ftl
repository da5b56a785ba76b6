## Findings and conclusions

finding = { $check }: { $result }
finding-measured = { $check }: { $result } ({ $reading })
finding-skipped = { $check }: could not be done
suspect = { $cause } { $percent }%
verdict-likely = { $cause } ({ $percent }% likely)
verdict-no-fault = No fault found
verdict-requested = Requested by the customer
verdict-followed-up = Followed up: { $note }
shelf-in-stock = { $part } in stock
shelf-not-in-stock = { $part } not in stock
past-done = { $repair } on { $at }
past-declined = { $repair }, declined on { $at }

## The work order

work-diagnose = Diagnose: { $concern }
work-shelf = Check stock
work-estimate = Estimate
work-consent = Customer’s consent
work-inspect = Quality check
work-invoice = Invoice
work-release = Hand-over

## What people are asked

question-what = Could you tell us a little more? What do you hear, feel, smell or see, and when?
question-when = When does it happen: cold or warm, at what speed, when braking or turning?
question-where = Where on the car does it seem to come from?
ask-question = The customer has been asked: { $question }
ask-mileage = The odometer reads less than last time ({ $last })
ask-assign = No technician has all the skills for this car
ask-diagnose = This one needs your own diagnosis
ask-follow-up = Follow up a complaint about our service
ask-send-bare-estimate = Send an estimate
ask-send-estimate = Send an estimate of { $total }
ask-confirm-diagnosis = Confirm the diagnosis: { $verdict }
ask-move-promise = Move the ready time from { $from } to { $to }
ask-order-part = Order { $part } × { $quantity } for { $cost }
ask-help = The { $agent } agent is stuck
todo-inspect = Quality check
todo-release = Hand the car over

## What the customer is told

tell-checked-in = We have checked in your { $vehicle }.
tell-answer-noted = Thank you. We have noted: “{ $answer }”
tell-concerns = We will look at: { $concerns }.
tell-do-not-drive = This may make the car unsafe. Please do not drive it until it has been put right.
tell-history = We have read your car’s records. Its last work was: { $latest }.
tell-no-history = We have no earlier work on record for this car.
tell-assigned = { $name } will work on your car.
tell-promise = We expect your car to be ready by { $at }.
tell-promise-moved = We now expect your car to be ready by { $at }.
tell-diagnosing = Next I will check: { $concern }.
tell-looking-by-hand = This needs a closer look, and I am going through it myself.
tell-will-follow-up = I will talk this through with you myself.
tell-cause = I have found the cause: { $cause }.
tell-no-fault = I checked, and found no fault.
tell-second-look = We want to be sure, so I am taking a second look.
tell-parts-in-stock = The parts for this work are in stock.
tell-parts-to-order = Some parts will have to be ordered once you agree.
tell-estimate = Your estimate is ready: { $total } for everything on it. Please choose the work that you want.
tell-consented = Thank you. You agreed to { $total } for: { $jobs }.
tell-declined-all = Understood: we will do none of that work.
tell-parts-reserved = Your parts are set aside.
tell-part-ordered = We are ordering: { $part }.
tell-part-arrived = Arrived: { $part }.
tell-job-dropped = “{ $job }” will not be done, and is not billed.
tell-job-done = Finished: { $job }.
tell-inspecting = Your car now gets its quality check.
tell-more-work = We have found something more: { $jobs }. We will ask you before doing it.
tell-rework = One job did not meet our standard, so we are doing it again at no charge.
tell-passed = { $name } has completed the quality check.
tell-ready = Your car is ready to collect. The total is { $total }.
tell-still-unsafe = A repair that the car needs in order to be safe has not been done. Please have it towed rather than drive it.
tell-handed-over = Your car has been handed over. Thank you.
tell-cancelled = This visit has been cancelled. Only work that you agreed to and that was done is billed.

## What people did

did-check-in = Checked the car in.
did-answer = Answered: “{ $answer }”
did-follow-up = Followed up: “{ $note }”
did-confirm-mileage = Confirmed the odometer at { $reading }.
did-assign = Assigned { $name }.
did-diagnose = Diagnosed: { $verdict }.
did-approve = Approved: { $what }.
did-edit-and-send = Wrote and sent an estimate: { $jobs }.
did-escalate = Edited the estimate, which now needs the manager.
did-reject = Rejected: { $what }. Reason: “{ $reason }”
did-receive = Received { $quantity } of { $part }.
did-complete = Finished: { $job }.
did-pass-inspection = Passed the quality check.
did-fail-inspection = Not in order at the quality check: { $faults }
did-release = Released the car, with { $unpaid } unpaid.
did-cancel = Cancelled the visit: “{ $reason }”
did-retry = Told the agents to try again.
did-replace-link = Made a new link for the customer.
did-revoke-link = Revoked the customer’s link.

## What the agents think, by the built-in rules

supervisor-starts = Starts the { $agent } agent on: { $work }
supervisor-stops = Stops the { $agent } agent, whose task has been overtaken.
think-match = What does the customer describe?
think-understood = That is clear enough to work from.
think-unclear = I do not recognise this, and will not guess.
think-still-unclear = Still nothing that I know. A technician should look, with the customer’s own words.
think-history = What has been done to this car before?
think-mileage = An odometer does not run backwards. One of the readings is wrong.
think-record-history = Diagnosis will want this.
think-roster = Who can take this car?
think-assign = Assign whoever is qualified and would finish first.
think-nobody-qualified = Nobody is qualified, so this is not mine to decide.
think-plan = Lay out the work, side by side where it can be.
think-replan = The work has changed, so the plan must too.
think-rank = What fits the symptoms, the history and the findings so far?
think-check = This check tells most for its time.
think-conclude = The findings point to one cause.
think-unknown = Nothing that I know explains this.
think-shelf = While the checks run, see whether the likely parts are here.
think-find-parts = Which parts would do, and are they in stock?
think-propose = Original parts where they are in stock.
think-rejected = It was rejected: “{ $reason }”. What can I change?
think-doubted = The cause is in doubt: “{ $reason }”.
think-checklist = What could have gone wrong in this work, or been missed beside it?
think-invoice = The check is passed. Bill what was consented to and done.
response-cheaper-parts = Changed as asked: cheaper parts.
response-original-parts = Changed as asked: original parts.
response-fewer-jobs = Changed as asked: fewer jobs.
response-no-change = The agent found nothing to change for that reason. Edit the estimate yourself, or give another reason.

## What the agents observe

observed-answer = A person has answered.
observed-asked-advisor = Waiting for the advisor
observed-handed-over = Waiting for their finding
observed-no-match = Nothing known
observed-symptom-list = { $count } entries
observed-no-history = No earlier work
observed-mileage-fine = Nothing odd
observed-mileage-lower = Lower than last time ({ $last })
observed-history-recorded = { $count ->
    [one] 1 entry
   *[other] { $count } entries
}
observed-assigned = { $name }, bay { $bay }
observed-assigned-no-bay = { $name }
observed-planned = { $count } nodes, ready by { $at }
observed-planned-late = { $count } nodes. It needs until { $at }, which the advisor must approve
observed-no-cause = No known cause fits
observed-no-parts-likely = No parts are likely to be needed
observed-parts = Jobs: { $jobs }. Options: { $options }, of which { $in_stock } in stock
observed-proposed = Waiting for approval of: { $jobs }
observed-checklist = { $count ->
    [0] A last look over the car
    [one] 1 item
   *[other] { $count } items
}
observed-invoiced = Invoice { $number }, { $total }
tool-unknown = There is no tool called { $tool }.
tool-unknown-id = Nothing has the id { $id }.
tool-bad-arguments = The arguments do not fit: { $cause }
tool-one-action-a-turn = Only one action is allowed in a turn.
plan-no-technician = A technician must be assigned first.
plan-missing-node = The plan lacks { $key }.
plan-missing-edge = { $key } must come after { $after }.

## Work by hand, extra work and return visits

verdict-withdrawn = Not looked into further
fault-with-note = { $fault }: { $note }
estimate-rejected = { $name } sent it back: { $reason }
ask-credit = Issue a credit note for { $total }
ask-refund = Refund { $amount }
todo-assign = Assign a technician
todo-estimate = Write the estimate
todo-consent = The customer has the estimate
todo-parts = Receive the parts on order
todo-bring-back = Bring the car back in
todo-invoice = Issue the invoice
tell-fee-agreed = You agreed to a fee of { $fee } if the car needs diagnosis.
tell-estimate-withdrawn = We are changing your estimate, and will send it again.
tell-deferred = These jobs will be done on a return visit, at the price that you agreed to: { $jobs }.
tell-paid = We have received { $amount }. Thank you.
news-estimate = An estimate is waiting for their answer.
news-promise = The ready time is now { $at }.
news-parts = The parts are here, and the car can come back.
news-ready = The car is ready.
think-budget = Original parts would pass the customer’s budget, so propose the cheapest that fit.
think-drifted = The schedule has moved. See who can finish this car, and when.
observed-could-finish = { $name }: ready { $at }
observed-sent = Sent, as the policy allows: { $jobs }
did-add-concern = Added a concern: { $concern }
did-correct = Corrected the visit’s details.
did-link-comeback = Marked it as a comeback of visit #{ $number }.
did-unlink-comeback = Marked it as no comeback.
did-take-over = Took the visit over from the agents.
did-hand-back = Gave the visit back to the agents.
did-overrule = Changed the diagnosis from “{ $old }” to “{ $verdict }”.
did-raise = Raised extra work, { $job }: { $why }
did-flag = { $point }: { $light }.
did-clock-on = Clocked on: { $work }.
did-save-draft = Saved a draft of the estimate.
did-send-by-policy = Sent an estimate that needs no approval under the policy.
did-offer-nothing = Decided to offer no work.
did-pass-up = Passed to the manager: { $what }.
did-promise = Promised the car for { $at }.
did-drop = Dropped “{ $job }”: { $reason }
did-defer = Moved to return visit #{ $number }: { $jobs }.
did-continue = Opened this return visit from visit #{ $number }.
did-tell = Told the customer: { $news }
did-move-part = { $step ->
    [issue] Issued { $part }.
    [return] Returned { $part } to the shelf.
    [take_from_stock] Took { $part } from stock.
   *[reorder] Released { $part }, to order it again.
}
did-expect = { $part } is now expected { $at }.
did-order = Ordered { $quantity } of part { $number } for the shelf.
did-cancel-order = Cancelled the order for { $part }.
did-count = Counted part { $number }: from { $from } to { $to }. { $reason }
did-reprice-part = Changed the price of part { $number }, which was { $from }.
did-invoice = Issued invoice { $number }: { $payer }.
did-credit = Issued credit note { $number }: { $reason }
did-enter = { $what }: { $amount }.
did-tax-invoice = Recorded tax invoice { $number } beside invoice { $invoice }.

## Consent

consent-given = { $name } consented { $how } to: { $work }. Amount: { $amount }.
consent-refused = { $name } declined all of an estimate { $how }.
channel-link = through their link
channel-phone = by phone on { $number }, taken by { $by },
channel-in-person = in person, taken by { $by },
channel-paper = by signing on paper, before { $by },
channel-signed = by signing at the counter, before { $by },
