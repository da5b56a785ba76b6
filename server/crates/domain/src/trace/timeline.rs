//! Laying a trace out in time.
//!
//! Timestamps alone will not do: they count whole milliseconds, and a simulation's clock stands
//! still while agents work. So everything is first tied to one of the visit's events, whose order is
//! true. Each event then comes as late as the clock says, or as the work before it measurably took.
//!
//! A *moment* is a count of events: at moment 3, the first three have happened.

use std::collections::HashMap;

use super::{Axis, Place, Span, Tally, Task, Trace, micros_between};
use crate::{Arg, Entry, Phrase, TaskId, TaskStatus, Time, VisitEvent};

/// The supervisor says this once for each task that it starts.
const STARTS: &str = "supervisor-starts";

#[derive(Clone, Debug, PartialEq)]
pub struct Timeline {
    /// Each task's, followed by those of its sub-tasks.
    pub lanes: Vec<Lane>,
    pub axis: Axis,
    /// When each moment came, from moment 0.
    instants: Vec<i64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lane {
    /// An index into the trace's tasks.
    pub task: usize,
    pub depth: usize,
    /// What the supervisor started it for.
    pub work: Option<Phrase>,
    pub since: usize,
    pub ending: Option<(usize, TaskStatus)>,
    pub span: Span,
    pub legs: Vec<Leg>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub doing: Doing,
    /// The moment from which it is known.
    pub since: usize,
    pub span: Span,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    /// With the moment of its own event. A person's answer has none, nor has an unfinished step.
    Step { seq: i64, event: Option<usize> },
    /// An index into the task's calls.
    Call(usize),
    /// For a person or for sub-tasks, as the status says.
    Wait { status: TaskStatus, until: Option<usize> },
}

impl Timeline {
    pub fn of(trace: &Trace) -> Timeline {
        let order = Order::of(trace);
        let layout = Layout::of(trace, &order);
        let mut lanes = Vec::new();
        layout.add_lanes(None, 0, &mut lanes);

        let legs = lanes.iter().flat_map(|lane| &lane.legs);
        let work = legs.filter(|leg| !matches!(leg.doing, Doing::Wait { .. }));
        let work = work.map(|leg| leg.span).filter(|span| span.micros() > 0).collect();
        Timeline { axis: Axis::around(work, layout.end), lanes, instants: layout.instants }
    }

    pub fn last_moment(&self) -> usize {
        self.instants.len() - 1
    }

    pub fn instant(&self, moment: usize) -> i64 {
        self.instants[moment.min(self.last_moment())]
    }

    pub fn tally_at(&self, moment: usize) -> Tally {
        self.lanes.iter().map(|lane| lane.tally_at(moment)).sum()
    }
}

impl Lane {
    /// None before it was started.
    pub fn status_at(&self, moment: usize) -> Option<TaskStatus> {
        let ended = self.ending.filter(|(end, _)| *end <= moment).map(|(_, status)| status);
        let waiting = self.known_at(moment).find_map(|leg| match leg.doing {
            Doing::Wait { status, until } if until.is_none_or(|end| moment < end) => Some(status),
            _ => None,
        });
        (self.since <= moment).then(|| ended.or(waiting).unwrap_or(TaskStatus::Running))
    }

    pub fn tally_at(&self, moment: usize) -> Tally {
        self.known_at(moment).map(|leg| leg.tally).sum()
    }

    pub fn has_step(&self, wanted: i64) -> bool {
        self.legs.iter().any(|leg| matches!(leg.doing, Doing::Step { seq, .. } if seq == wanted))
    }

    fn known_at(&self, moment: usize) -> impl Iterator<Item = &Leg> {
        self.legs.iter().filter(move |leg| leg.since <= moment)
    }
}

/// The moments of the tasks and their steps.
struct Order {
    announced: HashMap<Place, usize>,
    tasks: HashMap<TaskId, Course>,
}

struct Course {
    work: Option<Phrase>,
    start: usize,
    steps: Vec<usize>,
    end: Option<usize>,
}

impl Order {
    fn of(trace: &Trace) -> Order {
        let events = &trace.visit.events;
        let (mut announced, mut starts) = (HashMap::new(), Vec::new());
        for (moment, entry) in (1..).zip(events) {
            match &entry.event {
                VisitEvent::Step { place, .. } => _ = announced.insert(*place, moment),
                VisitEvent::Supervisor(did) if did.key == STARTS => starts.push((moment, did)),
                _ => {}
            }
        }

        let (mut starts, mut tasks) = (starts.into_iter(), HashMap::new());
        for task in &trace.tasks {
            let started = task.parent.is_none().then(|| starts.next()).flatten();
            let work = started.and_then(|(_, did)| match did.args.get("work")? {
                Arg::Phrase(work) => Some(work.clone()),
                _ => None,
            });
            let delegated = task.parent.and_then(|step| announced.get(&step).copied());
            let start = delegated.or(started.map(|(moment, _)| moment));
            let start = start.unwrap_or_else(|| nearest(events, 0, task.started_at));

            let (mut last, mut steps) = (start, Vec::new());
            for step in &task.steps {
                let own = announced.get(&(task.id, step.seq)).copied();
                last = own.unwrap_or_else(|| nearest(events, last, step.at));
                steps.push(last);
            }
            let end = task.ended_at.map(|at| match task.status {
                TaskStatus::Done => last,
                _ => nearest(events, last, at),
            });
            tasks.insert(task.id, Course { work, start, steps, end });
        }
        Order { announced, tasks }
    }

    /// The wait that followed a task's step, and the moment at which it ended.
    fn wait_after(
        &self,
        trace: &Trace,
        task: &Task,
        index: usize,
    ) -> Option<(TaskStatus, Option<usize>)> {
        let sub_tasks = trace.sub_tasks((task.id, task.steps[index].seq));
        let ends = sub_tasks.map(|sub_task| self.tasks[&sub_task.id].end);
        if let Some(last) = ends.reduce(|one, other| Some(one?.max(other?))) {
            return Some((TaskStatus::Delegating, last));
        }
        match task.steps.get(index + 1) {
            Some(next) if next.is_answer => {
                Some((TaskStatus::Waiting, Some(self.tasks[&task.id].steps[index + 1])))
            }
            None if task.status == TaskStatus::Waiting => Some((TaskStatus::Waiting, None)),
            _ => None,
        }
    }
}

/// The moment of something that has no event, and came at `at` but not before moment `after`. Of
/// events that share a time it takes the first, which is what set the others off.
fn nearest(events: &[Entry<VisitEvent>], after: usize, at: Time) -> usize {
    let earlier = (1..).zip(events).skip(after).filter(|(_, entry)| entry.at <= at);
    earlier.min_by_key(|(_, entry)| -entry.at.0).map_or(after, |(moment, _)| moment)
}

struct Layout<'a> {
    trace: &'a Trace,
    order: &'a Order,
    instants: Vec<i64>,
    end: i64,
}

impl<'a> Layout<'a> {
    fn of(trace: &'a Trace, order: &'a Order) -> Layout<'a> {
        // For a step's moment: the moment from which it could be worked on, and how long that took.
        let mut work = HashMap::new();
        for task in &trace.tasks {
            let course = &order.tasks[&task.id];
            let mut ready = course.start;
            for (index, step) in task.steps.iter().enumerate() {
                let own = order.announced.get(&(task.id, step.seq));
                work.extend(own.map(|moment| (*moment, (ready, step.micros))));
                let waited = order.wait_after(trace, task, index).and_then(|(_, until)| until);
                ready = waited.unwrap_or(course.steps[index]);
            }
        }

        let (mut instants, mut now, mut clock) = (vec![0], 0, trace.visit.opened_at);
        for (moment, entry) in (1..).zip(&trace.visit.events) {
            now += micros_between(clock, entry.at);
            clock = clock.max(entry.at);
            if let Some(&(ready, micros)) = work.get(&moment) {
                now = now.max(instants[ready.min(moment - 1)] + micros);
            }
            instants.push(now);
        }
        Layout { trace, order, instants, end: now + micros_between(clock, trace.visit.until()) }
    }

    fn add_lanes(&self, parent: Option<TaskId>, depth: usize, lanes: &mut Vec<Lane>) {
        let tasks = self.trace.tasks.iter().enumerate();
        for (index, task) in tasks.filter(|(_, task)| task.parent.map(|(id, _)| id) == parent) {
            let Course { work, start, end, .. } = &self.order.tasks[&task.id];
            lanes.push(Lane {
                task: index,
                depth,
                work: work.clone(),
                since: *start,
                ending: end.map(|end| (end, task.status)),
                span: self.between(*start, *end),
                legs: [self.steps_taken(task), self.step_unfinished(task)].concat(),
            });
            self.add_lanes(Some(task.id), depth + 1, lanes);
        }
    }

    fn between(&self, since: usize, until: Option<usize>) -> Span {
        let to = until.map_or(self.end, |until| self.instants[until.max(since)]);
        Span { from: self.instants[since], to }
    }

    fn steps_taken(&self, task: &Task) -> Vec<Leg> {
        let (course, mut legs) = (&self.order.tasks[&task.id], Vec::new());
        for (index, (step, &since)) in task.steps.iter().zip(&course.steps).enumerate() {
            let (seq, to) = (step.seq, self.instants[since]);
            let event = self.order.announced.get(&(task.id, seq)).copied();
            let span = Span { from: (to - step.micros).max(0), to };
            legs.push(Leg { doing: Doing::Step { seq, event }, since, span, tally: step.into() });

            // Backwards from the step's end, so that each call ends before the next begins.
            let (first_call, mut next) = (legs.len(), to);
            let calls = task.calls.iter().enumerate().filter(|(_, call)| call.place.1 == seq);
            for (index, call) in calls.rev() {
                let micros = call.micros.unwrap_or_default();
                next = (next - micros).min(to - micros_between(call.at, step.at)).max(0);
                let span = Span { from: next, to: next + micros };
                let leg = Leg { doing: Doing::Call(index), since, span, tally: call.into() };
                legs.insert(first_call, leg);
            }

            if let Some((status, until)) = self.order.wait_after(self.trace, task, index) {
                let (doing, span) = (Doing::Wait { status, until }, self.between(since, until));
                legs.push(Leg { doing, since, span, tally: Tally::default() });
            }
        }
        legs
    }

    /// Calls are paid for even if their step never reaches the journal.
    fn step_unfinished(&self, task: &Task) -> Vec<Leg> {
        let course = &self.order.tasks[&task.id];
        let (seq, events) = (task.steps.len() as i64, &self.trace.visit.events);
        let mut since = course.steps.last().copied().unwrap_or(course.start);
        let (mut legs, mut reached) = (Vec::new(), 0);
        for (index, call) in task.calls.iter().enumerate().filter(|(_, call)| call.place.1 >= seq) {
            since = nearest(events, since, call.at);
            let clock = events[..since].last().map_or(self.trace.visit.opened_at, |entry| entry.at);
            let from = reached.max(self.instants[since] + micros_between(clock, call.at));
            reached = from + call.micros.unwrap_or_default();
            let span = Span { from, to: reached };
            legs.push(Leg { doing: Doing::Call(index), since, span, tally: call.into() });
        }
        if let Some(&Leg { since, span, .. }) = legs.first() {
            let (doing, span) = (Doing::Step { seq, event: None }, Span { to: reached, ..span });
            legs.insert(0, Leg { doing, since, span, tally: Tally::default() });
        }
        legs
    }
}
