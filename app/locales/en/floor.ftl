## The technician

nav-queue = My cars
queue-empty = No car is waiting for you.
clock-on = Clock on
clock-on-diagnosis = Clock on to diagnosis
clock-off = Clock off
clock-running = On { $work } since { $from }
clock-total = Clocked { $time }
diagnose-requested = Nothing to diagnose: it is a request for work
diagnose-withdrawn = Do not look into it
overrule-open = Decide it by hand
overrule-terms = This replaces “{ $verdict }”. Unfinished work that only that called for is dropped, and new work needs the customer’s consent.
work-can-wait = It can wait
raise-open = Raise extra work
raise-confirm = Send to the advisor
raise-terms = Do not start on it until the customer has consented.
inspect-note = What is wrong, for whoever does it again
health-heading = Inspection
health-state = State
health-note = Note (optional)
health-details = Details
health-rest-green = The rest is green
light = { $light ->
    [green] Green
    [amber] Amber
   *[red] Red
}
health-point = { $point ->
    [tyre_front_left] Tread, left front
    [tyre_front_right] Tread, right front
    [tyre_rear_left] Tread, left rear
    [tyre_rear_right] Tread, right rear
    [front_brakes] Front brake pads
    [rear_brakes] Rear brake pads
    [brake_fluid] Brake fluid
    [oil] Engine oil
    [coolant] Coolant
    [battery] 12 V battery
    [lights] Lights
    [wipers] Wipers
    [steering_and_suspension] Steering and suspension
   *[underbody] Underbody and leaks
}

## Parts

column-on-order = On order
part-move = { $step ->
    [issue] Issue
    [return] Return to the shelf
    [take_from_stock] Take from stock
   *[reorder] Order again
}
movement = { $kind ->
    [count] Counted
    [reserve] Reserved
    [release] Released
    [receive] Received
    [deliver] Received for a job
    [issue] Issued
   *[return] Returned
}
stock-search = Part number or name
stock-add = Add a part
stock-not-counted = Not counted
stock-count-hint = Left empty, the part is taken to be at hand and is never reserved.
stock-adjust = Adjust the count
stock-recorded = On record: { $quantity }
stock-found = How many are there
stock-order = Order for the shelf
stock-fits = Known to fit
stock-fits-all = Every model
stock-fits-none = No model yet. An advisor confirms a fit when pricing a job.
stock-movements = Movements
stock-when = When
stock-what = What and why
stock-who = Who
order-none = Nothing is on order.
order-progress = { $received } of { $quantity } received
order-for-visit = for visit #{ $number }
order-for-shelf = for the shelf
order-receive = Receive
order-how-many = How many came
order-rest-stays = Any that did not come stay on order.
order-postpone = Change the date
order-arrives = Expected
order-cancel = Cancel the order
order-cancel-terms = What has not come is no longer expected. Tell the supplier yourself.

## Dispatch

nav-dispatch = Dispatch
dispatch-earlier = Day before
dispatch-today = Today
dispatch-later = Day after
dispatch-closed = The shop is closed on this day.
dispatch-legend = Solid blocks are planned, and outlined ones were clocked. Open a car to change its technician, bay or start.
dispatch-block = { $kind ->
    [clocked] { $car }: clocked from { $from } to { $until }
   *[planned] { $car }: planned from { $from } to { $until }
}
dispatch-cars = Cars with work to do
dispatch-bay = Bay
dispatch-any-bay = The first that is free
dispatch-start = Start (optional)
dispatch-promised = Promised
dispatch-ready = Ready, by this plan
dispatch-unassigned = Nobody yet
dispatch-by-hand = Set by { $name }
dispatch-away = Away
dispatch-absences = Absences
dispatch-nobody-away = Nobody is away.
dispatch-absence = { $name }: { $from } to { $until }
dispatch-add-absence = Add an absence
dispatch-absence-terms = The planner moves their cars to whoever can finish sooner, except those assigned by hand.
dispatch-from = From
dispatch-until = Until
