//! An axis on which milliseconds of work can be seen beside hours of waiting.

/// A silence shorter than this many microseconds is drawn to scale.
const SHORTEST_LULL: i64 = 1_000_000;
/// Of the axis, for each lull and for all of them together.
const LULL_SHARE: f64 = 0.02;
const LULLS_SHARE: f64 = 0.3;

/// In microseconds from the start of a visit.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Span {
    pub from: i64,
    pub to: i64,
}

impl Span {
    pub fn micros(self) -> i64 {
        self.to - self.from
    }
}

/// Work is drawn to scale. Every lull, in which no agent works, gets the same small width.
#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub lulls: Vec<Span>,
    /// The microseconds that are drawn to scale.
    pub to_scale: i64,
}

impl Axis {
    pub(super) fn around(mut work: Vec<Span>, end: i64) -> Axis {
        work.push(Span { from: end, to: end });
        work.sort_by_key(|span| span.from);
        let (mut lulls, mut reached) = (Vec::new(), 0);
        for span in work {
            if span.from - reached >= SHORTEST_LULL {
                lulls.push(Span { from: reached, to: span.from });
            }
            reached = reached.max(span.to);
        }
        let idle: i64 = lulls.iter().map(|lull| lull.micros()).sum();
        Axis { lulls, to_scale: reached - idle }
    }

    /// How far along an instant lies, from 0 to 1.
    pub fn share(&self, at: i64) -> f64 {
        let (mut idle, mut lulls_passed) = (0, 0.0);
        for lull in &self.lulls {
            let passed = (at - lull.from).clamp(0, lull.micros());
            idle += passed;
            lulls_passed += passed as f64 / lull.micros() as f64;
        }
        let count = self.lulls.len() as f64;
        let for_lulls = if self.to_scale == 0 { 1.0 } else { LULLS_SHARE.min(LULL_SHARE * count) };
        let worked = (at - idle) as f64 / self.to_scale.max(1) as f64;
        for_lulls * lulls_passed / count.max(1.0) + (1.0 - for_lulls) * worked
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: i64 = 3_600_000_000;

    fn percents<const N: usize>(axis: &Axis, instants: [i64; N]) -> [f64; N] {
        instants.map(|at| (axis.share(at) * 100.0).round())
    }

    #[test]
    fn an_hours_wait_leaves_room_for_the_milliseconds_on_either_side() {
        let work = vec![Span { from: HOUR, to: HOUR + 5_000 }, Span { from: 0, to: 5_000 }];
        let axis = Axis::around(work, HOUR + 5_000);
        assert_eq!(axis.lulls, [Span { from: 5_000, to: HOUR }]);
        assert_eq!(percents(&axis, [0, 5_000, HOUR, HOUR + 5_000]), [0.0, 49.0, 51.0, 100.0]);
    }

    #[test]
    fn a_slow_step_is_no_lull_though_a_quick_one_beside_it_has_ended() {
        let work = vec![Span { from: 0, to: HOUR }, Span { from: 10, to: 20 }];
        assert_eq!(Axis::around(work, HOUR), Axis { lulls: vec![], to_scale: HOUR });
    }

    #[test]
    fn a_visit_without_agents_is_one_lull_and_one_without_length_is_a_point() {
        assert_eq!(percents(&Axis::around(vec![], HOUR), [HOUR / 2, HOUR]), [50.0, 100.0]);
        assert_eq!(percents(&Axis::around(vec![], 0), [0]), [0.0]);
    }
}
