//! Times and durations in words.

use super::Narrator;
use crate::report::view::Moment;
use crate::syntax::When;

impl Narrator<'_> {
    pub(super) fn moment(&self, when: When) -> Moment {
        let (instant, age) = (self.cluster.clock.instant(when), self.cluster.clock.age(when));
        let approximate = matches!(when, When::Ago(_));
        let text = match instant {
            Some(instant) if approximate => instant.strftime("≈%Y-%m-%d %H:%M UTC").to_string(),
            Some(instant) => instant.strftime("%Y-%m-%d %H:%M:%S UTC").to_string(),
            None => {
                let duration = self.duration(age.unwrap_or(0));
                self.words.say("about {duration} before the capture", [("duration", duration.into())])
            }
        };
        Moment {
            utc: instant.map(|instant| instant.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()),
            seconds_before_capture: age,
            approximate,
            text,
            unix: instant.map(|instant| instant.as_second()),
        }
    }

    /// The two largest units that matter.
    pub(super) fn duration(&self, seconds: i64) -> String {
        let seconds = usize::try_from(seconds).unwrap_or(0);
        let (days, hours, minutes) = (seconds / 86_400, seconds / 3600 % 24, seconds / 60 % 60);
        let values = [("days", days), ("hours", hours), ("minutes", minutes), ("seconds", seconds)];
        let say = |text| self.words.say(text, values.map(|(name, count)| (name, count.into())));
        match (days, hours, minutes) {
            (0, 0, 0 | 1) => say("{seconds} s"),
            (0, 0, _) => say("{minutes} min"),
            (0, _, 0) => say("{hours} h"),
            (0, ..) => say("{hours} h {minutes} min"),
            (_, 0, _) | (7.., ..) => say("{days} d"),
            _ => say("{days} d {hours} h"),
        }
    }
}
