//! One collection, from the first call to the closing summary.

use super::manifest::Outcome;
use super::output::Destination;
use super::session::{Session, locked};
use super::settings::Settings;
use super::survey::Survey;
use super::{describe, listing, logs, nodes, process, scope, summary};
use anyhow::{Context, bail, ensure};
use std::sync::Mutex;

pub(super) const HEALTH: &str = "/readyz?verbose";

/// Writes the bundle, and returns what to tell the user.
pub fn collect(settings: &Settings, destination: &Destination) -> anyhow::Result<String> {
    ensure!(destination.is_archive(), "a bundle is a .tar.gz, so its name must end in that");
    let draft = destination.draft()?;
    process::defer_interrupts();
    let mut session = Session::new(settings);
    let gathered = gather(&mut session);
    if process::is_interrupted() {
        let notes =
            session.results().notes.iter().filter(|note| note.contains("may be left")).cloned().collect::<String>();
        bail!("{}", format!("interrupted; no bundle was written. {notes}").trim_end());
    }
    let (collected_at, scope) = gathered?;
    let folder = format!("inquest-{}", collected_at.strftime("%Y%m%d-%H%M%S"));
    session.write(&draft.file, &folder, collected_at).with_context(|| destination.cannot_write())?;
    let size = draft.publish()?;
    Ok(summary::summary(&session.results(), &scope, &destination.path, size))
}

fn gather(session: &mut Session) -> anyhow::Result<(jiff::Timestamp, scope::Scope)> {
    let scope = scope::connect(session)?;
    let session = &*session;
    let survey = Mutex::new(Survey::default());
    session.each("listing", &session.settings.plan.kinds, |_, resource| {
        let found = listing::list(session, &scope, resource);
        locked(&survey).extend(found);
    });
    // Ages are counted from here: when the objects were seen, and not when the last log arrived.
    let collected_at = jiff::Timestamp::from_second(jiff::Timestamp::now().as_second())?;
    let survey = locked(&survey);
    nodes::check_names(session, &survey)?;

    let health = session.kubectl.raw(HEALTH);
    session.keep_answer(session.record_of(&health, "readyz.txt", None), 0, session.ask(&health));
    nodes::visit(session, &scope, &survey);
    describe::describe(session, &survey);
    logs::logs(session, &survey);

    let results = session.results();
    if !results.files.keys().any(|file| file.contains('/')) {
        let failure = results.records.iter().find(|record| !matches!(record.outcome, Outcome::Ok | Outcome::NotServed));
        bail!(
            "nothing could be collected: {}",
            failure.map_or("the cluster serves none of the kinds", |record| &record.detail)
        );
    }
    Ok((collected_at, scope))
}
